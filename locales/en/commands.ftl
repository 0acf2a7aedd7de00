## The words of commands. The first spelling of a verb also names its slash command.
## A slash separates forms of one spelling, as in "accept/I accept".

word-verb-play = play, new, start
word-verb-challenge = challenge
word-verb-referee = referee
word-verb-accept = accept
word-verb-decline = decline
word-verb-cancel = cancel
word-verb-take = take
word-verb-board = board, position, show
word-verb-hint = hint, hints
word-verb-why = why, who's winning, who is winning
word-verb-undo = undo
word-verb-resign = resign, stop, quit
word-verb-rematch = rematch, again, play again
word-verb-record = record
word-verb-games = games
word-verb-rules = rules
word-verb-help = help
word-verb-solve = solve
word-verb-count = count
word-verb-keys = keys
word-verb-list = list
word-verb-review = review
word-verb-retry = retry
word-verb-learn = learn
word-verb-puzzle = puzzle, puzzles
word-verb-daily = daily, daily puzzle
word-verb-stats = stats
word-verb-leaderboard = leaderboard
word-verb-arena = arena
word-verb-join = join
word-verb-leave = leave
word-verb-forget = forget

## A player's ordinary chat is a command only if all of it is the first spelling of a verb, or one of these.

word-heard-why = who's winning, who is winning
word-heard-rematch = again, play again
# It only asks whether to resign.
word-heard-give-up = I give up, give up, I resign, I quit, I surrender
# As a reply to an offer.
word-yes = yes, yeah, yep, sure, ok, okay
word-no = no, nope, no thanks

## Options.

word-level-easy = easy
word-level-medium = medium
word-level-hard = hard
word-level-perfect = perfect, unbeatable
word-side-first = first
word-side-second = second
word-rated = rated
word-private = private
word-no-hints = nohints, no hints
word-clock = clock
word-clock-off = off, none
word-seconds = s, sec, secs, seconds
word-minutes = m, min, mins, minute, minutes
word-hours = h, hr, hrs, hour, hours
word-days = d, day, days
word-weeks = week, weeks
# As in "1 minute and 30 seconds".
word-span-joint = and
word-half = half
# As in "arena 13 for 10m".
word-lasting = for
# As in "keys 31 at 24".
word-at = at
word-if = if, when, as long as
# As in "list 13 best".
word-best = best
word-lesson = lesson
word-page = page
word-rush = rush
word-ratings = ratings, rating
word-arena-start = start, begin
word-arena-end = end, stop, cancel
word-arena-kick = kick, remove
word-me = me
word-confirm = confirm, yes

## These change nothing.

# Anywhere.
word-courtesy = please, pls, plz
# Only in what is said to the bot. In chat, "thanks again" asks for nothing.
word-thanks = thanks, thank you, thx
# Around a game, as in "play a game of 13 against anyone".
word-around-game = vs, against, with, anyone, game, to, a, of, between
# After a verb that takes no more, as in "undo my move".
word-after-verb = my, the, game, board, move, last, now

## One line on each command, of at most 100 characters.

summary-play = Start a game against me
summary-challenge = Offer a game to a member, or to anyone, with me as referee
summary-referee = Set up a game between two other members, who both accept
summary-accept = Take up a challenge, a rematch or a request to undo
summary-decline = Turn down a challenge, a rematch or a request to undo
summary-cancel = Withdraw your own offer
summary-take = Make a move
summary-board = Show the position
summary-hint = Get a nudge, then the idea, then the move
summary-why = Hear who stands to win now, and why; it counts as a hint
summary-undo = Take your last move back; against a member, they have to agree
summary-resign = Give up your game
summary-rematch = Play your last game again, with sides swapped
summary-record = Show a game as one line, which works wherever a game can be named
summary-games = List what can be played, what is on here, and recent results
summary-rules = Explain how a game is played
summary-help = List the commands, or explain one
summary-solve = Show who wins a game, with which moves, and why
summary-count = Count the ways to play a game
summary-keys = Map a game's key positions, or test a guess at one
summary-list = Write out the ways to play a game
summary-review = Show where a finished game turned, and what would have won
summary-retry = Play your last game again from its turning point
summary-learn = Take a short course on how to win
summary-puzzle = Win from a set position; they get harder as you succeed
summary-daily = Climb today's five positions, the same for everyone, and keep a streak
summary-stats = Show results, rating and streak
summary-leaderboard = Show this server's best players
summary-arena = Open a tournament in this channel, or show its standings
summary-join = Join this channel's arena
summary-leave = Leave this channel's arena
summary-forget = Erase everything that I know about you, after a confirmation
