word-medley = Medley, Summe, Summen
word-sums-part = Teil
word-course-values = Werte, Nim-Werte, Summen
preset-medley = Medley
sums-random-title = Zufalls-Medley
sums-random-rule = Drei kleine Spiele nebeneinander, frisch gezogen. Ein Zug gilt in einem davon, und der letzte Zug gewinnt.
sums-rule = Mach einen Zug in einem Teil. Der allerletzte Zug gewinnt.
sums-small-print = Ein Teil ohne Zug ist aus dem Spiel, und ihn zu beenden gewinnt nichts. Ein getippter Zug braucht den Buchstaben nur, wenn er zu mehreren Teilen passt. Niemand darf passen.
sums-too-many = Eine Summe hat zwei bis vier Teile.
sums-no-misere = Eine Summe gibt es nicht als Misère, und ihre Teile auch nicht: Die Werte lassen sich nur addieren, wenn der letzte Zug gewinnt.
sums-part-too-large = Teil { $part } ist zu groß für eine Summe: Seine Werte zu finden, bräuchte mehr als 150.000 Schritte.
sums-lettered = Ein Zug braucht den Buchstaben seines Teils, von A bis { $last }.
sums-part-is-over = In Teil { $part } gibt es keinen Zug mehr.
sums-which-part = In welchem Teil? Setz den Buchstaben davor, wie in { $example }.
sums-part = Teil { $part }
sums-done = beendet
sums-told = { $part }: { $told }
sums-taken = { $taken } in Teil { $part }
sums-end = In keinem Teil gibt es noch einen Zug.
sums-aims = Kleine Stellungen, die gewinnen, wenn man sie hinterlässt:
sums-nudge = Jeder Teil spielt sich wie eine Nim-Reihe. Finde heraus, wie groß jede ist.
sums-is-worth = { $part } hat den Wert { $value }
sums-values = Als Nim-Reihen gilt: { $values }.
sums-change = { $is_larger ->
        [yes] Bring Teil { $part } von { $from } auf { $to }. Das macht seinen Wert größer, was bei Nim nie geht.
       *[no] Bring Teil { $part } von { $from } auf { $to }.
    }
sums-changes = { $is_larger ->
        [yes] Das macht den Wert von Teil { $part } größer, von { $from } auf { $to }.
       *[no] Das bringt den Wert von Teil { $part } von { $from } auf { $to }.
    }
sums-left = Dann gilt: { $values }, also ist jede Spalte gerade.
button-values = Was sind Werte?
values-by-typing = { $learn } erklärt, was diese Werte sind.
course-values-title = Nim-Werte
course-values-ask-1 = Zwei Spiele auf einmal. In B heben sich Runden zu 4 auf, also spielt sich die 6 wie eine Nim-Reihe mit 2. Kannst du A und B gleich machen?
course-values-tell-1 = Die Nim-Reihe, wie die sich ein Spiel spielt, ist sein **Wert**. Zwei gleiche Werte heben sich auf, wie zwei gleiche Reihen.
course-values-ask-2 = Ein Wert ist **der kleinste, den du mit keinem Zug erreichst**. Von 4 kommt A auf 3, 1 oder 0. Was ist 4 wert?
course-values-tell-2 = Von 4 erreichst du die Werte 0 und 1, aber nicht 2, genau wie von einer Nim-Reihe mit 2. Also ist der Wert **2**.
course-values-ask-3 = Füll die Tabelle weiter. Von 5 kommst du auf 4, 2 oder 1. Welches ist der kleinste Wert, den keine davon hat?
course-values-tell-3 = 5 ist **3** wert, erreicht also jeden kleineren Wert, und du konntest mit meiner Reihe mit 1 gleichziehen.
course-values-ask-4 = Nimm 1, 3 oder 4, und schlag jedes Ergebnis nach. Was kommt als Nächstes in die Tabelle?
course-values-tell-4 = 6 ist **2** wert, und 5 ist 3 wert: Hier kann ein Zug einen Wert **größer** machen. Das schadet nicht, denn der nächste Zug kann ihn zurückholen.
course-values-tell-5 = 7 ist **0** wert, wie eine leere Reihe. Von da an wiederholt sich die Tabelle.
course-values-ask-6 = Zwei verschiedene Spiele. Schlag jedes nach seiner Größe nach, wobei jede Kegelgruppe als eigener Teil zählt. Kannst du sie sich aufheben lassen?
course-values-tell-6 = Hölzer und Kegel heben sich auf wie zwei Reihen, solange ihre Werte gleich sind.
course-values-ask-7 = Drei Spiele mit den Werten 2, 4 und 2. Zerleg sie in Spalten, wie bei Nim. Welcher Teil muss sich ändern, und worauf?
course-values-tell-7 = Der Vierer hatte keinen Partner, also mussten die Kegel auf 0, als zwei gleiche Gruppen. **Lass jede Spalte der Werte gerade.**
course-values-ask-8 = Jetzt das Medley, und ich halte dich bei Fehlern nicht auf. Hier sind die Werte, für C nach beiden Reihen.
course-values-tell-8 = Jedes Spiel hier ist eine verkleidete Nim-Reihe. Finde die Werte, und du kannst jede Summe davon meistern.
course-values-is-reached = Ein Zug führt zu einer Reihe mit dem Wert { $value }.
course-values-not-least = Auch ein kleinerer Wert ist nicht erreichbar.
course-values-size = Größe
course-values-value = Wert
