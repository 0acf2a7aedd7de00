## Hints. $play is a move to type, while $tried, $reply and $taken are what a move takes.

hint = **Hint { $step } of { $steps }**: { $body }
hint-for-member = **Hint { $step } of { $steps }** for { $name }: { $body }
hint-any-move = You can win from here, with any move.
hint-some-moves = You can win from here, with { $winning } of your { $legal } moves.
hint-move = Play { $play }.
hint-move-to-tap = Take **{ $taken }**.
solution-heading = The solution
hint-best-try = { $wrong ->
        [0] Against best play, this position is lost. Your best try is { $play }.
       *[other] Against best play, this position is lost. Your best try is { $play }: { $wrong } of the { $replies } replies to it would hand you the win.
    }
hint-what-beats = After { $play }, the reply to fear is taking { $reply }.
hint-last-move-loses = Even { $play } is the last move, which loses.

outlook = { $role ->
        [bot] With best play from here, **I win**.
        [you] With best play from here, **you win**.
       *[member] With best play from here, **{ $name } wins**.
    }
outlook-is-a-hint = That counts as a hint.
analysis-is-a-hint = This counts as a hint in your unfinished game.
analysis-is-a-hint-elsewhere = This counts as a hint in your unfinished game in another channel.

refuted = If you take { $tried }, I take { $reply }.
refuted-last-move = If you take { $tried }, you have made the last move, and lose.
refuted-try-again = The table is as it was. Try another move.
refuted-try-or-hint = The table is as it was. Try another move, or ask for a hint with { $hint }.

## A lesson's question. $answers lists those to choose from.

prompt-answer = Your answer, { $name }?
prompt-answer-choices = Your answer, { $name }: { $answers }?
answer-right = Right: **{ $answer }**. Now find the move.
answer-show-me = Then show me!
answer-you-can = Oh yes: take { $taken }, and see.
answer-wrong = **{ $answer }**? No.
answer-try-again = The table is as it was. Try another answer.
answer-not-possible = That can't be it on this table. Is it { $answers }?

## solve

solve-over = { $misere ->
        [yes] This game is over: whoever moved last has lost.
       *[no] This game is over: whoever moved last has won.
    }
solve-verdict = { $wins ->
        [yes] With best play, the player to move **wins**.
       *[no] With best play, the player to move **loses**.
    }
solve-verdict-in = With best play, the player to move { $wins ->
        [yes] **wins**
       *[no] **loses**
    }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    } counting both sides.
solve-move = { $wins ->
        [yes] ✓ Taking { $taken } **wins**
       *[no] ✗ Taking { $taken } loses
    }
solve-move-in = { $wins ->
        [yes] ✓ Taking { $taken } **wins** in { $moves }
       *[no] ✗ Taking { $taken } loses in { $moves }
    }
solve-reply = (reply: { $taken })
solve-winning-moves = { $winning ->
        [0] All { $legal } moves lose.
       *[other] Winning moves, { $winning } of { $legal }: take { $named }.
    }
solve-why = **Why.** { $idea }
solve-so = So take { $taken }.

## count

# Always the subject of a sentence. $fresh is "no" where moves have been made already.
count-player = { $fresh ->
        [yes] { $first ->
            [yes] the first player
           *[no] the second player
        }
       *[no] { $first ->
            [yes] the player to move
           *[no] the other player
        }
    }
count-total = { $single ->
        [yes] **{ $title }** can be played in **{ $ways } way**.
       *[no] **{ $title }** can be played in **{ $ways } ways**.
    }
count-wins = Of those, { $mover } wins { $first } and { $other } { $second }.
# These two head the columns of a chart, so keep them short.
count-heading-moves = Moves
count-heading-ways = Ways
count-with-strategy = When { $favourite } follows a winning strategy, that leaves **{ $left }** of the { $ways }, and wins them all.
count-chance = A count is not a chance: if both move at random, { $mover } wins **{ $chance }** of the time.
button-list-all = List them all
button-list-best = List the best
button-keys = Key positions

## review

review-heading = **Review** · { $title }
review-kept = { $role ->
        [bot] I
       *[member] { $name }
    } kept { $kept } of { $chances } { $chances ->
        [one] winning position
       *[other] winning positions
    }.
review-faultless = No win was thrown away.
review-turning-point = The turning point
review-slip = A win thrown away
review-move = Move { $number }
review-end = The end
review-place = move { $number } of { $moves }
review-keeps-win = That keeps the win.
review-was-lost = Against best play, no move wins here.
review-legend = Who stood to win: { $first }, { $second }
review-legend-bot = me
menu-earlier-games = Earlier games
review-entry-won = Won
review-entry-lost = Lost
review-entry-void = Unfinished
review-entry-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
review-earlier = { $cut ->
        [yes] **Earlier wins thrown away.** These are the latest.
       *[no] **Earlier wins thrown away.**
    }
review-mistake = { $role ->
        [bot] On move { $number }, I took { $taken }, where taking { $instead } would have won.
       *[member] On move { $number }, { $name } took { $taken }, where taking { $instead } would have won.
    }
review-trap = Taking { $taken } looks right, but taking { $reply } beats it.
refuted-you-lose = From there you can't win.
solution-here = The winning move was to take **{ $taken }**.
solution-at-start = At the start, the key was to take **{ $taken }**.
start-on-losing-side = Against best play, this side must lose.
start-swap-by-typing = For the other, use { $play }.
start-ends-at-once = In misère, a single move decides this game.
review-win-left-unplayed = { $name } lost, but still stood to win when play stopped.
review-retry = { $role ->
        [bot] To try it from my side, use { $retry }.
       *[member] To try again from there, use { $retry }.
    }
review-play-from = To try it from there, use { $play }.
review-play-first-moves = To try it from there, play the record's first { $moves } moves.
