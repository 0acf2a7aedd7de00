## What the channel sees. $title is a game's, and $when a countdown such as "in 2 minutes".

arena-heading = **Arena** · { $title }
arena-ends = ends { $when }
arena-terms = Win as often as you can in { $length }, with { $clock } a move and no hints. A win is 2 points, or 3 from the side that should lose.
arena-join-by-typing = Come in with { $join }. The organiser begins it with { $start }.
arena-join-by-tapping = Press Join to come in. The organiser presses Start.
arena-joined = { $count ->
        [0] Nobody has joined yet.
       *[other] Joined so far ({ $count }): { $names }
    }
arena-in-the-way = This channel has an arena already.
# $players is at least 2.
arena-started = It has begun, with { $players } players. Latecomers can still join.
arena-started-short = It has begun, and the first game starts when two have joined.
arena-resumed = I have restarted, and all games go on. Press My board to get yours back.
arena-pairing = { $first } starts against { $second }.
arena-ends-solo-game = That ends an unfinished game against me.
arena-points = That scores { $points } points.
arena-no-points = That scores nothing, as the loser never moved.
arena-boards-are-private = In an arena this large, boards are private. Tap { $button } to follow your games. A typed move still counts.
arena-table-note = { $players } players. This list keeps itself up to date, and your board shows your own place.
arena-standings-come-here = The standings appear here after the first result.
arena-kicked = { $member } is out of this arena.
arena-paused = { $member } is paused until they join again.
arena-playing-elsewhere = Not paired until their rated match or arena game in another channel is over: { $names }.
arena-line = { $place } { $member } · **{ $points }** (won { $won } of { $played })
arena-ended = The arena is over
button-new-arena = New arena
arena-none-yet = This channel has no arena to look back on.
button-more-standings = More
arena-called-off = The arena of **{ $title }** has closed without starting.
void-arena-over = The arena ended first, so the game is void.
void-kicked = A player was taken out of the arena, so the game is void.

## A player's own board.

seat-outside = { $member }, you are not in this arena.
seat-waiting-for-start = { $member }, you are in. The arena has not begun yet.
seat-waiting-for-opponent = { $member }, you are in, and play the next opponent who is free.
seat-playing-elsewhere = { $member }, you are in, and get a game once your rated match or arena game in another channel is over.
seat-staying = { $member }, you are in, and get another game after this one.
seat-leaving = { $member }, this is your last game until you join again.
seat-paused = { $member }, you are paused, and keep your points. Join to play on.
seat-updates-itself = Your games will appear in this message.
seat-place = Your points: **{ $points }**. Your place: { $place } of { $players }.
seat-new-game = **New game** against { $opponent }.
seat-game = You are playing { $opponent }.
seat-opponent-to-move = Waiting for { $opponent } to move.
seat-closed = The arena is over. Its result is in the channel.

## Refusals. Each argument but $member and the limits is a command.

refusal-in-arena = { $member } is playing in this channel's arena, and first has to get out with { $leave }.
refusal-not-in-arena = You are not in this arena. { $join } gets you in.
refusal-not-an-entrant = { $member } is not in this arena.
refusal-was-kicked = You have been taken out of this arena, and cannot join it again.
refusal-between-arena-games = You have no game just now. Your next one starts as soon as an opponent is free.
refusal-no-arena = There is no arena here.
arena-open-one = Open one with { $arena }.
refusal-arena-gone = That arena is over.
refusal-arena-under-way = The arena has already begun.
refusal-arena-full = This arena is full, with { $limit } players.
refusal-arena-length = An arena lasts from { $shortest } to { $longest }.
refusal-arena-needs-clock = An arena needs a clock, so that nobody holds up an opponent.
refusal-not-organiser = Only its organiser can run an arena, or an admin who uses `/nim-arena`.
