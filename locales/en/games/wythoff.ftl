word-wythoff = wythoff, Wythoff's game, Wythoff's
# As in "take 3 from each row".
word-move-each = each, both of the, each of the, top and bottom, each side, each row, of each one, from each one, off each one

preset-wythoff = Wythoff's game
preset-wythoff-names = Wythoff's, Wythoff Nim, Wythoff's Nim

wythoff-rows-needed = Wythoff's game has two rows, as in `wythoff 9 14`.
# $one and $both are moves to type.
wythoff-where-from = Say where to take from, as in { $one } or { $both }.
# A move to type.
wythoff-typed-both = take { $amount } from both

# Both titles can be typed back.
wythoff-title = Wythoff { $first } { $second }
wythoff-random-title = Random Wythoff
wythoff-random-rule = Two rows, drawn afresh. Take any number from one, or the same number from both.
wythoff-rule = Take any number from one row, or equally from both.
wythoff-brief = one row, or both alike
wythoff-taken-from-both = { $amount } from both rows
wythoff-choices = { $most ->
        [1] any number from one row, or 1 from both
       *[other] any number from one row, or up to { $most } from both
    }
wythoff-both-rows = Both rows
wythoff-label-both = Both rows: take { $amount }

## A pair is the sizes of the two rows, such as "3-5".

wythoff-nudge = Work backwards: which small pairs of rows would you hate to face?
wythoff-pairs-win = Whoever leaves a key pair, either way round, wins: { $pairs }.
wythoff-pattern = { $misere ->
        [yes] After the first two, each starts with the smallest number not yet used, and has a gap 1 wider than the last.
       *[no] Each starts with the smallest number not yet used, and has a gap 1 wider than the last.
    }
wythoff-can-reach-one = From { $pair }, one is within reach.
wythoff-is-on-one = { $pair } is one already.
wythoff-leaves = It leaves { $pair }, a key pair, and no move leads from one key pair to another.
wythoff-golden-ratio = To read on: the gap ({ $gap }) times the golden ratio, 1.618…, rounds down to the smaller row ({ $smaller }).

## The course. Each lesson asks before its first move, and tells once it is passed.

word-course-wythoff = wythoff, Wythoff's game, Wythoff's
course-wythoff-title = Wythoff's game
course-wythoff-ask-1 = We start at the end of a game. Can you win at once?
course-wythoff-tell-1 = Equal rows are safe to leave in Nim, but here they lose at once. So does a single row.
course-wythoff-ask-2 = What can you leave so that my every move gives you equal rows or a single row?
course-wythoff-tell-2 = Leaving **1-2** wins. It is the first key pair.
course-wythoff-ask-3 = What can you leave to give me the same problem?
course-wythoff-tell-3 = Taking from both keeps the gap. So larger rows with a gap of 1, or with a row of 1 or 2, can be cut to 1-2.
course-wythoff-ask-4 = Now 1-2 is out of reach. What can you leave so that I can't reach it either?
course-wythoff-tell-4 = **3-5** is the next key pair: the smallest number not yet used, and the next gap.
course-wythoff-ask-5 = 1-2, 3-5: which pair comes next, and how do you get there?
course-wythoff-tell-5 = The pairs go on **4-7, 6-10, 8-13**. No two share a number or a gap, so no move leads from one to another.
course-wythoff-ask-6 = Now the whole game, and this time I won't stop you if you slip. Look at the gap.
course-wythoff-tell-6 = A pair's smaller row is its gap times the **golden ratio**, 1.618…, rounded down: a gap of 5 gives 8-13.
