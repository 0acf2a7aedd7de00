word-chomp = chomp
word-ask-chomp = Schokolade, Schokoladenspiel, Schokospiel, Schoko
word-chomp-by = mal
word-chomp-column = Spalte, Spalten
word-chomp-corner = Ecke
word-chomp-poison = Gift, vergifteten, giftigen, Giftstück, Totenkopf
word-chomp-below = unter, unterm, unterhalb
word-chomp-beside = neben, rechts vom, rechts von
word-move-bite = beiß, beiße, esse, abbeißen
word-chomp-square = feld, stück, stueck, bei, bei Feld, in
word-chomp-off = ab, abbeißen

preset-chomp = Chomp

chomp-size-needed = Gib die Reihen und Spalten der Tafel an, etwa `chomp 4x7`.
chomp-size-limit = Eine Tafel hat 1 bis 10 Reihen und 1 bis 10 Spalten.
chomp-only-poison = Eine Tafel braucht mehr als ihr vergiftetes Feld.
chomp-poisoned = Feld a1 ist vergiftet, und niemand darf es abbeißen.
chomp-off-the-bar = Die Tafel geht von a1 bis { $last }.
chomp-eaten = Feld { $square } ist schon gegessen.
chomp-name-a-square = Nenne ein Feld mit Buchstabe und Zahl, etwa { $example }.
chomp-typed = beiß { $square }

chomp-title = Chomp { $rows }×{ $columns }
chomp-random-title = Zufalls-Chomp
chomp-random-rule = Eine zweimal angebissene Tafel, neu ausgelost. Man beißt ein Feld ab, samt allem rechts davon und darunter.
chomp-rule = Abwechselnd beißt man ein Feld der Tafel ab, samt allem rechts davon und darunter.
chomp-brief = beiß ab, samt rechts und unten
chomp-goal = { $misere ->
        [yes] Das vergiftete Feld darf niemand abbeißen, und wer das letzte andere Feld nimmt, **verliert**.
       *[no] Wer nur noch das vergiftete Feld vor sich hat, verliert.
    }
chomp-small-print = Das vergiftete Feld ist a1, und der letzte Biss ist markiert.
chomp-left = { $count ->
        [one] **{ $count } Feld** und das vergiftete Feld.
       *[other] **{ $count } Felder** und das vergiftete Feld.
    }
chomp-about-parts = Jede nennt ab Reihe 1 die übrigen Felder jeder Reihe, das vergiftete mitgezählt.
chomp-told = { $role ->
        [bot] Ich beiße { $square } ab.
        [you] Du beißt { $square } ab.
       *[member] { $name } beißt { $square } ab.
    }
chomp-choices = jedes übrige Feld außer a1
chomp-label = { $count ->
        [one] Beiß { $square } ab ({ $count } Feld)
       *[other] Beiß { $square } ab ({ $count } Felder)
    }
chomp-end = { $misere ->
        [yes] Das war der letzte Biss, und der verliert bei Misère.
       *[no] Nur das vergiftete Feld ist übrig.
    }

chomp-nudge = Denk vom Ende her: Welche kleinen Formen hättest du ungern vor dir?
chomp-nudge-plan = Suche eine einfache Form, in der du auf jeden Biss eine Antwort hast.
chomp-equal-arms = ein L mit zwei gleich langen Armen
chomp-two-rows = zwei Reihen, die erste um ein Feld länger
chomp-two-columns = zwei Spalten, die erste um ein Feld länger
chomp-three-rows = drei Reihen aus n + 2, n und 2 Feldern
chomp-three-columns = drei Spalten aus n + 2, n und 2 Feldern
chomp-plan-wins = Es gewinnt, wer diese Form übrig lässt: **{ $shape }**.
chomp-leaves = Das lässt diese Form übrig: { $shape }.
chomp-copy = Jeden Biss in den einen Arm kann man dann im anderen nachmachen.
chomp-copy-misere = Wie bei zwei gleichen Reihen im Misère-Nim macht man dann jeden Biss nach, bis man nur ein Feld neben dem vergifteten übrig lassen kann.
chomp-restore = Nach jedem Biss lässt sich diese Form wiederherstellen.
chomp-restore-or-simplify = Nach jedem Biss lässt sich diese Form oder eine einfachere Gewinnform herstellen.
chomp-is-so-already = Die Tafel hat diese Form schon.
chomp-one-bite-away = Ein Biss genügt dafür.
chomp-stolen-move = Wer zuerst in ein Rechteck beißt, kann gewinnen: Gäbe es auf den Biss in die äußerste Ecke eine Gewinnantwort, könnte man diese gleich selbst spielen. Einen Zug nennt dieser Beweis nicht.

## The course.

word-course-chomp = chomp
course-chomp-title = Chomp
course-chomp-ask-1 = Ein Biss nimmt ein Feld samt allem rechts davon und darunter. Wir fangen am Ende einer Partie an. Kannst du mir nur das vergiftete Feld übrig lassen?
course-chomp-tell-1 = Wer eine einzelne Reihe oder Spalte vor sich hat, gewinnt sofort.
course-chomp-ask-2 = Lass mir also keine übrig. Welcher Biss zwingt mich, dir eine zu lassen?
course-chomp-tell-2 = Wer dieses kleine L übrig lässt, gewinnt: Ich beiße einen Arm ab und du den anderen.
course-chomp-ask-3 = Ein größeres Quadrat. Kannst du eine Form übrig lassen, in der du meine Züge nachmachen kannst?
course-chomp-tell-3 = Lass ein **L mit zwei gleich langen Armen** übrig und mach jeden meiner Bisse im anderen Arm nach.
course-chomp-ask-4 = Zwei lange Reihen, und ein L hätte ungleiche Arme. Welche Eigenschaft des kleinen L könntest du sonst noch bewahren?
course-chomp-tell-4 = Lass **die erste Reihe um ein Feld länger** und stell das nach jedem Biss wieder her. Das klappt auch mit zwei Spalten.
course-chomp-ask-5 = Eine angeknabberte Tafel. Kannst du daraus eine Form machen, die du kennst?
course-chomp-tell-5 = Noch eine Form gewinnt für den, der sie übrig lässt: **unten 2, darüber zwei Reihen, von denen die erste um 2 länger ist**. Gleiche einen Biss in einer langen Reihe in der anderen aus. Geht das nicht mehr, sind ein L, zwei Reihen oder zwei Spalten einen Biss entfernt.
course-chomp-ask-6 = Jetzt eine ganze Tafel, und diesmal halte ich dich bei Fehlern nicht auf. Welcher Biss lässt eine Form übrig, die du kennst?
course-chomp-tell-6 = Wer anfängt, kann auf **jeder** Tafel gewinnen: Gäbe es auf den Biss in die äußerste Ecke eine Gewinnantwort, könnte man gleich mit ihr beginnen. Aber der Beweis nennt keinen Biss, und für 4×7 kenne ich keine andere Methode, als alles durchzuprobieren. Darum endet dieser Kurs bei 3×4.
