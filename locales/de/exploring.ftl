## keys GAME

explore-heading = **Schlüsselstellungen: { $title }**
explore-meaning = Eine Stellung „gewinnt“, wenn bei bestem Spiel siegt, wer sie gerade erreicht hat.
explore-always = Gewinnt **immer**: { $numbers }
explore-sometimes = Gewinnt **manchmal**, je nach dem Weg dorthin: { $numbers }
explore-never = Gewinnt **nie**: { $numbers }
explore-test-one = So siehst du, wo eine versagt: { $command }
button-test = { $number } prüfen

explore-pairs = Es gewinnt, wer diese Größen übrig lässt: { $pairs }
explore-no-pairs = Ab hier gewinnt keine erreichbare Stellung.
explore-picture-legend = Im Bild sind sie golden; Reihe 1 läuft nach rechts, Reihe 2 nach oben.
explore-grid-legend = Im Gitter stehen sie als { $sign }; Reihe 1 läuft nach rechts, Reihe 2 nach oben.
explore-picture = Ein Gitter mit Reihe 1 von 0 bis { $first } nach rechts und Reihe 2 von 0 bis { $second } nach oben, die Schlüsselstellungen in Gold.

explore-aims = Kleine, die du ansteuern kannst: { $positions }
explore-no-aims = Vor dem Spielende habe ich keine kleine gefunden, die du ansteuern könntest.

explore-values = **Grundy-Werte**, nach Größe ab 0. Eine Reihe verhält sich wie eine Nim-Reihe, die so groß ist wie ihr Wert.
explore-period = Ab Größe { $start } wiederholen sie sich nachweislich, mit Periode **{ $length }**: { $cycle }
explore-no-period = Die Größen bis { $limit } beweisen keine Periode.
explore-amounts-are-cut = Eine längere Reihe erlaubt mehr Mengen dieser Art ({ $amounts }), also muss ein Muster hier nicht anhalten.

## keys GAME at N

explore-guess = **{ $title }**: Gewinnt immer, wer auf **{ $number }** landet?
explore-condition = Es zählen nur Stellungen, in denen es im Stapel **{ $cards }** gibt.
explore-left-out = { $count ->
        [0] Die Bedingung lässt keine aus, die gewinnt.
        [one] Die Bedingung lässt 1 aus, die auch gewinnt.
       *[other] Die Bedingung lässt { $count } aus, die auch gewinnen.
    }
explore-mend = Verbessere die Vermutung, wie in { $command }.
button-mend = Nur wenn { $condition }
explore-holds = { $positions ->
        [1] **Ja.** Das stimmt in der einzigen solchen Stellung.
       *[other] **Ja.** Das stimmt in allen { $positions } Stellungen.
    }
explore-partly-holds = **Nein.** Das stimmt nur in { $wins } von { $positions } Stellungen.
explore-never-holds = { $positions ->
        [1] **Nein.** Es gibt nur eine solche Stellung, und dort stimmt es nicht.
       *[other] **Nein.** Das stimmt in keiner der { $positions } Stellungen.
    }
explore-refutation = Eine kürzeste Partie, die es widerlegt: { $record }
explore-reply = Dort gewinnt die Gegenseite, indem sie { $taken } nimmt.
explore-ends-the-game = Damit endet die Partie, und bei Misère verliert der letzte Zug.
explore-play-it-out = Probier es aus: { $command }
button-refute = Widerlegung spielen
button-defend = Verteidigung versuchen

## list

explore-list-best = { $single ->
        [yes] **{ $title }**: Macht die Seite, die auf Gewinn steht, nur Gewinnzüge, gibt es **{ $ways } möglichen Spielverlauf**.
       *[no] **{ $title }**: Macht die Seite, die auf Gewinn steht, nur Gewinnzüge, gibt es **{ $ways } mögliche Spielverläufe**.
    }
explore-list-attached = Sie stehen alle in der angehängten Datei.
explore-list-cut = Die Liste endet nach den ersten { $written }. Auf der Kommandozeile schreibt `nimbot list` alle auf.

## Questions that get no answer.

explore-too-large = Dieses Spiel ist zu groß zum Erkunden: Es braucht mehr als { $positions } Stellungen oder { $steps } Schritte; probier ein kleineres oder eine spätere Stellung.
explore-too-many-games = Dieses Spiel hat mehr als { $games } mögliche Verläufe, zu viele für eine Liste; probier ein kleineres oder eine spätere Stellung.
explore-no-number = `bei` braucht ein Spiel mit nur einer Zahl, etwa einer Kartensumme oder einer einzelnen Reihe.
explore-unreachable = Ab hier kann kein Zug auf { $number } landen.
explore-condition-unmet = Keine Partie landet mit diesen übrigen Karten auf { $number }.
