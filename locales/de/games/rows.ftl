word-rows = reihen, reihe, zeilen, haufen, stapel, eine Reihe mit
word-matches = streichhölzer, streichhoelzer, streichholz, hölzer, hoelzer, hölzchen, hoelzchen
word-nim = nim
word-amounts-squares = Quadratzahlen, Quadrate
word-amounts-odd = ungerade, ungerade Zahlen
word-amounts-even = gerade, gerade Zahlen
word-amounts-powers = Zweierpotenzen
word-amounts-primes = Primzahlen
word-amounts-listed = Mengen laut Liste

preset-13 = 13 Streichhölzer
preset-13-names = dreizehn, Streichholzspiel, Streichhölzer, Streichhoelzer
preset-nim = Klassisches Nim
preset-nim-names = 3-4-5-Nim, Nim-Spiel
preset-marienbad = Marienbad
preset-pearls = Perlen

rows-needed = Gib die Größe jeder Reihe an, etwa `reihen 3 4 5`.
rows-one-number-needed = Zu `streichhölzer` gehört eine Zahl, etwa `streichhölzer 21`; mehrere Reihen schreibst du als `reihen 3 4 5`.
rows-amounts-needed = Nenne nach `nimm` die Mengen, etwa `nimm 1-3`, `nimm 1,3,4` oder `nimm Quadratzahlen`.
rows-too-many = Ein Spiel hat höchstens 10 Reihen.
rows-size-limit = Eine Reihe hat 1 bis 1000 Streichhölzer.
rows-amount-limit = Die Mengen gehen von 1 bis 1000.

rows-numbered = { $count ->
        [1] Es gibt nur eine Reihe.
       *[other] Es gibt die Reihen 1 bis { $count }.
    }
rows-amount-not-allowed = Diese Menge ist nicht erlaubt.
rows-too-few = { $left ->
        [0] Die Reihe ist leer.
        [one] Die Reihe hat nur { $left } Streichholz.
       *[other] Die Reihe hat nur { $left } Streichhölzer.
    }
rows-too-few-in = { $left ->
        [0] Reihe { $row } ist leer.
        [one] Reihe { $row } hat nur { $left } Streichholz.
       *[other] Reihe { $row } hat nur { $left } Streichhölzer.
    }

rows-matches = { $count } { $count ->
        [one] Streichholz
       *[other] Streichhölzer
    }
rows-figure = Noch { $count }
rows-title = Reihen { $sizes }
rows-title-one = Eine Reihe mit { $size }
rows-title-amounts = { $table }, nimm { $amounts }
rows-random-title = Zufällige Reihen
rows-random-rule = Drei oder vier Reihen mit 1 bis 9 Streichhölzern, neu ausgelost. Abwechselnd nimmt man beliebig viele aus einer Reihe. Wer das letzte nimmt, gewinnt, oder verliert bei Misère.
matches-random-title = Zufalls-Streichhölzer
matches-random-rule = Eine Reihe mit 10 bis 40 Streichhölzern, neu ausgelost. Abwechselnd nimmt man 1, 2 oder 3. Wer das letzte nimmt, gewinnt, oder verliert bei Misère.
rows-rule-any = { $several ->
        [yes] Abwechselnd nimmt man beliebig viele Streichhölzer aus einer Reihe.
       *[no] Abwechselnd nimmt man beliebig viele Streichhölzer.
    }
rows-brief = nimm { $amounts }
rows-brief-any = { $several ->
        [yes] beliebig viele aus einer Reihe
       *[no] nimm beliebig viele
    }
rows-rule-one = { $several ->
        [yes] Abwechselnd nimmt man 1 Streichholz aus einer Reihe.
       *[no] Abwechselnd nimmt man 1 Streichholz.
    }
rows-rule-amounts = { $several ->
        [yes] Abwechselnd nimmt man { $amounts } Streichhölzer aus einer Reihe.
       *[no] Abwechselnd nimmt man { $amounts } Streichhölzer.
    }
rows-goal = { $misere ->
        [yes] Wer das letzte Streichholz nimmt, **verliert**.
       *[no] Wer das letzte Streichholz nimmt, gewinnt.
    }
rows-label = Reihe { $row }
rows-left = { $count ->
        [one] Noch **{ $count } Streichholz**.
       *[other] Noch **{ $count } Streichhölzer**.
    }
rows-in-one-line = Reihen **{ $sizes }**.
rows-all-empty = Alle Reihen sind leer.
rows-about-parts = Jede nennt die nicht leeren Reihen, in beliebiger Reihenfolge.
rows-taken-from = { $amount } aus Reihe { $row }
rows-choices = { $amounts } aus einer Reihe
rows-choices-any = beliebig viele aus einer Reihe
rows-label-take = Reihe { $row }: nimm { $amount }
rows-end-empty = { $misere ->
        [yes] Das war das letzte Streichholz, und das verliert bei Misère.
       *[no] Das war das letzte Streichholz.
    }
