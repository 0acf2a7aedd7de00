word-kayles = kayles, kegeln, kegelspiel
word-ask-kayles = Bowling, Kegeln, Kegelspiel, das mit den Kegeln
word-move-pin = kegel
word-move-knock = wirf, werfe, werf, umwerfen, triff, treffe, haue, hau
word-kayles-and = und
word-kayles-down = um, umwerfen, umhauen
word-kayles-and-the-next = und den nächsten, und den danach, und den rechts daneben
word-kayles-and-the-one-before = und den davor, und den links daneben

preset-kayles = Kayles

kayles-size-needed = Kayles hat eine Reihe mit 1 bis 40 Kegeln, Lücken mitgezählt, etwa `kayles 12` oder `kayles 3 4`.
kayles-already-down = Kegel { $pin } liegt schon.
kayles-no-such-pin = Es gibt die Kegel 1 bis { $pins }.
kayles-not-neighbours = Diese Kegel stehen nicht nebeneinander.
kayles-too-many = Das sind mehr als zwei Kegel.
kayles-name-the-pins = Nenne die Kegel mit ihren Nummern, etwa { $example }.
kayles-typed-one = kegel { $pin }
kayles-typed-two = kegel { $pin } und { $next }

kayles-title = Kayles { $pins }
kayles-random-title = Zufalls-Kayles
kayles-random-rule = Eine Kegelreihe mit ein paar Lücken, neu ausgelost. Man wirft einen Kegel um oder zwei, die nebeneinanderstehen.
kayles-rule = Abwechselnd wirft man einen Kegel um oder zwei, die nebeneinanderstehen.
kayles-brief = ein Kegel, oder zwei Nachbarn
kayles-goal = { $misere ->
        [yes] Wer den letzten Kegel umwirft, **verliert**.
       *[no] Wer den letzten Kegel umwirft, gewinnt.
    }
kayles-small-print = Die Kegel behalten ihre Nummern, und Lücken schließen sich nie. Der letzte Zug ist markiert.
kayles-standing = { $count ->
        [0] Kein Kegel steht mehr.
        [one] **{ $count } Kegel** steht: { $runs }.
       *[other] **{ $count } Kegel** stehen: { $runs }.
    }
kayles-figure = { $count } Kegel
kayles-about-parts = Jede nennt die Längen der Gruppen stehender Kegel, in beliebiger Reihenfolge.
kayles-told = { $role ->
        [bot] Ich werfe { $taken } um.
        [you] Du wirfst { $taken } um.
       *[member] { $name } wirft { $taken } um.
    }
kayles-taken-one = Kegel { $pin }
kayles-taken-two = Kegel { $pin } und { $next }
kayles-choices = { $pairs ->
        [yes] einen stehenden Kegel oder zwei benachbarte
       *[no] einen stehenden Kegel
    }
kayles-end = { $misere ->
        [yes] Das war der letzte Kegel, und der verliert bei Misère.
       *[no] Das war der letzte Kegel.
    }

## Pins that stand side by side are a "Gruppe".

kayles-nudge-copy = Suche einen Weg, jeden möglichen Zug der Gegenseite nachmachen zu können.
kayles-twins-win = { $already ->
        [yes] Wer **jeder Kegelgruppe einen gleich langen Zwilling** lässt, gewinnt: Man macht jeden Zug im Zwilling nach. So steht es schon.
       *[no] Wer **jeder Kegelgruppe einen gleich langen Zwilling** lässt, gewinnt: Man macht jeden Zug im Zwilling nach. Ein Zug genügt dafür.
    }
kayles-leaves-twins = Danach hat jede Gruppe einen gleich langen Zwilling, also lässt sich jeder Zug nachmachen.
kayles-values = Jede Gruppenlänge verhält sich wie eine Nim-Reihe: { $values }.
kayles-play-like = { $twins ->
        [yes] Gleiche Gruppen heben sich auf, und die übrigen ({ $runs }) verhalten sich wie Nim-Reihen mit { $values }.
       *[no] Die Gruppen ({ $runs }) verhalten sich wie Nim-Reihen mit { $values }.
    }
kayles-leaves-even = Danach sind, wie beim Nim, alle Spalten gerade.
kayles-single-pins = Es stehen nur einzelne Kegel ({ $count }), und wer eine **ungerade Zahl** davon übrig lässt, gewinnt.
kayles-leaves-single-pins = Das lässt eine ungerade Zahl einzelner Kegel übrig ({ $count }), also muss die Gegenseite zuletzt ziehen.

## The course.

word-course-kayles = kayles, kegeln
course-kayles-title = Kayles
course-kayles-ask-1 = Wirf einen Kegel um oder zwei benachbarte. Wir fangen am Ende einer Partie an. Kannst du sofort gewinnen?
course-kayles-tell-1 = Wer einen Kegel oder zwei benachbarte vor sich hat, gewinnt.
course-kayles-ask-2 = Drei Kegel. Kannst du mir zwei übrig lassen, die ich nicht zusammen umwerfen kann?
course-kayles-tell-2 = Eine Lücke teilt die Reihe. Ich nehme den einen Kegel und du den anderen.
course-kayles-ask-3 = Vier Kegel. Kannst du mich vor dasselbe Problem stellen?
course-kayles-tell-3 = Eine Reihe ungerader Länge teilst du mit einem Kegel in der Mitte, eine gerader Länge mit zweien.
course-kayles-ask-4 = Jetzt zwei Gruppen von Kegeln. Kannst du dir eine Antwort auf jeden meiner Züge sichern?
course-kayles-tell-4 = Lass **zwei gleiche Gruppen** übrig und mach dann jeden meiner Züge in der anderen Gruppe nach.
course-kayles-ask-5 = Jetzt die ganze Partie, und diesmal halte ich dich bei Fehlern nicht auf. Nur ein Zug gewinnt.
course-kayles-tell-5 = **In der Mitte teilen, dann nachmachen.** So gewinnst du jede volle Reihe, egal wie lang sie ist.
