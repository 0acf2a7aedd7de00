word-cards = karten, karte
word-ask-cards = Kartenspiel, das mit den Karten
word-times = x, mal
word-card-verb = spiele, lege, addiere
word-target = bis
word-no-repeat = ohne Wiederholung, ohne Wiederholungen, keine Wiederholung, keine Wiederholungen
word-got-it = got it

preset-31 = Einunddreißig
preset-dudeney = Dudeneys 37
preset-dudeney-names = ohne Wiederholung
preset-race = Wettlauf bis 100
preset-race-names = Wettlauf

cards-deck-needed = Ein Kartenspiel braucht Werte und ein Ziel, etwa `karten 1-6 x4 bis 31`.
cards-take-in-deck = `nimm` gehört zu Streichhölzern, etwa `streichhölzer 31 nimm 1-6`; Karten haben ihre eigenen Werte.
word-condition-joint = und
word-condition-not = kein, keine, keinen, nicht, ohne
word-condition-gone = weg, aufgebraucht, ausgegangen, verbraucht
word-condition-each = jeder, jedem, jede, jeweils, je
word-condition-filler = die, ist, sind, es, gibt, übrig, uebrig, da, noch, mehr, bleibt, bleiben, liegt, liegen, mindestens, von, sorte, wert, er, en
condition-several = mindestens { $count } Karten mit dem Wert { $card }
condition-gone = { $card ->
        [1] kein Ass
       *[other] keine { $card }
    }
condition-of-each = mindestens { $count } von jeder Karte
condition-example = { $card } übrig ist
condition-needs-deck = Eine Bedingung handelt von den übrigen Karten und braucht daher einen begrenzten Vorrat, wie bei `31`.
condition-no-such-card = Die Bedingung nennt eine Karte, die es hier nicht gibt. Die Werte sind { $values }.
cards-no-repeat-with-copies = `ohne wiederholung` braucht Karten, die nie ausgehen, etwa `karten 1-6 bis 31 ohne wiederholung`.
cards-value-limit = Kartenwerte gehen von 1 bis 10.
cards-copies-limit = Jede Karte kann es 1- bis 1000-mal geben.
cards-target-limit = Das Ziel geht von 1 bis 1000.
cards-combinations-limit = Ein Kartenspiel darf höchstens 10 Millionen Kombinationen haben, nimm also weniger Werte oder Exemplare.

cards-ace-face = A
# These two serve as nominative and accusative, but not as dative.
cards-one = { $value ->
        [1] ein Ass
       *[other] eine { $value }
    }
cards-all = { $value ->
        [1] Asse
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
        [6] Sechsen
        [7] Siebenen
        [8] Achten
        [9] Neunen
       *[10] Zehnen
    }

cards-have-no-rows = Dieses Spiel hat Karten, keine Reihen.
cards-no-such-card = Diese Karte gibt es nicht.
cards-those-are-gone = Diese Karten sind alle weg.
cards-gone = Alle { $cards } sind weg.
cards-just-taken = Die letzte Karte war { $card }, und Wiederholen ist nicht erlaubt.
cards-would-pass = Die Summe ginge über das Ziel hinaus.
cards-past-target = { $card } ergäbe { $total }, und das ist mehr als { $target }.

cards-title = Karten { $values } bis { $target }
cards-title-limited = Karten { $values } ×{ $copies } bis { $target }
cards-title-no-repeat = Karten { $values } bis { $target }, ohne Wiederholung
cards-random-title = Zufällige Karten
cards-random-rule = Ein paar Karten und ein Ziel, neu ausgelost. Abwechselnd addiert man eine Karte zur gemeinsamen Summe. Wer die letzte passende Karte nimmt, gewinnt, oder verliert bei Misère.
thirty-one-random-title = Zufalls-Einunddreißig
thirty-one-random-rule = Einunddreißig, mit ausgelosten ersten Karten. Abwechselnd addiert man eine Karte zur Summe, die nicht über 31 gehen darf.
dudeney-random-title = Zufalls-Dudeneys 37
dudeney-random-rule = Die ersten Karten werden ausgelost. Abwechselnd addiert man 1 bis 5 zur Summe, bis 37, aber nie dasselbe wie gerade eben.
race-random-title = Zufalls-Wettlauf
race-random-rule = Ein Wettlauf zu einem Ziel von 40 bis 120, neu ausgelost. Abwechselnd addiert man 1 bis 10 zur Summe.
cards-rule = { $misere ->
        [yes] Abwechselnd addiert man eine Karte zur gemeinsamen Summe. Sie darf { $target } nicht übersteigen, und wer die letzte passende Karte nimmt, **verliert**.
       *[no] Abwechselnd addiert man eine Karte zur gemeinsamen Summe. Wer { $target } erreicht oder die letzte passende Karte nimmt, gewinnt.
    }
cards-brief = { $no_repeat ->
        [yes] bis { $target } addieren, ohne Wiederholung
       *[no] bis { $target } addieren
    }
