## Why a game ended, and then who won.

result-resigned = { $role ->
        [you] You resigned.
       *[member] { $name } resigned.
    }
result-out-of-time = { $name } ran out of time.
result-left = The other player has left.
result-winner = { $role ->
        [bot] **I win.**
        [you] **You win**, { $name }!
       *[member] **{ $name } wins.**
    }
void-unstarted = Time ran out before both had moved, so the game is void.
result-void = No result
void-match = The match ended before both had moved, so it is void.
void-lapsed = Nobody moved for a day, so the game is void.
void-abandoned = Nobody moved for { $span }, so the game is void.
void-moderator = A moderator ended this game, so it is void.
void-private = A moderator ended the private game of { $member }, so it is void.

## Starting something new ends what a member was playing alone.

abandoned-game = That ends your unfinished game of **{ $title }**, which counts for nobody.
abandoned-lesson = That ends your unfinished lesson.
abandoned-way-back = { $learn } takes you back to it.
abandoned-puzzle = That ends your unfinished puzzle.
abandoned-try = That ends your unfinished try at an assignment, which still counts as a try.
abandoned-private = That ends your unfinished private game, which counts for nobody.
abandoned-by-member = That ends what { $member } was playing against me, which counts for nobody.

aid-used = { $role ->
        [you] You used { $help }.
       *[member] { $name } used { $help }.
    }
aid-hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
aid-undos = { $count } { $count ->
        [one] undo
       *[other] undos
    }
aid-attempts = { $count } { $count ->
        [one] second attempt
       *[other] second attempts
    }
aid-retry = a retry

result-score = Score: { $first } { $first_wins }, { $second } { $second_wins }.
result-match-won = { $winner } wins the match 2–0.
result-match-drawn = The match is drawn 1–1.
result-rating = { $member } is now rated **{ $rating }** ({ $change }).

## What to do next. Each argument is a command.

next-after-game = { $rematch } swaps sides, and { $review } shows where it turned.
next-after-match = { $rematch } asks for another match, and { $review } shows where this game turned.
next-after-hopeless = You never had a winning move: that side loses against best play.
next-other-side = Take the other side with { $rematch }.
next-learn = { $learn } teaches you how to win it.
button-learn-to-win = Learn to win
button-without-help = Now with no help
result-told = { $member }, your game of **{ $title }** is over.
course-completed = That completes the course.
button-other-side = Take the other side
first-win = That is your first unaided win against { $level } at **{ $title }**!
first-win-of-other-game = That is your first unaided win against { $level } outside my list of games!
first-win-next-by-typing = Next, try { $play }.
first-win-next = Next, try **{ $title }** against { $level }.
button-next-level = Play { $level }
button-next-game = Next game
next-after-lesson = Try again with { $rematch }, or see where it turned with { $review }.
next-after-puzzle = For another, use { $puzzle }.
next-after-course = Now beat perfect in a game that counts, with { $play }, or see the other courses with { $learn }.
next-after-last-lesson = That was the last lesson, and you have passed { $passed } of { $lessons }.
next-lesson-left = { $learn } takes you to the first that is left.
button-rematch = Rematch
button-review = Review
button-try-again = Try again
button-next-puzzle = Next puzzle
button-beat-perfect = Now beat perfect
button-courses = Courses

confirm-resign = Give up this game? To play on, just make your move.
button-confirm-resign = Yes, resign
