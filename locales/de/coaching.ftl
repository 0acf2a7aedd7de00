## Hints.

hint = **Tipp { $step } von { $steps }**: { $body }
hint-for-member = **Tipp { $step } von { $steps }** für { $name }: { $body }
hint-any-move = Du kannst von hier aus gewinnen, und zwar mit jedem Zug.
hint-some-moves = Du kannst von hier aus gewinnen, mit { $winning ->
        [one] einem
       *[other] { $winning }
    } deiner { $legal } Züge.
hint-move = Dein Zug ist { $play }.
hint-move-to-tap = Nimm **{ $taken }**.
solution-heading = Die Lösung
hint-best-try = { $wrong ->
        [0] Gegen bestes Spiel ist diese Stellung verloren. Dein bester Versuch ist { $play }.
        [one] Gegen bestes Spiel ist diese Stellung verloren. Dein bester Versuch ist { $play }: Eine der { $replies } Antworten darauf würde dir den Sieg schenken.
       *[other] Gegen bestes Spiel ist diese Stellung verloren. Dein bester Versuch ist { $play }: { $wrong } der { $replies } Antworten darauf würden dir den Sieg schenken.
    }
hint-what-beats = Nach { $play } droht, dass die andere Seite { $reply } nimmt.
hint-last-move-loses = Auch { $play } ist der letzte Zug, und der verliert.

outlook = { $role ->
        [bot] Bei bestem Spiel ab hier **gewinne ich**.
        [you] Bei bestem Spiel ab hier **gewinnst du**.
       *[member] Bei bestem Spiel ab hier **gewinnt { $name }**.
    }
outlook-is-a-hint = Das zählt als Tipp.
analysis-is-a-hint = Das zählt in deiner laufenden Partie als Tipp.
analysis-is-a-hint-elsewhere = Das zählt in deiner laufenden Partie in einem anderen Kanal als Tipp.

refuted = Wenn du { $tried } nimmst, nehme ich { $reply }.
refuted-last-move = Wenn du { $tried } nimmst, machst du den letzten Zug und verlierst.
refuted-try-again = Die Stellung bleibt, wie sie war. Probier einen anderen Zug.
refuted-try-or-hint = Die Stellung bleibt, wie sie war. Probier einen anderen Zug, oder hol dir mit { $hint } Hilfe.
prompt-answer = Deine Antwort, { $name }?
prompt-answer-choices = Deine Antwort, { $name }: { $answers }?
answer-right = Richtig: **{ $answer }**. Jetzt finde den Zug.
answer-show-me = Dann zeig es mir!
answer-you-can = Doch: Nimm { $taken }, dann siehst du es.
answer-wrong = **{ $answer }**? Nein.
answer-try-again = Die Stellung bleibt, wie sie war. Probier eine andere Antwort.
answer-not-possible = Das kann es in dieser Stellung nicht sein. Ist es { $answers }?

## solve

solve-over = { $misere ->
        [yes] Diese Partie ist vorbei: Wer zuletzt gezogen hat, hat verloren.
       *[no] Diese Partie ist vorbei: Wer zuletzt gezogen hat, hat gewonnen.
    }
solve-verdict = { $wins ->
        [yes] Bei bestem Spiel **gewinnt** die Seite am Zug.
       *[no] Bei bestem Spiel **verliert** die Seite am Zug.
    }
solve-verdict-in = Bei bestem Spiel { $wins ->
        [yes] **gewinnt**
       *[no] **verliert**
    } die Seite am Zug, in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } (beide Seiten gezählt).
solve-move = { $wins ->
        [yes] ✓ { $taken } nehmen: **gewinnt**
       *[no] ✗ { $taken } nehmen: verliert
    }
solve-move-in = { $wins ->
        [yes] ✓ { $taken } nehmen: **gewinnt** in { $moves }
       *[no] ✗ { $taken } nehmen: verliert in { $moves }
    }
