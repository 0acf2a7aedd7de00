## Why a game ended, and then who won.

result-resigned = { $role ->
        [you] Du hast aufgegeben.
       *[member] { $name } hat aufgegeben.
    }
result-out-of-time = { $name } hat die Zeit überschritten.
result-left = Die andere Seite ist nicht mehr dabei.
result-winner = { $role ->
        [bot] **Ich gewinne.**
        [you] **Du gewinnst**, { $name }!
       *[member] **{ $name } gewinnt.**
    }
void-unstarted = Die Zeit lief ab, bevor beide gezogen hatten, also zählt die Partie nicht.
result-void = Kein Ergebnis
void-match = Das Match endete, bevor beide gezogen hatten, also zählt es nicht.
void-lapsed = Einen Tag lang hat niemand gezogen, also zählt die Partie nicht.
void-abandoned = { $span } lang hat niemand gezogen, also zählt die Partie nicht.
void-moderator = Die Moderation hat diese Partie beendet, also zählt sie nicht.
void-private = Die Moderation hat die private Partie von { $member } beendet, also zählt sie nicht.

## Starting something new.

abandoned-game = Damit endet deine laufende Partie (**{ $title }**); sie zählt für niemanden.
abandoned-lesson = Ich habe deine Lektion beiseitegelegt.
abandoned-way-back = { $learn } holt sie zurück.
abandoned-puzzle = Damit endet dein laufendes Rätsel.
abandoned-try = Damit endet dein laufender Versuch an einer Aufgabe; er zählt trotzdem als Versuch.
abandoned-private = Damit endet deine laufende private Partie; sie zählt für niemanden.
abandoned-by-member = Damit endet, was { $member } gegen mich gespielt hat; es zählt für niemanden.

aid-used = { $role ->
        [you] Du hast { $help } genutzt.
       *[member] { $name } hat { $help } genutzt.
    }
# These three are in the accusative.
aid-hints = { $count } { $count ->
        [one] Tipp
       *[other] Tipps
    }
aid-undos = { $count } { $count ->
        [one] Zugrücknahme
       *[other] Zugrücknahmen
    }
aid-attempts = { $count } { $count ->
        [one] Neuversuch
       *[other] Neuversuche
    }
aid-retry = eine zweite Chance

result-score = Stand: { $first } { $first_wins }, { $second } { $second_wins }.
result-match-won = { $winner } gewinnt das Match 2:0.
result-match-drawn = Das Match endet 1:1 unentschieden.
result-rating = { $member } hat jetzt die Wertung **{ $rating }** ({ $change }).

## What to do next.

next-after-game = { $rematch } tauscht die Seiten, und { $review } zeigt, wo die Partie gekippt ist.
next-after-match = { $rematch } bittet um ein neues Match, und { $review } zeigt, wo diese Partie gekippt ist.
next-after-hopeless = Du hattest nie einen Gewinnzug: Diese Seite verliert gegen bestes Spiel.
next-other-side = Nimm mit { $rematch } die andere Seite.
next-learn = { $learn } zeigt dir, wie man es gewinnt.
button-learn-to-win = Gewinnen lernen
button-without-help = Jetzt ohne Hilfe
result-told = { $member }, deine Partie **{ $title }** ist vorbei.
course-completed = Damit ist der Kurs geschafft.
button-other-side = Seiten tauschen
first-win = **{ $title }**: Das ist dein erster Sieg ohne Hilfe auf Stufe „{ $level }“!
first-win-of-other-game = Das ist dein erster Sieg ohne Hilfe auf Stufe „{ $level }“ außerhalb meiner Spieleliste!
first-win-next-by-typing = Probier als Nächstes { $play }.
first-win-next = Als Nächstes: **{ $title }** auf Stufe „{ $level }“.
button-next-level = Auf „{ $level }“ spielen
button-next-game = Nächstes Spiel
next-after-lesson = Versuch es mit { $rematch } noch einmal, oder sieh mit { $review }, wo die Partie gekippt ist.
next-after-puzzle = Das nächste bekommst du mit { $puzzle }.
next-after-course = Schlag jetzt mit { $play } die Stufe perfekt in einer Partie, die zählt, oder sieh dir mit { $learn } die anderen Kurse an.
next-after-last-lesson = Das war die letzte Lektion, und du hast { $passed } von { $lessons } bestanden.
next-lesson-left = { $learn } bringt dich zur ersten, die noch fehlt.
button-rematch = Revanche
button-review = Analyse
button-try-again = Noch einmal
button-next-puzzle = Nächstes Rätsel
button-beat-perfect = Jetzt „perfekt“ schlagen
button-courses = Kurse

confirm-resign = Willst du aufgeben? Zum Weiterspielen mach einfach deinen Zug.
button-confirm-resign = Ja, aufgeben
