## What members type.

word-move-take = nimm, nehme, nehm, nehmen, nehme ich, nehm ich, nehme mir, ziehe, ziehe ich, entferne, wegnehmen, mein Zug ist
word-loose-verb = wähle, lege, spiele, setze, will, möchte, ziehen, entfernen, streiche, genommen, leere, räume, minus, plus, schnappe, schnapp, klaue, mache weg, leg, spiel, zieh, räum, umhauen, haue, hau
word-no-move = nicht, nie, oder, warum, wieso, hätte ich, hättest, letztes Mal, immer, gestern, hast du, du hast, wenn ich, wenn du
word-move-leave = lasse, lass, lasse dir, lass dir, runter auf, herunter auf, bis auf, reduziere auf, bleibe bei, lande auf
word-move-aim = gehe auf, geh auf, erhöhe auf, das macht, auf, bleiben, mach aus, alle bis auf, alle außer, mach ich ne, mach ich eine, mache ich eine, bleibt, bleiben dir, dir bleiben, sind wir bei, sind es noch, reduziere
word-left-over = übrig, liegen, stehen
word-then = dann, diesmal
word-couple = ein Pärchen
word-at-most = bis zu, höchstens
word-holding = mit
word-largest = große, großen, größte, größten, größere, größeren, lange, langen, längste, längsten
word-smallest = kleine, kleinen, kleinste, kleinsten, kleinere, kleineren, kurze, kurzen, kürzeste, kürzesten
word-that-one = einer
word-before-a-time = in, um, bis, gegen, ab, seit, zwischen
move-cannot-leave = Kein Zug lässt das übrig.
word-move-row = reihe, zeile, haufen, stapel
word-move-from = aus, von, vom, im
# "2 von 3" is a score.
word-move-from-number = aus der
word-move-matches = streichholz, streichhölzer, streichhoelzer, holz, hölzer, hoelzer, hölzchen, hoelzchen, stäbchen, staebchen, stück, stueck, perle, perlen
word-move-both = beide, beiden
word-lead-in = ich, dann, also, jetzt, na gut
word-aside = hm, hmm, äh, ähm, öhm, haha, lol, ja, jo, na, naja, tja, gut, mal, halt, einfach, nur, bloß, einziges, einzige, vielleicht, wohl, eben, doch, denke ich, denk ich, glaub ich, glaube ich, ich glaube, ich glaub, ich denke, würd ich sagen, würde ich sagen, sagen wir, für mich, wieder, danke, du bist dran, du bist, dein Zug, macht, sind, ergibt, damit, mit, mir, hätte gern, probiere, versuche, mach, mache, drauf, egal, ach, ach komm, komm, keine Ahnung, aber, sorry, hier, nun, gleich, direkt, genau, erstmal, so
word-particle = weg, raus, heraus
word-more = noch, weitere, mehr
word-other-units = woche, wochen, monat, monate, jahr, jahre, mal, uhr, prozent, punkt, punkte, partien, spiele, runde, runden, euro, kilo, leute
word-the = der, die, das, den, dem
word-article = ein, eine, einen, einer, eines, ne, nen
word-ace = ass, as
# The articles are here and not among the counts, so that alone they are no move.
word-ace-letter = a
word-all = alle, alles, übrigen, uebrigen, restlichen
word-whole = ganze, ganzen, komplette, komplett
word-top = obere, oberen, oberste, obersten, oberster, oben, oberer
word-middle = mittlere, mittleren, mittlerer, mitte, mittleres
word-bottom = untere, unteren, unterste, untersten, unterster, unten
word-left = links, linke, linken, linker, linkes
word-right = rechts, rechte, rechten, rechter, rechtes
word-last = letzte, letzten, letzter, letztes, von hinten
word-last-but-one = vorletzte, vorletzten, vorletzter, vorletztes
word-among-bearings = ganz, in, auf, am, an, Seite, Rand, außen, äußerste, äußersten, gezählt
word-move-most = Maximum, so viele wie möglich, höchste Karte
word-move-half = Hälfte, halbe, halben
word-ordinal-suffix = te, ten, ter
word-counts = null, eins, zwei/zwo, drei, vier, fünf/fuenf, sechs, sieben, acht, neun, zehn, elf, zwölf/zwoelf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig
word-ordinals = erste/ersten/erster/erstes, zweite/zweiten/zweiter/zweites, dritte/dritten/dritter/drittes, vierte/vierten/vierter/viertes, fünfte/fünften/fünfter/fuenfte/fuenften/fuenfter/fünftes, sechste/sechsten/sechster, siebte/siebten/siebter, achte/achten/achter, neunte/neunten/neunter, zehnte/zehnten/zehnter

