daily-done = You have solved today's puzzle.
daily-streak = Daily streak: **{ $days } { $days ->
        [one] day
       *[other] days
    }** (best { $best }).
daily-solvers = { $count ->
        [one] { $count } player has solved it so far.
       *[other] { $count } players have solved it so far.
    }
daily-next = The next one comes { $when }.
daily-post-heading = Today's puzzle
daily-post-task = One position for everyone, and you can win it. Only you see your board.
daily-post-solvers = Yesterday's solvers ({ $count }): { $names }
button-share = Share
daily-shared-unaided = { $member } solved today's **daily puzzle** at the first try, with no hints.
# $help is such as "1 hint and 2 second attempts".
daily-shared-aided = { $member } solved today's **daily puzzle**, with { $help }.
refusal-nothing-to-share = Solve today's puzzle first, and then you can share it.
refusal-daily-unsolved = That would give today's puzzle away, so solve it yourself first. It has hints if you are stuck.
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
