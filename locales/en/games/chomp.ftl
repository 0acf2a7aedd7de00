word-chomp = chomp
word-ask-chomp = chocolate, chocolate bar, the chocolate one, choc
# As in "chomp 4 by 7".
word-chomp-by = by
word-chomp-column = column, col, columns
word-chomp-corner = corner
word-chomp-poison = poison, poisoned, skull
word-chomp-below = below, under, underneath, beneath
word-chomp-beside = beside, next to, right of
word-move-bite = bite, eat, chomp, bite off
# Skipped before a square, as in "bite square d3".
word-chomp-square = square, at, piece, one
# Skipped after it.
word-chomp-off = off

preset-chomp = Chomp

chomp-size-needed = Give the bar's rows and columns, as in `chomp 4x7`.
chomp-size-limit = A bar has 1 to 10 rows and 1 to 10 columns.
chomp-only-poison = A bar needs more than its poisoned square.
chomp-poisoned = Square a1 is poisoned, and nobody may bite it.
chomp-off-the-bar = The bar goes from a1 to { $last }.
chomp-eaten = Square { $square } is already eaten.
chomp-name-a-square = Name a square by its letter and number, as in { $example }.
# A move to type.
chomp-typed = bite { $square }

# Both titles can be typed back.
chomp-title = Chomp { $rows }×{ $columns }
chomp-random-title = Random Chomp
chomp-random-rule = A bar with two bites gone, drawn afresh. Bite a square, with all to its right and below it.
chomp-rule = Take turns biting off a square, with all to its right and below it.
chomp-brief = bite, with all right and below
chomp-goal = { $misere ->
        [yes] Nobody may bite the poisoned square, and whoever takes the last other square **loses**.
       *[no] Whoever is left with the poisoned square loses.
    }
chomp-small-print = The poisoned square is a1, and the latest bite is marked.
chomp-left = { $count ->
        [one] **{ $count } square** and the poisoned square.
       *[other] **{ $count } squares** and the poisoned square.
    }
chomp-about-parts = Each lists the squares left in each row from row 1, counting the poisoned one.
chomp-told = { $role ->
        [bot] I bite { $square }.
        [you] You bite { $square }.
       *[member] { $name } bites { $square }.
    }
# As the object of "take".
chomp-choices = any square that is left, but not a1
chomp-label = { $count ->
        [one] Bite { $square } ({ $count } square)
       *[other] Bite { $square } ({ $count } squares)
    }
chomp-end = { $misere ->
        [yes] That was the last bite, which loses in misère.
       *[no] Only the poisoned square is left.
    }

chomp-nudge = Work backwards: which small shapes would you hate to face?
chomp-nudge-plan = Look for a simple shape in which you have an answer to every bite.
# Each $shape is one of these five, as the object of "leave".
chomp-equal-arms = an L with two equal arms
chomp-two-rows = two rows, the first longer by one square
chomp-two-columns = two columns, the first longer by one square
chomp-three-rows = three rows of n + 2, n and 2 squares
chomp-three-columns = three columns of n + 2, n and 2 squares
chomp-plan-wins = Whoever leaves **{ $shape }** wins.
chomp-leaves = It leaves { $shape }.
chomp-copy = Any bite in one arm can then be copied in the other.
chomp-copy-misere = As with two equal rows in misère Nim, each bite is then copied, until just one square can be left beside the poisoned one.
chomp-restore = After any bite, that shape can be made again.
chomp-restore-or-simplify = After any bite, that shape or a simpler winning one can be made.
chomp-is-so-already = The bar has that shape already.
chomp-one-bite-away = One bite gets there.
chomp-stolen-move = Whoever bites a rectangle first can win: if biting just the far corner had a winning answer, they could play that answer themselves. This proof names no move.

## The course. Each lesson asks before its first move, and tells once it is passed.

word-course-chomp = chomp
course-chomp-title = Chomp
course-chomp-ask-1 = We start at the end of a game. Can you leave me only the poisoned square?
course-chomp-tell-1 = Whoever faces a single row or column wins at once.
course-chomp-ask-2 = So don't leave me one. Which bite makes me leave one to you?
course-chomp-tell-2 = This small L wins for whoever leaves it: I bite one arm, and you bite the other.
course-chomp-ask-3 = A larger square. Can you leave a shape in which you can copy me?
course-chomp-tell-3 = Leave an **L with two equal arms**, and copy each of my bites in the other arm.
course-chomp-ask-4 = Two long rows, and an L would be uneven. What else did the small L have that you could keep up?
course-chomp-tell-4 = Leave **the first row longer by one square**, and make it so again after each bite. It works for two columns too.
course-chomp-ask-5 = A ragged bar. Can you turn it into a shape that you know?
course-chomp-tell-5 = One more shape wins for whoever leaves it: **a last row of 2, under two rows of which the first is 2 longer**. Match a bite in one long row in the other. Once you can't, an L, two rows or two columns are one bite away.
course-chomp-ask-6 = Now a whole bar, and this time I won't stop you if you slip. Which bite leaves a shape that you know?
course-chomp-tell-6 = The first player can win **every** bar: if biting just the far corner had a winning answer, they could play that answer first. But the proof names no bite, and for 4×7 I know no method short of trying every line. So this course ends on 3×4.
