word-fibonacci = fibonacci

preset-fibonacci = Fibonacci-Nim

fibonacci-size-needed = Fibonacci-Nim hat eine Reihe mit 2 bis 1000 Streichhölzern, etwa `fibonacci 20`.
fibonacci-not-all = Im ersten Zug darf man nicht alle Streichhölzer nehmen.
fibonacci-too-many = Die Grenze ist { $most }, das Doppelte des letzten Zugs.

fibonacci-title = Fibonacci-Nim { $size }
fibonacci-random-title = Zufalls-Fibonacci-Nim
fibonacci-random-rule = Eine Reihe, neu ausgelost, nach zwei Zügen. Man nimmt höchstens doppelt so viele, wie gerade genommen wurden.
fibonacci-rule = Abwechselnd nimmt man Streichhölzer: zuerst beliebig viele, nur nicht alle, dann höchstens doppelt so viele, wie gerade genommen wurden.
fibonacci-brief = bis zum Doppelten des letzten Zugs
fibonacci-limit = Als Nächstes darf man höchstens **{ $most }** nehmen.

fibonacci-nudge = Wer viel nimmt, erlaubt eine große Antwort. Denk vom Ende her: Welche kleinen Reihen hättest du ungern vor dir?
fibonacci-split = { $misere ->
        [yes] Leg das letzte Streichholz beiseite und zerlege den Rest in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 …), immer mit der größten, die passt: **{ $sum }**.
       *[no] Zerlege die Reihe in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 …), immer mit der größten, die passt: **{ $sum }**.
    }
fibonacci-smallest-wins = Die Seite am Zug gewinnt genau dann, wenn sie den kleinsten Teil nehmen darf.
fibonacci-within-reach = Bei der Grenze { $most } darf sie das.
fibonacci-out-of-reach = Bei der Grenze { $most } ist die { $part } außer Reichweite.
fibonacci-leaves = { $misere ->
        [yes] Neben dem letzten Streichholz lässt das { $sum } übrig, und bei der Grenze { $most } ist der kleinste Fibonacci-Teil, die { $part }, außer Reichweite.
       *[no] Das lässt { $sum } übrig, und bei der Grenze { $most } ist der kleinste Fibonacci-Teil, die { $part }, außer Reichweite.
    }

## The course.

word-course-fibonacci = fibonacci
course-fibonacci-title = Fibonacci-Nim
course-fibonacci-ask-1 = Du darfst höchstens doppelt so viele nehmen, wie gerade genommen wurden. Wir fangen am Ende einer Partie an, und ich habe 2 genommen. Kannst du sofort gewinnen?
course-fibonacci-tell-1 = Wer ein Drittel der Reihe oder mehr nimmt, überlässt der Gegenseite den ganzen Rest.
course-fibonacci-ask-2 = Im ersten Zug darf man nicht alle nehmen. Was kannst du nehmen, damit ich nicht abräumen kann?
course-fibonacci-tell-2 = Lässt du **3** übrig, gewinnst du, solange ich nicht alle 3 nehmen darf.
course-fibonacci-ask-3 = Sieben Streichhölzer. Welche größere Reihe hätte ich ungern vor mir?
course-fibonacci-tell-3 = Auch **5** übrig zu lassen gewinnt. Die guten Reste sind 3, 5, 8, 13: die Fibonacci-Zahlen, jede die Summe der beiden davor.
course-fibonacci-ask-4 = Nähmst du 4, blieben 8, aber dann dürfte ich alle 8 nehmen. Wie gewinnst du das Rennen um diese 4 in kleineren Schritten?
course-fibonacci-tell-4 = 12 ist 8 + 3 + 1. Zerlege die Reihe in Fibonacci-Zahlen, immer mit der größten, die passt, und **nimm den kleinsten Teil**.
course-fibonacci-ask-5 = Jetzt die ganze Partie, und diesmal halte ich dich bei Fehlern nicht auf. Wie zerlegst du die 20?
course-fibonacci-not-whole = 7 ist keine Fibonacci-Zahl und muss auch zerlegt werden.
course-fibonacci-not-largest = Zuerst kommt die größte, die passt, und 13 passt.
course-fibonacci-tell-5 = 20 ist 13 + 5 + 2. Jeder Teil ist mehr als doppelt so groß wie der nächste. Nimmst du den kleinsten, kann ich also nie einen ganzen Teil nehmen.
