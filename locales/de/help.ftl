## The welcome.

welcome = Ich spiele Nim-Spiele wie das Streichholzspiel: Wir nehmen abwechselnd Karten oder Streichhölzer und kämpfen um den letzten Zug.
welcome-start = Tippe einfach los. Alles Weitere: { $help }.
button-friend = Gegen Freunde
friend-lead = Gegen wen willst du **{ $title }** spielen?
menu-pick-member = Wähle ein Mitglied
menu-other-game = Anderes Spiel
button-my-games = Meine Partien
my-games-none = Du hast keine laufende Partie.
my-games-duel = { $title } gegen { $opponent }
my-games-casual = { $title } gegen mich ({ $level })
my-games-in-lesson = Lektion { $number }: { $title }
my-games-your-move = **du bist dran**
my-games-your-move-by = **du bist dran**, die Zeit endet { $when }
my-games-their-move = wartet auf den Gegenzug
my-games-daily = Das heutige Rätsel wartet.
my-games-lesson = Nächste Lektion: { $title }, Nummer { $number }.
games-tap = Tippe auf eins, um Regel und Brett zu sehen.
welcome-start-in-terminal = Schreib { $play } zum Starten oder { $games } zum Auswählen. `exit` beendet das Programm.
welcome-more = { $learn } zeigt dir, wie man gewinnt, und { $help } alles Weitere.
button-more-games = Mehr Spiele
button-learn = Lernen
button-puzzle = Rätsel
button-daily = Tagesrätsel
button-help = Hilfe

## Games.

games-heading = **Spiele** ({ $page } von { $pages }), etwa { $play }
games-pick = Wähle ein Spiel
games-tap-or-type = Tippe auf eines für Regel und Brett oder nutze { $play }.
button-own-games = Eigenes Spiel
games-entry = { $name }: { $title }
games-entry-described = { $name }: { $title } ({ $description })
games-entry-with-rule = { $name }: **{ $title }**. { $rule }
games-your-own = eigene: `streichhölzer 21`, `reihen 9 14 nimm 1,3,4`, `karten 1-5 x3 bis 24`, jedes auch mit `misere` dahinter
games-fresh = jedes Mal ein neuer Start: `zufall` für Reihen, `zufall kayles` und so weiter, oder `gemischt` für irgendein Spiel
games-more = Es gibt noch mehr: { $games }.
choose-about = **{ $title }**. { $rule }
choose-level = Wie gut soll ich spielen?
choose-by-typing = Los geht es mit { $play }.
button-challenge-anyone = Alle herausfordern
rules-example = Ein Zug sieht so aus: { $play }.
rules-written-out = Ausgeschrieben heißt dieses Spiel { $description }.

games-being-played = **Hier wird gespielt**
games-waiting = **Offene Angebote**
games-recent = **Letzte Ergebnisse**
games-and-more = … und { $count } weitere
games-several = Hier laufen { $count } Partien. Ein einzelnes Brett zeigt { $board }.
games-progress = { $moves ->
        [0] { $heading }, gerade begonnen
        [one] { $heading }, bisher { $moves } Zug
       *[other] { $heading }, bisher { $moves } Züge
    }
games-result = { $bot ->
        [won] { $title }: Ich habe { $loser } besiegt.
        [lost] { $title }: { $winner } hat mich besiegt.
       *[absent] { $title }: { $winner } hat { $loser } besiegt.
    }
games-opening = { $won ->
        [yes] Wer anfing, nahm { $taken } und gewann.
       *[no] Wer anfing, nahm { $taken } und verlor.
    }

## Courses.

courses-lead = Jeder Kurs dauert ein paar Minuten und rollt das Spiel vom Ende her auf. Der erste ist der leichteste.
courses-next = Als Nächstes: { $title }
courses-all-done = Du hast alle Kurse geschafft
button-lesson = Lektion { $number } von { $lessons } starten
menu-courses = Wähle einen anderen Kurs
courses-new = { $learn }: **{ $title }**, { $lessons } Lektionen
courses-begun = { $learn }: **{ $title }**, { $passed } von { $lessons } Lektionen bestanden
courses-completed = { $learn }: **{ $title }**, geschafft ✓

