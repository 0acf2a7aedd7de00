## The welcome. Arguments that are named for a command are that command, in backticks.

welcome = I play Nim games: take turns taking cards or matches, and fight for the last move.
welcome-start = Tap to begin. { $help } has the rest.
button-friend = Play a friend
friend-lead = Who do you want to play at **{ $title }**?
menu-pick-member = Pick a member
menu-other-game = Another game
button-my-games = My games
my-games-none = You have no game on.
my-games-duel = { $title } vs { $opponent }
my-games-casual = { $title } vs me ({ $level })
my-games-in-lesson = Lesson { $number }: { $title }
my-games-your-move = **your move**
my-games-your-move-by = **your move**, time runs out { $when }
my-games-their-move = waiting for their move
my-games-daily = Today's puzzle is waiting.
my-games-lesson = Next lesson: { $title }, number { $number }.
games-tap = Tap one for its rule and its board.
welcome-start-in-terminal = Type { $play } to start, or { $games } to choose. `exit` leaves.
welcome-more = { $learn } teaches you how to win, and { $help } has the rest.
button-more-games = More games
button-learn = Learn
button-puzzle = Puzzle
button-daily = Daily puzzle
button-help = Help

## Games.

games-heading = **Games** ({ $page } of { $pages }), as in { $play }
games-pick = Pick a game
games-tap-or-type = Tap one for its rule and its board, or use { $play }.
button-own-games = Make your own
games-entry = { $name }: { $title }
games-entry-described = { $name }: { $title } ({ $description })
games-entry-with-rule = { $name }: **{ $title }**. { $rule }
games-your-own = your own: `matches 21`, `rows 9 14 take 1,3,4`, `cards 1-5 x3 to 24`, and `misere` after any
games-fresh = a fresh start each time: `random` for rows, `random kayles` and so on, or `mixed` for any game
games-more = There are more: { $games }.
choose-about = **{ $title }**. { $rule }
choose-level = How well should I play?
choose-by-typing = To start it, use { $play }.
button-challenge-anyone = Challenge anyone
rules-example = A move looks like { $play }.
rules-written-out = Written out, this game is { $description }.

games-being-played = **Being played here**
games-waiting = **Waiting for an answer**
games-recent = **Recent results**
games-and-more = … and { $count } more
games-several = { $count } games are on here. For one board, use { $board }.
games-progress = { $moves ->
        [0] { $heading }, just started
        [one] { $heading }, { $moves } move in
       *[other] { $heading }, { $moves } moves in
    }
games-result = { $bot ->
        [won] { $title }: I beat { $loser }.
        [lost] { $title }: { $winner } beat me.
       *[absent] { $title }: { $winner } beat { $loser }.
    }
games-opening = { $won ->
        [yes] Opening with { $taken } won.
       *[no] Opening with { $taken } lost.
    }

## Courses.

courses-lead = Each course takes a few minutes, and works backwards from the end of the game. The first is the easiest.
courses-next = Next: { $title }
courses-all-done = You have completed every course
button-lesson = Start lesson { $number } of { $lessons }
menu-courses = Pick another course
courses-new = { $learn }: **{ $title }**, { $lessons } lessons
courses-begun = { $learn }: **{ $title }**, { $passed } of { $lessons } lessons passed
courses-completed = { $learn }: **{ $title }**, completed ✓

## The list of commands.

help-lead = What would you like help with?
topic-starting = Starting
topic-playing = In a game
topic-friends = With friends
topic-learning = Learning
topic-exploring = Exploring
topic-results = Your results
topic-managing = For admins
help-after-prefix = { $bare ->
        [yes] Each of these goes after { $prefix } or `/nim`. Those for a game in progress need neither.
       *[no] Each of these goes after { $prefix } or `/nim`.
    }
help-after-slash-or-mention = Each of these goes after `/nim` or my mention.
help-after-slash = Each of these goes after `/nim`.
help-in-terminal = To speak as somebody else, start with a name: `ann: challenge @bob`.
help-more = For more on one, try { $help }.

## One command.

help-heading = **{ $verb }**: { $summary }.
help-usage = Use { $examples }.
help-play = The levels are easy, medium, hard and perfect. You move first unless you say `second`.
help-challenge = A coin decides who starts unless you say `first` or `second`. The clock is for each move: `30s` to `3d`, or `off`. `rated` is a match of two games, on random rows unless you name a game, with no hints or undo.
help-take = With cards or a single row, the number alone will do on your turn. A game's first board shows its own kind of move.
help-keys = A key position is one where whoever has just moved wins. With a number, I test that guess, and show the shortest game that refutes it.
help-learn = To jump to a lesson, add its number.
help-puzzle = A rush asks for one winning move after another, until your third miss. Name a game, as in `puzzle kayles`, to keep to its family.
help-arena = Members join, and from `arena start` they are paired again and again until time is up or you use `arena end`. A win is 2 points, or 3 from the side that should lose.

## What follows a verb in an example. Each has to work when it is typed.

example-member = @member
example-play = 13 hard second
example-own-game = rows 4 7 9 misere
example-challenge = nim first nohints clock 2m
example-position = 13 after 2 3 1
example-keys = 31 at 24
example-condition = 31 at 24 if a 6 is left
example-arena = 13 for 10m clock 45s

## A server's settings. Their names and values are always English.

settings-saved = Saved.
settings-lead = In this channel and its threads:
settings-entry = { $source ->
        [channel] **{ $name }**: { $value } (set for this channel)
        [server] **{ $name }**: { $value } (set for the server)
       *[default] **{ $name }**: { $value } (default)
    }
settings-daily-stopped = { $why ->
        [no-access] **daily**: { $value } since { $when }, as I could not see this channel. Give me the View Channel permission, and turn it on again.
        [no-permission] **daily**: { $value } since { $when }, as I could not post here. Give me the Send Messages permission, and turn it on again.
       *[takes-no-posts] **daily**: { $value } since { $when }, as this channel takes no posts. Turn it on in a text channel.
    }
