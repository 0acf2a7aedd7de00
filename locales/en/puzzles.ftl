daily-done = You have finished today's ladder.
rung-task = { $is_first ->
        [yes] **Rung { $number } of { $rungs }.** Exactly one move wins, and you have one try.
       *[no] **Rung { $number } of { $rungs }.** Which move wins?
    }
daily-secret = The secret of { $title }, on the top rung:
streak-of-a-week = A whole week!
streak-of-a-month = A whole month!
streak-of-a-hundred = A hundred days!
daily-streak = Daily streak: **{ $days } { $days ->
        [one] day
       *[other] days
    }** (best { $best }).
daily-next = The next one comes { $when }.
daily-post-heading = Daily puzzle { $number }
daily-post-task = Five positions, one try each. Only you see your board.
daily-post-yesterday = Yesterday { $count } climbed. Right on each rung: **{ $right }**
daily-post-winners = Best last week, with { $points } { $points ->
        [one] point
       *[other] points
    }: { $names }
daily-shared = { $member } got **{ $right } of { $rungs }** in today's daily puzzle.
button-share = Share
refusal-nothing-to-share = Finish today's ladder first, and then you can share it.
refusal-ladder-closed = That ladder closed at the end of its day. Today's is open.
refusal-daily-unsolved = That would give today's puzzle away, so finish its five positions first.
refusal-no-hint-for-one-try = There are no hints here. You have one try, and then I show the answer.
refusal-daily-is-secret = That would give today's puzzle away, so I keep it out of the channel. Ask me in a direct message.
refusal-daily-cannot-be-set = That is today's puzzle, which everyone solves in private. Choose another game.

heading-rush = **Puzzle rush** · solved { $solved }, missed { $misses } of { $most } · { $title } · { $member }
rush-task = Find the winning move.
rush-right = **Right.**
# $taken is what the winning move takes, and $why a sentence.
rush-missed = **Missed.** The winning move was to take { $taken }. { $why }
rush-over = The rush is over, with **{ $solved }** solved.
rush-best = Your best is { $best }.
rush-again = Go again with { $rush }.
button-leaderboard = Leaderboard
refusal-not-in-a-rush = There is no help during a rush.
leaderboard-streak = { $days } { $days ->
        [one] day
       *[other] days
    }
stats-weeks-won = Weeks won: **{ $weeks_won }**
stats-arenas-won = Arenas won: **{ $arenas_won }**