## The list of commands.

help-lead = Wobei brauchst du Hilfe?
topic-starting = Loslegen
topic-playing = In der Partie
topic-friends = Mit Freunden
topic-learning = Lernen
topic-exploring = Erforschen
topic-results = Ergebnisse
topic-managing = Für Admins
help-after-prefix = { $bare ->
        [yes] Vor jeden Befehl gehört { $prefix } oder `/nim`. Die für eine laufende Partie gehen auch ohne.
       *[no] Vor jeden Befehl gehört { $prefix } oder `/nim`.
    }
help-after-slash-or-mention = Vor jeden Befehl gehört `/nim`, oder du erwähnst mich.
help-after-slash = Vor jeden Befehl gehört `/nim`.
help-in-terminal = Um als jemand anderes zu sprechen, beginne mit einem Namen: `ann: duell @bob`.
help-more = Mehr zu einem Befehl erfährst du so: { $help }.

## One command.

help-heading = **{ $verb }**: { $summary }.
help-usage = Nutze { $examples }.
help-play = Die Stufen sind leicht, mittel, schwer und perfekt. Du ziehst zuerst, außer du schreibst `danach`.
help-challenge = Eine Münze entscheidet, wer anfängt, außer du schreibst `zuerst` oder `danach`. Die Uhr gilt pro Zug: `30s` bis `3d` oder `aus`. `gewertet` ist ein Match aus zwei Partien ohne Tipps und Zugrücknahme, mit zufälligen Reihen, wenn du kein Spiel nennst.
help-take = Bei Karten oder nur einer Reihe genügt die Zahl, wenn du dran bist. Das erste Brett jeder Partie zeigt, wie ihre Züge aussehen.
help-keys = In einer Schlüsselstellung gewinnt, wer gerade gezogen hat. Nennst du eine Zahl, prüfe ich deine Vermutung und zeige die kürzeste Partie, die sie widerlegt.
help-learn = Um zu einer Lektion zu springen, ergänze ihre Nummer.
help-puzzle = Im Sprint suchst du einen Gewinnzug nach dem anderen, bis zum dritten Fehler. Nenne ein Spiel, etwa `rätsel kayles`, um bei seiner Familie zu bleiben.
help-arena = Wer mitmacht, bekommt ab `arena starten` eine Partie nach der anderen, bis die Zeit um ist oder du `arena beenden` schreibst. Ein Sieg bringt 2 Punkte, oder 3 mit der Seite, die verlieren sollte.

## What follows a verb in an example.

example-member = @mitglied
example-play = 13 schwer danach
example-own-game = reihen 4 7 9 misere
example-challenge = nim zuerst ohne tipps uhr 2m
example-position = 13 nach 2 3 1
example-keys = 31 bei 24
example-condition = 31 bei 24 wenn eine 6 übrig ist
example-arena = 13 für 10m uhr 45s

## A server's settings.

settings-saved = Gespeichert.
settings-lead = In diesem Kanal und seinen Threads gilt:
settings-entry = { $source ->
        [channel] **{ $name }**: { $value } (für diesen Kanal festgelegt)
        [server] **{ $name }**: { $value } (für den Server festgelegt)
       *[default] **{ $name }**: { $value } (Standard)
    }
settings-daily-stopped = { $why ->
        [no-access] **daily**: { $value } seit { $when }, weil ich diesen Kanal nicht sehen konnte. Gib mir die Berechtigung „Kanal anzeigen“ und schalte es wieder ein.
        [no-permission] **daily**: { $value } seit { $when }, weil ich hier nichts posten durfte. Gib mir die Berechtigung „Nachrichten senden“ und schalte es wieder ein.
       *[takes-no-posts] **daily**: { $value } seit { $when }, weil dieser Kanal keine Nachrichten annimmt. Schalte es in einem Textkanal ein.
    }