cards-rule-no-repeat = Die gerade genommene Karte darf man nicht wiederholen.
cards-ace-counts-one = Ein Ass zählt 1.
cards-are-shared = Beide teilen sich die Karten, und was genommen wurde, ist weg.
cards-never-run-out = (sie gehen nie aus)
cards-heading-card = Karte
cards-heading-left = Übrig
cards-total = Summe **{ $total }** von { $target }.
cards-figure = { $total } von { $target }
cards-barred = { $card } ist in diesem Zug gesperrt.
cards-stock = Übrige Karten: { $stock }.
cards-told = { $role ->
        [bot] Ich nehme { $card }, macht { $total }.
        [you] Du nimmst { $card }, macht { $total }.
       *[member] { $name } nimmt { $card }, macht { $total }.
    }
cards-end-exact = { $misere ->
        [yes] Das sind genau { $target }, und das verliert bei Misère.
       *[no] Das sind genau { $target }.
    }
cards-end-short = { $misere ->
        [yes] Bis { $target } passt keine Karte mehr, und bei Misère verliert die letzte Karte.
       *[no] Bis { $target } passt keine Karte mehr.
    }
cards-end-barred = { $misere ->
        [yes] Nur { $card } würde passen, ist aber gesperrt, und bei Misère verliert die letzte Karte.
       *[no] Nur { $card } würde passen, ist aber gesperrt.
    }

totals-nudge = Rechne vom Ziel aus rückwärts und achte darauf, welche Karten knapp werden.
totals-nudge-add-up = Zähl die Werte der übrigen Karten zusammen.
totals-win = Wer auf einer Schlüsselsumme landet, gewinnt: { $keys }.
totals-is-on-one = Die Summe ist { $total }, also schon eine Schlüsselsumme.
totals-can-reach-one = Die Summe ist { $total }, also ist eine Schlüsselsumme in Reichweite.
totals-if-endless = Gingen die Karten nie aus, müsstest du auf den Schlüsselsummen landen: { $keys }.
totals-hold = Hier ist die { $total } sicher, und die Karte dafür liegt auf dem Tisch (noch { $left }-mal).
totals-mislead = Hier täuschen sie: Du kommst auf { $total }, wenn du { $card } nimmst, aber das verliert.
totals-card-gone = Aber die { $cards }, die auf { $total } führen würden, sind weg.
totals-on-one-that-fails = Das Spiel steht auf einer Schlüsselsumme, aber mit den übrigen Karten ist sie nicht sicher.
totals-on-one-that-holds = Das Spiel steht auf einer Schlüsselsumme, und sie ist sicher.
totals-look-for-shortage = Suche eine Karte, die der Gegenseite ausgehen wird.
totals-stops-on-key = Das ergibt { $total }, eine Schlüsselsumme.
totals-stops-on-key-that-holds = Das ergibt { $total }, eine Schlüsselsumme, die mit den übrigen Karten sicher ist.
totals-stops-off-key = Das ergibt { $total }, keine Schlüsselsumme, und gewinnt trotzdem.
totals-could-go = Von da könnten die Karten so fallen, mit dem Gegenzug zuerst: { $line }.
race-rule = { $misere ->
        [yes] Abwechselnd addiert man eine Zahl zur gemeinsamen Summe. Sie darf { $target } nicht übersteigen, und wer die letzte passende addiert, **verliert**.
       *[no] Abwechselnd addiert man eine Zahl zur gemeinsamen Summe. Wer { $target } erreicht oder die letzte passende addiert, gewinnt.
    }
totals-gone-already = Die { $cards }, die auf eine Schlüsselsumme führen würden, sind weg.
totals-run-out-after = Wer sich an die Schlüsselsummen hält, dem gehen die { $cards } aus: Ab { $from } nimmt er { $theirs }, bekommt { $answers } zur Antwort, und bei { $total } fehlt die Karte.
totals-run-out-later = Wer sich an die Schlüsselsummen hält, dem gehen vor dem Ende die { $cards } aus.
totals-cards-run-out = Die { $cards } gehen aus, sodass die Karte, die { $total } ergibt, die letzte ist.
totals-all-fit = Alle übrigen Karten passen, also wird jede genommen, und nur ihre Anzahl zählt. { $is_odd ->
        [yes] { $count } ist **ungerade**: Die letzte nimmt, wer am Zug ist.
       *[no] { $count } ist **gerade**: Die letzte nimmt die Gegenseite.
    }
totals-leaves-all-to-take = { $misere ->
        [yes] Danach bleibt eine ungerade Zahl von Karten ({ $count }), die alle passen, also nimmt die Gegenseite die letzte.
       *[no] Danach bleibt eine gerade Zahl von Karten ({ $count }), die alle passen, also kommt die letzte zur selben Seite zurück.
    }

## Decks with no repeats.

no-repeat-nudge = Rechne vom Ziel aus rückwärts und achte darauf, welche Karte du mit deiner sperrst.
no-repeat-keys = Wer auf einer Schlüsselsumme landet, gewinnt, egal mit welcher Karte: { $keys }.
no-repeat-look-for-bar = Keine Schlüsselsumme ist in Reichweite. Suche also eine Karte, die gewinnt, weil man sie nicht wiederholen darf.
no-repeat-win-is-barred = Nur { $card } würde hier gewinnen, ist aber gesperrt.
no-repeat-all-lose = Hier verliert jede erlaubte Karte.
no-repeat-bars = Das ergibt { $total } und sperrt { $card }, die einzige Karte, die von dort gewinnen würde.
no-repeat-stops = Das ergibt { $total }, und von dort verliert jede erlaubte Karte.
