word-wythoff = wythoff, Wythoffs Spiel, Wythoff-Spiel
word-move-each = jeder, jedem, je, jeweils, den beiden, jeder der beiden, oben und unten, beiden Seiten

preset-wythoff = Wythoffs Spiel
preset-wythoff-names = Wythoff-Spiel

wythoff-rows-needed = Wythoffs Spiel hat zwei Reihen, etwa `wythoff 9 14`.
wythoff-where-from = Sag, woher du nimmst, etwa { $one } oder { $both }.
wythoff-typed-both = nimm { $amount } aus beiden

wythoff-title = Wythoff { $first } { $second }
wythoff-random-title = Zufalls-Wythoff
wythoff-random-rule = Zwei Reihen, neu ausgelost. Man nimmt beliebig viele aus einer oder gleich viele aus beiden.
wythoff-rule = Abwechselnd nimmt man beliebig viele Streichhölzer aus einer Reihe oder gleich viele aus beiden.
wythoff-brief = eine Reihe, oder beide gleich
wythoff-taken-from-both = je { $amount } aus beiden Reihen
wythoff-choices = { $most ->
        [1] beliebig viele aus einer Reihe oder je 1 aus beiden
       *[other] beliebig viele aus einer Reihe oder bis zu { $most } aus beiden
    }
wythoff-both-rows = Beide Reihen
wythoff-label-both = Beide Reihen: nimm { $amount }

wythoff-nudge = Denk vom Ende her: Welche kleinen Paare von Reihen hättest du ungern vor dir?
wythoff-pairs-win = Wer ein Schlüsselpaar übrig lässt, egal wie herum, gewinnt: { $pairs }.
wythoff-pattern = { $misere ->
        [yes] Nach den ersten beiden beginnt jedes mit der kleinsten noch freien Zahl, und sein Abstand ist um 1 größer als der vorige.
       *[no] Jedes beginnt mit der kleinsten noch freien Zahl, und sein Abstand ist um 1 größer als der vorige.
    }
wythoff-can-reach-one = Von { $pair } aus ist ein Schlüsselpaar in Reichweite.
wythoff-is-on-one = { $pair } ist schon eins.
wythoff-leaves = Das lässt { $pair } übrig, ein Schlüsselpaar, und kein Zug führt von einem Schlüsselpaar zu einem anderen.
wythoff-golden-ratio = Zum Weiterlesen: Der Abstand ({ $gap }) multipliziert mit dem Goldenen Schnitt, 1,618…, ergibt abgerundet die kleinere Reihe ({ $smaller }).

## The course.

word-course-wythoff = wythoff
course-wythoff-title = Wythoffs Spiel
course-wythoff-ask-1 = Du darfst aus einer Reihe nehmen oder gleich viele aus beiden. Wir fangen am Ende einer Partie an. Kannst du sofort gewinnen?
course-wythoff-tell-1 = Im Nim kannst du gleiche Reihen gefahrlos übrig lassen, hier verlierst du damit sofort. Mit einer einzelnen Reihe auch.
course-wythoff-ask-2 = Was kannst du übrig lassen, damit jeder meiner Züge dir gleiche Reihen oder eine einzelne Reihe gibt?
course-wythoff-tell-2 = Wer **1-2** übrig lässt, gewinnt. Das ist das erste Schlüsselpaar.
course-wythoff-ask-3 = Was kannst du mir lassen, damit ich vor demselben Problem stehe?
course-wythoff-tell-3 = Nimmst du aus beiden, bleibt der Abstand gleich. Größere Reihen lassen sich also auf 1-2 kürzen, wenn ihr Abstand 1 ist oder eine Reihe 1 oder 2 hat.
course-wythoff-ask-4 = Jetzt ist 1-2 außer Reichweite. Was kannst du übrig lassen, damit auch ich es nicht erreiche?
course-wythoff-tell-4 = **3-5** ist das nächste Schlüsselpaar: die kleinste noch freie Zahl und der nächste Abstand.
course-wythoff-ask-5 = 1-2, 3-5: Welches Paar kommt als Nächstes, und wie erreichst du es?
course-wythoff-tell-5 = Weiter geht es mit **4-7, 6-10, 8-13**. Keine zwei Paare haben eine Zahl oder den Abstand gemeinsam, also führt kein Zug von einem zum anderen.
course-wythoff-ask-6 = Jetzt die ganze Partie, und diesmal halte ich dich bei Fehlern nicht auf. Achte auf den Abstand.
course-wythoff-tell-6 = Die kleinere Reihe eines Paars ist sein Abstand multipliziert mit dem **Goldenen Schnitt**, 1,618…, und abgerundet: Der Abstand 5 ergibt 8-13.