solve-reply = (Antwort: { $taken })
solve-winning-moves = { $winning ->
        [0] Alle { $legal } Züge verlieren.
       *[other] Gewinnzüge, { $winning } von { $legal }: Nimm { $named }.
    }
solve-why = **Warum?** { $idea }
solve-so = Nimm also { $taken }.

## count

count-player = { $fresh ->
        [yes] { $first ->
            [yes] die erste Seite
           *[no] die zweite Seite
        }
       *[no] { $first ->
            [yes] die Seite am Zug
           *[no] die andere Seite
        }
    }
count-total = { $single ->
        [yes] **{ $title }**: Es gibt **{ $ways } möglichen Spielverlauf**.
       *[no] **{ $title }**: Es gibt **{ $ways } mögliche Spielverläufe**.
    }
count-wins = Davon gewinnt { $mover } { $first }, { $other } { $second }.
count-heading-moves = Züge
count-heading-ways = Anzahl
count-with-strategy = Folgt { $favourite } einer Gewinnstrategie, lässt sie **{ $left }** von { $ways } übrig und gewinnt sie alle.
count-chance = Eine Anzahl ist keine Wahrscheinlichkeit: Ziehen beide zufällig, gewinnt { $mover } in **{ $chance }** der Fälle.
button-list-all = Alle auflisten
button-list-best = Die besten auflisten
button-keys = Schlüsselstellungen

## review

# Either name may be "ich", which could not follow "gegen".
review-heading = **Analyse** · { $title }
review-kept = { $role ->
        [bot] Ich habe
       *[member] { $name } hat
    } { $kept } von { $chances } { $chances ->
        [one] Gewinnstellung
       *[other] Gewinnstellungen
    } gehalten.
review-faultless = Niemand hat einen Sieg verschenkt.
review-turning-point = Der Wendepunkt
review-slip = Ein verschenkter Sieg
review-move = Zug { $number }
review-end = Das Ende
review-place = Zug { $number } von { $moves }
review-keeps-win = Das hält den Gewinn fest.
review-was-lost = Gegen bestes Spiel gewinnt hier kein Zug.
review-legend = Auf Gewinn stand: { $first }, { $second }
review-legend-bot = ich
menu-earlier-games = Frühere Partien
review-entry-won = Gewonnen
review-entry-lost = Verloren
review-entry-void = Unbeendet
review-entry-moves = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
review-earlier = { $cut ->
        [yes] **Zuvor verschenkte Siege.** Dies sind die letzten davon.
       *[no] **Zuvor verschenkte Siege.**
    }
review-mistake = { $role ->
        [bot] Im { $number }. Zug habe ich { $taken } genommen; gewonnen hätte es, { $instead } zu nehmen.
       *[member] Im { $number }. Zug hat { $name } { $taken } genommen; gewonnen hätte es, { $instead } zu nehmen.
    }
review-trap = Es sieht richtig aus, { $taken } zu nehmen, verliert aber, wenn der andere { $reply } nimmt.
refuted-you-lose = Von da aus kannst du nicht mehr gewinnen.
solution-here = Der Gewinnzug war, **{ $taken }** zu nehmen.
solution-at-start = Am Anfang kam es darauf an, **{ $taken }** zu nehmen.
start-on-losing-side = Gegen bestes Spiel muss diese Seite verlieren.
start-swap-by-typing = Für die andere nutze { $play }.
start-ends-at-once = Bei Misère entscheidet ein einziger Zug dieses Spiel.
review-win-left-unplayed = { $name } hat verloren, stand am Ende aber noch auf Gewinn.
review-retry = { $role ->
        [bot] Mit { $retry } probierst du es an meiner Stelle.
       *[member] Mit { $retry } probierst du es ab dort noch einmal.
    }
review-play-from = Mit { $play } probierst du es ab dort.
review-play-first-moves = Um es ab dort zu probieren, spiel die ersten { $moves } Züge des Protokolls nach.