rows-end-stuck = { $misere ->
        [yes] Die Streichhölzer reichen für keinen Zug mehr, und bei Misère verliert der letzte Zug.
       *[no] Die Streichhölzer reichen für keinen Zug mehr.
    }

## One row.

keys-nudge = Denk vom Ende her: Was möchtest du ganz zum Schluss übrig lassen, und was eine Runde davor?
keys-numbers-win = Wer eine Schlüsselzahl übrig lässt, gewinnt: { $keys }.
keys-round = Ihr Abstand ist { $round }, denn jeder Zug lässt sich mit der Antwort auf { $round } ergänzen.
keys-row-is-on-one = Die Reihe hat { $left }, also schon eine Schlüsselzahl.
keys-row-can-reach-one = Die Reihe hat { $left }, also ist eine Schlüsselzahl in Reichweite.
keys-leaves = Das lässt { $left } übrig, eine Schlüsselzahl.
keys-leaves-with-round = Das lässt { $left } übrig, eine Schlüsselzahl: Wer sie übrig lässt, kann jeden Gegenzug auf { $round } ergänzen.

## Several rows.

columns-nudge = Suche eine ausgeglichene Stellung, in der du auf jeden Zug eine Antwort hast.
columns-rounds-cancel = Runden zu je { $round } heben sich auf, also zählen die Reihen als { $values }.
columns-play-like = Mit diesen Mengen verhalten sich die Reihen wie normale Nim-Reihen mit { $values }.
columns-split = Zerlege jede Reihe in Einer, Zweier, Vierer und so weiter.
columns-rule = Wer **in jeder Spalte eine gerade Anzahl** übrig lässt, gewinnt.
columns-rule-misere = { $sizes ->
        [yes] Wer **in jeder Spalte eine gerade Anzahl** übrig lässt, gewinnt, solange eine Reihe mindestens 2 behält. Bliebe keine solche, lass stattdessen eine ungerade Zahl einzelner Streichhölzer übrig.
       *[no] Wer **in jeder Spalte eine gerade Anzahl** übrig lässt, gewinnt, solange eine Reihe als mindestens 2 zählt. Bliebe keine solche, lass stattdessen eine ungerade Zahl von Reihen übrig, die als 1 zählen.
    }
columns-how-many = Anzahl
columns-tally = Es gibt { $tally }.
columns-ones = { $count } Einer
columns-twos = { $count } Zweier
columns-fours = { $count } Vierer
columns-eights = { $count } Achter
columns-heavier = { $count }-mal { $weight }
columns-name = { $weight }er
columns-answer = { $weight }er
columns-odd = Ungerade sind die { $columns }.
columns-rebuild = Nimm eine Reihe aus der schwersten ungeraden Spalte, und baue sie so um, dass sich jede ungerade Spalte ändert.
pairs-rule = { $is_there ->
        [yes] Wer **die Reihen in gleichen Paaren** übrig lässt, gewinnt, indem er jeden Zug in der Zwillingsreihe nachmacht. So liegen sie schon.
       *[no] Wer **die Reihen in gleichen Paaren** übrig lässt, gewinnt, indem er jeden Zug in der Zwillingsreihe nachmacht. Ein Zug führt dorthin.
    }
pairs-left = Danach liegen die Reihen in gleichen Paaren, also lässt sich jeder Zug nachmachen.
columns-all-even = Alle sind schon gerade, also macht jeder Zug eine ungerade.
columns-left-even = Danach ist jede Spalte gerade: { $tally }.
columns-nim-sum = Zum Weiterlesen: Die ungeraden Spalten ergeben zusammen die sogenannte Nim-Summe, und dieser Zug macht sie zu 0.

singles-nudge = Überleg dir, an wem der letzte Zug hängen bleibt.
singles-rule = { $sizes ->
        [yes] Das ist das Misère-Endspiel: Wer eine **ungerade Zahl einzelner Streichhölzer** und nichts Größeres übrig lässt, gewinnt.
       *[no] Das ist das Misère-Endspiel: Wer eine **ungerade Zahl von Reihen, die als 1 zählen**, und nichts Größeres übrig lässt, gewinnt.
    }
singles-now = { $sizes ->
        [yes] Die Zahl der einzelnen Streichhölzer ist jetzt { $ones }.
       *[no] Die Zahl der Reihen, die als 1 zählen, ist jetzt { $ones }.
    }
singles-now-with-large = { $sizes ->
        [yes] Die Zahl der einzelnen Streichhölzer ist jetzt { $ones }, und nur Reihe { $row } ist größer.
       *[no] Die Zahl der Reihen, die als 1 zählen, ist jetzt { $ones }, und nur Reihe { $row } ist größer.
    }
singles-left = { $sizes ->
        [yes] Das lässt eine ungerade Zahl einzelner Hölzer übrig ({ $ones }), also zieht, wer jetzt dran ist, auch zuletzt.
       *[no] Das lässt eine ungerade Zahl von Reihen übrig, die als 1 zählen ({ $ones }), also zieht, wer jetzt dran ist, auch zuletzt.
    }
