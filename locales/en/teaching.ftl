assignment-heading = Assignment
assignment-goal = Beat me at **{ $title }** ({ $level }).
assignment-course = Pass the { $lessons } lessons of the course **{ $title }**.
assignment-course-title = Course: { $title }
assignment-due = Due { $when }
assignment-done = You have done the assignment.
assignment-winning-side = You get the side that can win.
assignment-first = You move first.
assignment-second = You move second.
assignment-private = Try as often as you like: only you see your board, and admins see your results.
button-try-assignment = Try it
refusal-assignment-gone = That assignment has expired.
refusal-due-out-of-range = A due date has to be in the future, and within a year.
unclear-name-too-long = A name has at most { $limit } characters.
unclear-course-with-terms = Assign either a game or a course. A course has no level and no side.
button-progress = Progress
progress-nobody = Nobody has tried it yet.
progress-open = Not done yet
progress-aided = Done, with help
progress-unaided = Done unaided
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 try
       *[other] { $count } tries
    }
progress-lessons = { $passed } of { $lessons } lessons
progress-late = late
progress-untried = You have not tried it yet.
progress-own-open = Not done yet ({ $details }).
progress-own-done = { $unaided ->
        [yes] Done unaided ({ $details }).
       *[no] Done, with help ({ $details }).
    }
tasks-heading = Your tasks
task-due = due { $when }
task-overdue = overdue
button-task = Task { $number }

report-heading = { $server ->
        [yes] **Report on this server**
       *[no] **Report on this channel**
    } · { $days ->
        [one] the last day
       *[other] the last { $days } days
    }
report-empty = Nobody has played a game, lesson or puzzle in that time.
report-task = **{ $title }** · done by { $done } of { $pupils }
report-done = Done ({ $unaided } unaided): { $names }
report-stuck = Stuck ({ $count }): { $names }
report-stuck-at = They go wrong most often here: { $table }
report-stuck-in-lesson = They stop most often at lesson { $number }.
report-earlier-tasks = Earlier tasks, in the workbook: { $count }.
report-players = **Who has played** (members: { $count }, games: { $games }): { $names }
report-beat-perfect = **Who has beaten perfect unaided**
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

# The workbook. The first two name its sheets, in at most 31 characters.
sheet-pupils = Pupils
sheet-tasks = Tasks
sheet-name = Name
sheet-id = Discord id
sheet-tasks-done = Tasks done
sheet-tries = Tries
sheet-games = Games
sheet-wins = Wins
sheet-unaided-wins = Unaided wins
sheet-winning-positions = Winning positions
sheet-wins-thrown-away = Wins thrown away
sheet-lessons = Lessons passed
sheet-puzzles = Puzzles solved
sheet-last-played = Last played (UTC)
sheet-done = Done (UTC)
sheet-unaided = Unaided
sheet-late = Late

reset-ratings-of-member = This clears the rating of { $member } in this server, and cannot be undone.
reset-ratings-of-server = This clears every rating in this server, and cannot be undone.
refusal-may-not-reset-ratings = Resetting ratings needs the Manage Server permission.
button-confirm-reset = Yes, reset
reset-ratings-done = Done. The next rated match starts from 1500.
