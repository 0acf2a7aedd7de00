word-rows = rows, row, piles, pile, heaps, heap, one row of
word-matches = matches, match, sticks
word-nim = nim
# Sets of amounts that have a name, as in "rows 20 take squares".
word-amounts-squares = squares, square, square numbers, a square
word-amounts-odd = odd, odds, odd numbers
word-amounts-even = even, evens, even numbers
word-amounts-powers = powers of two, powers of 2
word-amounts-primes = primes, prime, prime numbers, a prime
# Ends a title whose amounts are too many to show.
word-amounts-listed = listed amounts

# A built-in preset's title, and other names for it. Both can be typed.
preset-13 = 13 matches
preset-13-names = thirteen
preset-nim = Classic Nim
preset-nim-names = 3-4-5 Nim
preset-marienbad = Marienbad
preset-pearls = Pearls

rows-needed = Give the size of each row, as in `rows 3 4 5`.
rows-one-number-needed = `matches` takes one number, as in `matches 21`; several rows are `rows 3 4 5`.
rows-amounts-needed = List the amounts after `take`, as in `take 1-3`, `take 1,3,4` or `take squares`.
rows-too-many = A game can have at most 10 rows.
rows-size-limit = A row holds 1 to 1,000 matches.
rows-amount-limit = Amounts go from 1 to 1,000.

rows-numbered = { $count ->
        [1] There is only one row.
       *[other] The rows are numbered 1 to { $count }.
    }
rows-amount-not-allowed = That amount is not allowed.
rows-too-few = { $left ->
        [0] The row is empty.
        [one] The row has only { $left } match.
       *[other] The row has only { $left } matches.
    }
rows-too-few-in = { $left ->
        [0] Row { $row } is empty.
        [one] Row { $row } has only { $left } match.
       *[other] Row { $row } has only { $left } matches.
    }

rows-matches = { $count } { $count ->
        [one] match
       *[other] matches
    }
rows-figure = { $count } left
rows-title = Rows { $sizes }
rows-title-one = One row of { $size }
rows-title-amounts = { $table }, take { $amounts }
rows-random-title = Random rows
rows-random-rule = Three or four rows of 1 to 9 matches, drawn afresh. Take turns removing any number from one row. Whoever takes the last match wins, or in misère loses.
matches-random-title = Random matches
matches-random-rule = One row of 10 to 40 matches, drawn afresh. Take turns removing 1, 2 or 3. Whoever takes the last match wins, or in misère loses.
rows-rule-any = { $several ->
        [yes] Take any number of matches from one row.
       *[no] Take turns removing any number of matches.
    }
# For a part of a sum.
rows-brief = take { $amounts }
rows-brief-any = { $several ->
        [yes] take any from one row
       *[no] take any number
    }
rows-rule-one = { $several ->
        [yes] Take turns removing 1 match from one row.
       *[no] Take turns removing 1 match.
    }
rows-rule-amounts = { $several ->
        [yes] Take turns removing { $amounts } matches from one row.
       *[no] Take turns removing { $amounts } matches.
    }
rows-goal = { $misere ->
        [yes] Whoever takes the last match **loses**.
       *[no] Whoever takes the last match wins.
    }
# At the start of a line of the board, so keep it short.
rows-label = Row { $row }
rows-left = { $count ->
        [one] **{ $count } match** left.
       *[other] **{ $count } matches** left.
    }
rows-in-one-line = Rows **{ $sizes }**.
rows-all-empty = Every row is empty.
rows-about-parts = Each lists the rows that are not empty, in any order.
rows-taken-from = { $amount } from row { $row }
rows-choices = { $amounts } from one row
rows-choices-any = any number from one row
rows-label-take = Row { $row }: take { $amount }
rows-end-empty = { $misere ->
        [yes] That was the last match, which loses in misère.
       *[no] That was the last match.
    }
rows-end-stuck = { $misere ->
        [yes] Too few matches are left for another move, and the last move loses in misère.
       *[no] Too few matches are left for another move.
    }

## One row.

keys-nudge = Work backwards: what would you like to leave at the very end, and the turn before that?
keys-numbers-win = Whoever leaves a key number wins: { $keys }.
keys-round = They are { $round } apart, because any take and the reply to it can be made to add up to { $round }.
keys-row-is-on-one = The row has { $left }, which is a key number already.
keys-row-can-reach-one = The row has { $left }, so a key number is within reach.
keys-leaves = It leaves { $left }, a key number.
keys-leaves-with-round = It leaves { $left }, a key number: whoever leaves it can make each round add up to { $round }.

## Several rows. $sizes is "no" where rows count as something other than their sizes.

columns-nudge = Look for a balanced table, on which you have an answer to every move.
columns-rounds-cancel = Rounds of { $round } cancel out, so the rows count as { $values }.
columns-play-like = With these amounts, the rows play like ordinary Nim rows of { $values }.
columns-split = Split each row into ones, twos, fours and so on.
columns-rule = Whoever leaves **every column even** wins.
columns-rule-misere = { $sizes ->
        [yes] Whoever leaves **every column even** wins, as long as some row keeps 2 or more. Once none would, leave an odd number of single matches instead.
       *[no] Whoever leaves **every column even** wins, as long as some row counts as 2 or more. Once none would, leave an odd number of rows that count as 1 instead.
    }
# At the start of a line of the picture, so keep it short.
columns-how-many = Count
columns-tally = There are { $tally }.
columns-ones = { $count } { $count ->
        [one] one
       *[other] ones
    }
columns-twos = { $count } { $count ->
        [one] two
       *[other] twos
    }
columns-fours = { $count } { $count ->
        [one] four
       *[other] fours
    }
columns-eights = { $count } { $count ->
        [one] eight
       *[other] eights
    }
columns-heavier = { $count } of { $weight }
columns-name = { $weight }s
columns-answer = { $weight }s
columns-odd = The { $columns } are odd.
columns-rebuild = Take a row that is in the heaviest odd column, and rebuild it with each odd column changed.
pairs-rule = { $is_there ->
        [yes] Whoever leaves **the rows in equal pairs** wins, by copying each move in its twin. They are like that already.
       *[no] Whoever leaves **the rows in equal pairs** wins, by copying each move in its twin. One move gets there.
    }
pairs-left = It leaves the rows in equal pairs, so each move can be copied.
columns-all-even = All are even already, so any move makes one odd.
columns-left-even = It leaves every column even: { $tally }.
columns-nim-sum = To read on: the odd columns add up to what books call the nim-sum, so this move makes it 0.

singles-nudge = Work out who will be left with the last move.
singles-rule = { $sizes ->
        [yes] This is the misère ending: whoever leaves an **odd number of single matches** and nothing larger wins.
       *[no] This is the misère ending: whoever leaves an **odd number of rows that count as 1** and nothing larger wins.
    }
singles-now = { $sizes ->
        [yes] Single matches now number { $ones }.
       *[no] Rows that count as 1 now number { $ones }.
    }
singles-now-with-large = { $sizes ->
        [yes] Single matches now number { $ones }, and only row { $row } is larger.
       *[no] Rows that count as 1 now number { $ones }, and only row { $row } is larger.
    }
singles-left = { $sizes ->
        [yes] It leaves an odd number of single matches ({ $ones }), so whoever moves next also moves last.
       *[no] It leaves an odd number of rows that count as 1 ({ $ones }), so whoever moves next also moves last.
    }
