## keys GAME

explore-heading = **Key positions of { $title }**
explore-meaning = Stopping somewhere wins if whoever has just moved then wins with best play.
explore-always = **Always** wins: { $numbers }
explore-sometimes = **Sometimes** wins, depending on the way there: { $numbers }
explore-never = **Never** wins: { $numbers }
explore-test-one = To see where one fails: { $command }
button-test = Test { $number }

# $pairs are the sizes of two rows, as in "(1, 2), (3, 5)".
explore-pairs = Stopping wins at these sizes: { $pairs }
explore-no-pairs = No stop from here on wins.
explore-picture-legend = In the picture they are gold, with row 1 across and row 2 up.
explore-grid-legend = In the grid they are { $sign }, with row 1 across and row 2 up.
# The picture's alt text, which goes on with explore-pairs.
explore-picture = A grid of row 1 from 0 to { $first } across and row 2 from 0 to { $second } up, with the key positions in gold.

explore-aims = Small ones to aim for: { $positions }
explore-no-aims = I found no small one to aim for before the end of the game.

explore-values = **Grundy values**, by size from 0. A row plays like a Nim row as large as its value.
explore-period = From size { $start } on they provably repeat, with period **{ $length }**: { $cycle }
explore-no-period = The sizes up to { $limit } prove no period.
explore-amounts-are-cut = A longer row would allow more amounts of this kind ({ $amounts }), so a pattern here need not last.

## keys GAME at N

explore-guess = **{ $title }**: does stopping at **{ $number }** always win?
explore-condition = This counts only positions with **{ $cards }** left.
explore-left-out = { $count ->
        [0] It misses none that wins.
        [one] It misses 1 that also wins.
       *[other] It misses { $count } that also win.
    }
explore-mend = Mend the guess, as in { $command }.
button-mend = Only if { $condition }
explore-holds = { $positions ->
        [1] **Yes.** It holds in the only such position.
       *[other] **Yes.** It holds in all { $positions } positions.
    }
explore-partly-holds = **No.** It holds in { $wins } of { $positions } positions.
explore-never-holds = { $positions ->
        [1] **No.** It fails in the only such position.
       *[other] **No.** It fails in all { $positions } positions.
    }
explore-refutation = A shortest game that refutes it: { $record }
# A sentence about "it", the move, follows.
explore-reply = There the other side wins by taking { $taken }.
explore-ends-the-game = That ends the game, and the last move loses in misère.
explore-play-it-out = Play it out: { $command }
# Both play the refuting position against the bot: as the other side, and as the one that stopped.
button-refute = Play the refutation
button-defend = Try to defend it

## list

explore-list-best = { $single ->
        [yes] If whoever stands to win makes only winning moves, **{ $title }** can be played in **{ $ways } way**.
       *[no] If whoever stands to win makes only winning moves, **{ $title }** can be played in **{ $ways } ways**.
    }
explore-list-attached = They are all in the attached file.
explore-list-cut = The list stops after the first { $written }. On a command line, `nimbot list` writes them all.

## Questions that get no answer.

explore-too-large = This game is too large to explore: it needs more than { $positions } positions or { $steps } steps; try a smaller one or a later position.
explore-too-many-games = This game has more than { $games } ways to play, which is too many to list; try a smaller one or a later position.
explore-no-number = `at` needs a game with one number, such as a deck's total or a single row.
explore-unreachable = No move from here on can stop at { $number }.
explore-condition-unmet = No game stops at { $number } with those cards left.
