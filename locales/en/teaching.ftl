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
assignment-changed = This task has changed. Any tries so far still count.
assignment-withdrawn = **{ $title }** has been withdrawn, and no longer counts.
assignment-preview = This is a preview: your own tries are in no list.
button-withdrawn = Withdrawn
button-withdraw = Withdraw
button-confirm-withdraw = Yes, withdraw it
confirm-withdraw = Withdraw **{ $title }**? It leaves every list and total for good. Pupils whose marks go with it: { $count }.
confirm-withdraw-or-change = To change only its due date or level, assign it again under the same name.
refusal-task-withdrawn = That task has been withdrawn, and no longer counts.
refusal-task-names-no-game = A new task needs a game or a course. To change an open one, give its name as { $tasks } has it.
refusal-task-cannot-be-won = Nobody could win that: { $first ->
        [yes] whoever moves first can force a win
       *[no] whoever moves second can force a win
    }, and at that level I always do. Give pupils that `side`.
refusal-task-has-been-tried = A task of that name has been tried, so only its due date and level can change. Choose another name, or withdraw it in { $tasks }.
refusal-too-many-tasks = A class has at most { $limit } tasks in a year. Withdraw one in { $tasks }.
refusal-try-is-over = That try at **{ $title }** is over. You can begin another.
refusal-lesson-is-over = That lesson is over. The course goes on from where you were.
refusal-manager-is-no-pupil = You manage this class, so you are never counted in it.
button-try-assignment = Try it
refusal-assignment-gone = That assignment has expired.
refusal-due-out-of-range = A due date has to be in the future, and within a year of when the task is set.
unclear-name-too-long = A name has at most { $limit } characters.
unclear-course-with-terms = Assign either a game or a course. A course has no level and no side.
button-progress = Progress
progress-done-by = { $done } of { $pupils } done
progress-no-pupils = The class has no pupils yet.
progress-stuck = Stuck
progress-aided = Done with help
progress-unaided = Done with no hint, undo or retry
progress-at-try = try { $number }
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 try
       *[other] { $count } tries
    }
progress-lessons = { $passed } of { $lessons } lessons
progress-untried = You have not tried it yet.
progress-own-open = Not done yet
# These five fill the markbook's cells.
mark-done = done
mark-with-help = with help
mark-late = late
mark-tried = tried
mark-not-started = not started
tasks-heading = Your tasks
task-due = due { $when }
task-overdue = overdue
button-task = Task { $number }
tasks-of-class = The class's tasks
tasks-none = This class has no tasks. Set one with { $assign }.
menu-tasks = Open a task
button-newer = Newer
button-older = Older
class-heading = The class · { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-added = **{ $name }** is now in the class.
class-removed = **{ $name }** is no longer counted. Adding them again brings their marks back.
class-others = Not counted: { $names }
class-how = Whoever has played, voted or tried here in the past year is a pupil, unless they manage the channel. Change that with `add` and `remove`.

report-heading = { $server ->
        [yes] **This server**
       *[no] **This class**
    }
report-days = { $days ->
        [one] the last day
       *[other] the last { $days } days
    }
report-tasks = { $count ->
        [one] 1 task
       *[other] { $count } tasks
    }
report-games-kept-for = Games go back only { $days ->
        [one] a day
       *[other] { $days } days
    }.
report-tasks-kept-for = Tasks go back only a year.
report-empty = Nobody has played a game, lesson or puzzle in that time.
report-stuck = Stuck ({ $count }): { $names }
report-stuck-in-lesson = They stop most often at lesson { $number }.
report-earlier-tasks = Earlier tasks: { $count }. `days:365` adds them.
report-more-in-files = The workbook has { $count } more.
# In a file's name.
report-file-of-server = classes
report-class = { $name } · pupils: { $pupils }, games: { $games }
report-not-started = Not started ({ $count }): { $names }
report-commonest = Commonest mistake: { $wrong_move }
# $taken is the object of "take", and $table a sentence on the position.
report-wrong-move = taking { $taken } ({ $times ->
        [one] once
       *[other] { $times } times
    }). { $table }
report-players = **{ $count } of { $pupils } have played** (games: { $games }): { $names }
report-stumbles = **The commonest mistakes**
refusal-report-too-large = A report covers at most { $games } games and { $marks } marks. Choose fewer days, one class or one game.

sheet-name = Name
sheet-id = Discord id
# These two name the workbook's sheets, in at most 31 characters.
sheet-markbook = Markbook
sheet-figures = Games
sheet-class = Class
sheet-zone = Time zone
sheet-due = Due ({ $zone })
sheet-total-done = Done in all
sheet-total-with-help = Of those, with help
sheet-total-late = Of those, late
sheet-key = "With help" means a hint, an undo or a retry in the game that was won. Help from elsewhere cannot be seen.
sheet-tasks-done = Tasks done
sheet-tries = Tries begun
sheet-games = Games
sheet-wins = Wins
sheet-unaided-wins = Wins with no hint, undo or retry
sheet-winning-positions = Winning positions
sheet-wins-thrown-away = Wins thrown away
sheet-lessons = Lessons passed
sheet-puzzles = Puzzles solved
sheet-last-played = Last played

reset-ratings-of-member = This clears the rating of { $member } in this server, and cannot be undone.
reset-ratings-of-server = This clears every rating in this server, and cannot be undone.
refusal-may-not-reset-ratings = Resetting ratings needs the Manage Server permission.
button-confirm-reset = Yes, reset
reset-ratings-done = Done. The next rated match starts from 1500.
