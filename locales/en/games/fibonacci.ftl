word-fibonacci = fibonacci, Fibonacci Nim

preset-fibonacci = Fibonacci Nim

fibonacci-size-needed = Fibonacci Nim has one row of 2 to 1,000 matches, as in `fibonacci 20`.
fibonacci-not-all = The first move may not take all the matches.
fibonacci-too-many = The limit is { $most }, twice the last take.

# Both titles can be typed back.
fibonacci-title = Fibonacci Nim { $size }
fibonacci-random-title = Random Fibonacci Nim
fibonacci-random-rule = One row, drawn afresh, with two moves made. Take at most twice what was just taken.
fibonacci-rule = Take turns removing matches: at first any number but all, then at most twice what was just taken.
fibonacci-brief = up to twice the last take
fibonacci-limit = The next take is at most **{ $most }**.

## $sum is such as "20 = 13 + 5 + 2", or a single Fibonacci number.

fibonacci-nudge = A big take allows a big reply. Work backwards: which small rows would you hate to face?
fibonacci-split = { $misere ->
        [yes] Set the last match aside, and split the rest into Fibonacci numbers (1, 2, 3, 5, 8, 13…), always the largest that fits: **{ $sum }**.
       *[no] Split the row into Fibonacci numbers (1, 2, 3, 5, 8, 13…), always the largest that fits: **{ $sum }**.
    }
fibonacci-smallest-wins = The player to move wins exactly when they may take the smallest part.
fibonacci-within-reach = With a limit of { $most }, they may.
fibonacci-out-of-reach = With a limit of { $most }, the { $part } is out of reach.
fibonacci-leaves = { $misere ->
        [yes] Besides the last match it leaves { $sum }, and a limit of { $most } keeps the smallest Fibonacci part, { $part }, out of reach.
       *[no] It leaves { $sum }, and a limit of { $most } keeps the smallest Fibonacci part, { $part }, out of reach.
    }

## The course. Each lesson asks before its first move, and tells once it is passed.

word-course-fibonacci = fibonacci, Fibonacci Nim
course-fibonacci-title = Fibonacci Nim
course-fibonacci-ask-1 = We start at the end of a game, and I have just taken 2. Can you win at once?
course-fibonacci-tell-1 = Whoever takes a third of the row or more lets the other side take the rest.
course-fibonacci-ask-2 = A first move may not take all. What can you take so that I can't finish?
course-fibonacci-tell-2 = Leaving **3** wins, as long as I may not take all 3.
course-fibonacci-ask-3 = Seven matches. Which larger row would I hate to face?
course-fibonacci-tell-3 = Leaving **5** wins too. The rows to leave are 3, 5, 8, 13: the Fibonacci numbers, each the sum of the two before.
course-fibonacci-ask-4 = Taking 4 would leave 8, but then I could take all 8. How can you win the race for those 4 in smaller steps?
course-fibonacci-tell-4 = 12 is 8 + 3 + 1. Split the row into Fibonacci numbers, always the largest that fits, and **take the smallest part**.
course-fibonacci-ask-5 = Now the whole game, and this time I won't stop you if you slip. How does 20 split?
course-fibonacci-not-whole = 7 is no Fibonacci number, so it has to be split too.
course-fibonacci-not-largest = The largest that fits comes first, and 13 fits.
course-fibonacci-tell-5 = 20 is 13 + 5 + 2. Each part is more than twice the next, so once you take the smallest, I can never take a whole one.