word-misere = misere
word-after = nach
word-amounts = nimm
word-moves = zug, züge, zügen
word-list-joint = oder, und
word-random = zufall, zufalls, zufällig, zufällige, zufälliges, zufaellig, zufaellige, zufaelliges
word-mixed = gemischt, gemischte Spiele
word-answer-filler = lasse, lass, lassen, dir, übrig, bleibe, stehen, bei, auf, ist, es ist, ich glaube, er, en, spalte, summe, paar, einzelne
word-answer-plurals = einer/einsen/asse, zweier/zweien, dreier/dreien, vierer/vieren, fünfer/fünfen, sechser/sechsen
word-answer-me = ich, ich selbst
word-answer-you = der Bot, du

## A move as an example to type.

typed-take = nimm { $amount }
typed-take-in-row = reihe { $row } nimm { $amount }

## Shared by the families.

told-take = { $role ->
        [bot] Ich nehme { $taken }.
        [you] Du nimmst { $taken }.
       *[member] { $name } nimmt { $taken }.
    }
label-take = Nimm { $taken }
goal-last-move = { $misere ->
        [yes] Wer den letzten Zug macht, **verliert**.
       *[no] Wer den letzten Zug macht, gewinnt.
    }
rules-no-passing = Aussetzen gibt es nicht.

## Titles. They are never declined, so sentences set them apart with a colon or brackets.

title-misere = { $title }, Misère
title-after = { $title } nach { $moves }
title-after-many = { $title } nach { $count } { $count ->
        [one] Zug
       *[other] Zügen
    }
mixed-title = Gemischte Spiele
mixed-rule = Irgendeines der Spiele mit neuem Start, ausgelost zu Beginn der Partie. Das erste Brett nennt die Regel.

## Descriptions that cannot be read.

game-empty = Nenne ein Spiel, etwa `31`, `13 streichhölzer` oder `reihen 3 4 5`.
game-too-long = Ein Spiel darf höchstens 100.000 Zeichen lang sein.
game-unknown = Ein Spiel namens `{ $name }` gibt es nicht.
game-unknown-near = Ein Spiel namens `{ $name }` gibt es nicht (meintest du `{ $nearest }`?).
game-unexpected = `{ $found }` passt da nicht hin.
game-title-without-moves = In diesem Titel fehlen die Züge. Nenne sie, etwa `31 nach 3 4 3`, oder kopiere sie aus `record`.
game-unexpected-near = `{ $found }` passt da nicht hin (meintest du `{ $nearest }`?).
game-backward-range = Schreib einen Bereich von klein nach groß, etwa `1-3`.
game-no-first-move = Es gäbe keinen ersten Zug, denn schon die kleinste Menge ist zu groß.
game-random-with-details = `zufall` passt zu einem Spiel, das ich beim Namen kenne, etwa `zufall 13` oder `zufall kayles`, und zu `misere`.
game-not-a-move = Einen Zug schreibt man so: `5`, `1:2`, `both:3`, `4-5` oder `d3`.
game-illegal-move = Zug { $number } (`{ $attempt }`) ist nicht erlaubt.

## Moves that are not allowed.

move-not-in-this-game = So einen Zug gibt es in diesem Spiel nicht.
move-game-over = Die Partie ist vorbei.
move-row-needed = Es gibt mehrere Reihen, schreib also REIHE:MENGE.
move-no-such-row = Diese Reihe gibt es nicht.
move-no-such-amount = Diese Menge oder Karte gibt es in diesem Spiel nicht.
move-too-few = Die Reihe hat nur noch { $left }.

## The coach, for any family.

why-last-move = Das ist der letzte Zug, und der gewinnt.
why-only-last-move = Danach bleibt nur noch der letzte Zug, und der verliert.
nudge-near-the-end = Das Ende ist nah: Ein Zug kann alles entscheiden.
idea-win-at-once = Ein Zug beendet die Partie und gewinnt sie.
idea-leave-the-last-move = Ein Zug lässt der Gegenseite nur noch den letzten, und der verliert.
idea-only-the-last-move = Jeder Zug ist hier der letzte, und der verliert.
search-no-rule = Keine meiner kurzen Regeln erfasst diese Stellung, also habe ich alle Varianten durchprobiert.
search-refuted = Jeder dieser Züge scheitert an der Antwort hinter dem Pfeil: { $pairs }.
search-left = Auf jeden Gegenzug gibt es eine Antwort, etwa { $pairs }.
count-too-many-steps = Dieses Spiel ist zu groß zum Zählen: Es braucht mehr als 600.000 Schritte.
count-overflow = Dieses Spiel ist zu groß zum Zählen: Die Zahl seiner Verläufe sprengt 128 Bit, etwa 3 × 10³⁸.
