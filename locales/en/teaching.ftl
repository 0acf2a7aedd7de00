assignment-heading = **Assignment** · beat me at **{ $title }** ({ $level })
assignment-winning-side = You get the side that can win.
assignment-first = You move first.
assignment-second = You move second.
assignment-private = Try as often as you like: only you see your board, and admins see your results.
button-try-assignment = Try it
refusal-assignment-gone = That assignment has expired.

report-heading = { $server ->
        [yes] **Report on this server**
       *[no] **Report on this channel**
    } · { $days ->
        [one] the last day
       *[other] the last { $days } days
    }
report-empty = Nobody has finished a game, lesson or puzzle in that time.
report-players = **Who has played** (members: { $count }, games: { $games }): { $names }
report-beat-perfect = **Who has beaten perfect unaided**
report-nobody-beat-perfect = Nobody has beaten perfect unaided yet.
report-winners = { $title } ({ $count }): { $names }
report-stumbles = **Where most wins were thrown away**
report-stumble = { $title }: { $times ->
        [one] once
       *[other] { $times } times
    }, by { $members } { $members ->
        [one] member
       *[other] members
    }.
refusal-report-too-large = A report covers at most { $limit } games. Choose fewer days, one channel or one game.

reset-ratings-of-member = This clears the rating of { $member } in this server, and cannot be undone.
reset-ratings-of-server = This clears every rating in this server, and cannot be undone.
refusal-may-not-reset-ratings = Resetting ratings needs the Manage Server permission.
button-confirm-reset = Yes, reset
reset-ratings-done = Done. The next rated match starts from 1500.
