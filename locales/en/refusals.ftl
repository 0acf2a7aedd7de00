## Arguments that are named for a command are that command, in backticks.

move-you-can = You can take { $choices }.
move-which-row = Say which row too, as in { $example }.
move-did-you-mean = Did you mean { $play }?
move-or-new-game = Did you mean { $play }, or a new game of **{ $title }**?
button-new-game = New game

refusal-not-your-turn = It is { $name }'s turn.
refusal-off-script = For this lesson, keep to the plan: { $play }.
refusal-no-game = You have no game here.
refusal-start-one = Start one with { $play }.
refusal-they-are-playing = { $one } and { $other } already have a game here.
refusal-my-games-are-private = Your games are for your eyes only. Tap to see them.
unclear-needs-two = Name two different members, as in { $referee }.
refusal-member-has-no-game = { $member } has no game here.
refusal-no-finished-game = I have no finished game for that here.
refusal-not-your-game = That is somebody else's game.
refusal-game-over = That game is over.
refusal-game-over-but-playing = That game is over. This is the one that you are playing now.
refusal-old-board = That tap changed nothing, as the game has moved on. This is how it stands.
refusal-not-your-button = That button is for somebody else.
refusal-private-game = { $member } plays that game in private.
refusal-private-board = Your game is private, and everyone sees what is typed here. Tap { $button }, or use { $board }.
refusal-private-result = That game was private, and everyone sees what is typed here. Use a slash command, such as { $review }.
refusal-private-needs-slash = I can only answer typed messages in public. Use `/nim play private:True`, or send me a direct message.
refusal-daily-is-private = The daily puzzle is the same for everyone, so it is played in private.
button-open-daily = Open the daily puzzle
refusal-finished-record = That game is already over. You can still `solve` or `review` it.
refusal-already-playing = You already have a game against { $member } here. Finish that one first.
refusal-which-to-end = { $member } has several games here. Which one should be void?
refusal-still-playing = You have a game on. Finish it, or use { $resign }, first.
refusal-still-playing-here = You have a game on. Finish it first.
refusal-channel-full = This channel is at its limit of { $limit } { $limit ->
        [one] game
       *[other] games
    }. Try a thread, or wait for one to end.
refusal-nothing-to-undo = You have no move to take back yet.
refusal-no-rematch = That game has no rematch.
refusal-not-last-opponent = Your last game here was not against { $member }. To play them, use { $challenge }.
refusal-bot-not-last-opponent = Your last game here was not against me. Take me on with { $play }.

## Offers.

refusal-self-challenge = You can't challenge yourself.
refusal-name-another = Name somebody else, or take me on with { $play }.
refusal-no-offer = No such offer is waiting for you. Make one with { $challenge }.
refusal-own-offer = That offer is your own. To withdraw it, use { $cancel }.
refusal-say-which-offer = { $count } offers are open to you. Say whose, as in { $accept }.
refusal-pick-an-offer = { $count } offers are open to you. Pick one below.
refusal-nothing-to-cancel = You have no offer to withdraw here.
refusal-offer-gone = That offer is no longer open.
refusal-offer-not-for-you = That offer is for somebody else.
refusal-open-offer = That challenge is open to anyone, so there is no need to decline it.
refusal-already-asked = You have asked already, and the answer is still to come.
refusal-undo-was-declined = That was declined. You can ask again after the next move, or { $when }.
refusal-offer-was-declined = { $member } has just declined. You can ask again { $when }.

## Coaching.

refusal-hints-off = Hints are turned off for this game.
refusal-analysis-is-a-hint = That would be a hint in your unfinished game, and hints are off. Ask again when it is over.
refusal-solving-off = Solving is switched off here for now, so this one is yours to work out. Whoever manages the channel still has it, by slash command.
refusal-in-contest = Until your rated match or arena game is over, you get no hints, no analysis, no game against me and no other match, in any channel.
refusal-family-in-contest = Until your rated match or arena game is over, I give you no hints or analysis for games of its kind. Everything else is open to you.
refusal-member-in-contest = { $member } has to finish a rated match or an arena game first.
refusal-no-undo-in-contest = There is no undo in a rated match or an arena.
refusal-position-in-contest = That is being played here in a rated match or an arena, so I would only answer in private. Use a slash command or a button.
refusal-only-in-private = I would only answer that in private. Use a slash command or a button.
refusal-no-moves = That game has no moves to review.
refusal-no-turning-point = Nobody threw away a win in that game, so it has no turning point.

## Places and permissions. Name a permission as Discord does.

refusal-not-here = I have been told not to play in this channel.
refusal-not-admin = That needs the Manage Channels permission.
refusal-daily-needs-permission = I cannot post in this channel, so nothing was changed. Give me the { $permission } permission here, and try again.
refusal-not-server-admin = For the whole server, that needs the Manage Server permission. For this channel alone, add `scope:channel`.
refusal-needs-server = That works only in a server. Here you can play me, learn and solve puzzles.
refusal-not-as-guest = I am only a guest in this chat, so it has no clocks, ratings or arenas. Those need a server that has added me.
refusal-not-in-server = This server has added my commands but not me, so I can only answer here: no clocks, ratings or arenas. For those, an admin can add me with the invite link from whoever hosts me.
refusal-not-in-thread = I am not in this private thread, so I can only answer here: no clocks, ratings or arenas. For those, mention me in it, which adds me.
refusal-answers-are-private = Your friend couldn't see a challenge here: you lack the Use External Apps permission, so Discord shows my answers to you alone. Ask an admin for it, or challenge them in a direct message.

## No fault of the member's.

refusal-analysis-busy = I am busy with other calculations. Please try again in a moment.
refusal-too-many-large-games = I am playing as many large games as I can hold. Try a smaller one, or try again later.
refusal-flooding = That is too many commands. I'll listen to you again within a minute.
refusal-busy = This channel is too busy, so I had to skip that. Please try again in a moment.
refusal-not-saved = My database is not answering, so that move or command was not made. Please try again in a moment.
refusal-broken = Something went wrong on my side, and nothing was changed. Please try again.

## Words that are no command.

unclear-near-verb = I don't know `{ $typed }`. Did you mean { $nearest }?
unclear-see-games = { $games } shows what can be played.
unclear-move = I couldn't read that move. Try { $examples }.
unclear-length = Give the length with its unit, as in `10m` or `1h`.
unclear-condition = A condition says which cards are left: "a 5", "two 3s", "no 6" or "two of each", and several can be joined by "and".
unclear-condition-alone = A condition narrows the test of one number, as in { $example }.
unclear-extra-words = I didn't follow the words after `{ $verb }`. Use { $examples }.
unclear-unwanted-member = `{ $verb }` can't name a member, so I did nothing.
unclear-member-without-verb = You named a member, but no command for them. To play them, use { $challenge }.
unclear-contradiction = Name just one game, one level, one side, one clock and one member.
unclear-not-a-mention = To name a member, type @ and pick them from the list that appears.
unclear-nobody-named = Say whom: type @ and pick the member from the list.
unclear-other-bot = Other bots can't play.
unclear-names-the-bot = That needs a member, and I'm only the bot. Name somebody else, or leave the name out.
unclear-topic = I have no command called { $typed }.
unclear-only-between-members = `rated`, `nohints` and `clock` are for games between members: see { $help }.
unclear-only-against-the-bot = Levels and `private` are for games against me: see { $help }.
unclear-course = The courses are { $courses }.
unclear-lesson = **{ $title }** has lessons 1 to { $lessons }.
unclear-button = I don't know that button.
