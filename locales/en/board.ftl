## Players. In a message with $role, it is "bot", "you" (a member who plays the bot) or "member".

player-bot = me
player-forgotten = a former player

## Headings. $title is a game's.

heading-casual = **{ $title }** · { $member } vs me ({ $level })
heading-duel = { $rated ->
        [yes] **{ $title }** · { $first } vs { $second } (rated)
       *[no] **{ $title }** · { $first } vs { $second }
    }
heading-match = **{ $title }** · { $first } vs { $second } (rated, game { $number } of 2)
heading-arena-game = **{ $title }** · { $first } vs { $second } (arena)
heading-puzzle = **Puzzle**, grade { $grade } · { $title } · { $member }
heading-daily = **Daily puzzle** · { $title } · { $member }
heading-lesson = **{ $title }**, lesson { $number } of { $lessons } · { $member }

## Above the table.

score-so-far = The score so far is { $first }–{ $second }.
match-return = { $leader } leads 1–0. Now the players swap sides.
puzzle-task = You can win from here, against my best play. Find the way.
undone-alone = Undone: it is your turn again.
undone-by-consent = Agreed: { $name } takes their last move back.
undo-declined = The undo is declined, so play goes on.
undo-withdrawn = The undo is withdrawn, so play goes on.
fresh-limit = A message about this turn may not have reached you, so its clock starts again.
time-back = I was away for part of this turn, so it gets that time back.

## Below it. $choices is what can be taken, and $when a countdown such as "in 2 minutes".

prompt-choices = Your move, { $name }: take { $choices }.
prompt-plain = Your move, { $name }.
prompt-tap-or-type = Tap or type it, as in { $example }.
prompt-type = Your move, { $name }: type a move such as { $example }.
misere-reminder = Whoever moves last loses.
time-runs-out = Time runs out { $when }.
clock-warning = { $name }, it is your move in **{ $title }**.
lapse-warning = { $name }, it is your move in **{ $title }** against { $opponent }. If nobody moves, the game ends with no result { $when }.
cannot-post = I cannot post here, so play by tapping.
cannot-post-remedy = An admin can give me the { $permission } permission.
# As Discord names them.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads

## In a busy channel, where a board is one line.

brief-start = { $name } **{ $title }**.
brief-your-move = Your move.
brief-to-move = { $name } to move.

## Under a board.

menu-pick-move = Pick a move
menu-pick-range = Pick a range
button-back = Back
button-hint = Hint
button-next-hint = Next hint
button-skip = Skip
button-show-me = Show me
button-undo = Undo
button-resign = Resign
button-my-board = My board
started-in-private = You have a game against a member here, so this one is private. Tap { $button } to play it.
which-game = { $games ->
        [one] Is that move for this game?
       *[other] Which game is that move for?
    }
which-game-by-reply = Reply to a board, and I need not ask.
game-to-pick = { $number }. { $heading } · { $table }
button-game-to-pick = Game { $number }
# In place of a typed command, as in "Answer with the Accept button".
the-button = the { $label } button

record-is-attached = This record is too long for a message, so here it is as a file.
rest-is-attached = The whole of this is in the attached file.
cannot-attach = I could not attach the file. An admin can give me the Attach Files permission.
file-was-refused = Discord did not take the file that goes with this.
answer-follows = The answer is on its way to the channel.
