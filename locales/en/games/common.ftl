## What members type. An entry lists spellings, and the first is the one that the bot shows.
## Case, accents and apostrophes do not matter, and the English spellings work in every language.
## A slip in a `word-move-` word gets "did you mean".

word-move-take = take, remove, my move is, my move
# Verbs that are as likely to be chat. A move with one of them is only offered.
word-loose-verb = pick, choose, grab, play, add, draw, put, go with, go for, took, taking, takes, clear, empty, want, use, gimme, give me, going for, going with, playing, adding, grabbing, removing, picking, eating, biting, knocking, knocking down, drop, nab, steal, minus, subtract, kill, wipe out, get rid of, plus
# With one of these, a line does not say what its writer takes.
word-no-move = not, don't, won't, can't, never, or, why, should have, should've, could have, last time, last game, always, which one is, which is, yesterday, best of, did you, you took, didn't, if you, so far, if I take, if I play, if I had, if I were, if I win, if I lose, high five, shouldn't, I lost, you won, I won
# Before what a move leaves, or the total that it makes.
word-move-leave = leave, leaving, leave you, leave you with, leaving you, leaving you with, leave it at, leave it on, down to, it down to, bring it down to, cut it to, cut it down to, reduce to, reduce it to, stop on, land on, bring the total to, make the total
# The same, where it may well be chat.
word-move-aim = stop at, go to, get to, up to, make it, that makes, it to, bring it to, make the, turn the, >, →, brings it to, takes it to, takes us to, brings us to, bringing it to, into, into a, all but, all except, so there's, so there are, so it's, so you have, knock it to, drop it to, reduce, reduce the, cut the
word-left-over = left, left over, remaining, for you, behind
# After a move, as in "4 then".
word-then = then, this time, now, it is
word-couple = a couple, a couple of, a pair
# As in "take up to 4".
word-at-most = up to, at most
# Between a row and its size, as in "the pile of 5".
word-holding = of, with, that has, which has
word-largest = big, bigger, biggest, large, larger, largest, long, longer, longest
word-smallest = small, smaller, smallest, little, short, shorter, shortest
# It stands for a noun, as in "the big one" and "good one".
word-that-one = one
word-before-a-time = in, at, by, until, till, around, before, after, since, between
move-cannot-leave = No move leaves that.
word-move-row = row, pile, heap, r
word-move-from = from, of, off, in, on
# Before a row's bare number, as in "2 from 1".
word-move-from-number = from
word-move-matches = match, matches, stick, sticks, pearl, pearls
word-move-both = both, both of them
# Skipped before a move.
word-lead-in = i, I'll, will, ok, okay
# Small talk around a move. What is left without it is only offered.
word-aside = hmm, hm, hmmm, umm, uh, erm, oh, ah, eh, lol, lmao, haha, hehe, ha, yeah, yep, yes, alright, aight, right then, well, so, just, only, single, maybe, probably, perhaps, actually, I think, I guess, I suppose, I reckon, I'd say, I'd like, I want, I'm, I am, let's, let's go, let's do, let's try, let's say, let me, lemme, gonna, going to, going, go, do, try, how about, fine, sure, for me, from me, for now, again, thanks, thank you, ty, your turn, your move, your go, you're up, over to you, have, got to, gotta, has to be, obviously, of course, why not, bro, mate, boom, nom, yum, easy, it's, that's, there's, which, makes, making, for, total, is, with, gives, and now, screw it, yolo, whatever, final answer, idk, I dunno, no idea, but, ngl, tbh, sorry, wait, cool, ugh, hmmmm, yay, here, here goes, my turn, quick, tiny
# Skipped after the amount, or at the end of a move.
word-particle = away
word-more = more, other, another
# Beside the units of time, these show that the number before them is no move.
word-other-units = second, week, weeks, month, months, year, years, time, times, am, pm, o'clock, percent, point, points, game, games, round, rounds, people
word-the = the
# Each may also mean 1, so alone it is never a sure move.
word-article = a, an
word-ace = ace
word-ace-letter = a
word-all = all, everything, rest, them all
word-whole = whole, entire
word-top = top, upper
word-middle = middle, centre, center
word-bottom = bottom, lower, lowest
word-left = left, leftmost, left hand
word-right = right, rightmost, right hand
word-last = last, final, from the end, from the back
word-last-but-one = last but one, next to last, penultimate
# Skipped within a place, as in "all the way to the left".
word-among-bearings = far, very, to, at, all the way, most, side, end, edge, counting, ones, along
word-move-most = max, maximum, as many as I can, as many as possible, highest card, biggest card
word-move-half = half
# After digits, as in "2nd row".
word-ordinal-suffix = st, nd, rd, th
# These two lists are in order. A slash separates spellings of one entry.
word-counts = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
word-ordinals = first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth

# In the description of a game.
word-misere = misere
word-after = after
word-amounts = take
word-moves = move, moves
word-list-joint = or, and
word-random = random
word-mixed = mixed, mixed games

# In the answer to a lesson's question. The fillers are skipped, and the plurals are in order from 1.
word-answer-filler = leave, leaving, leave you, left, stop, stop on, stop at, on, at, to, is, it's, it is, I think, maybe, s, column, total, pair, single, singles
word-answer-plurals = ones/aces, twos, threes, fours, fives, sixes
word-answer-me = me, I would, I, I do, myself, I will
word-answer-you = the bot, you, you would, you do, you will

## A move as an example to type, which the words above have to read.

typed-take = take { $amount }
typed-take-in-row = row { $row } take { $amount }

## Shared by the families. $taken is what a move takes, such as "2 from row 1" or "a 5".

told-take = { $role ->
        [bot] I take { $taken }.
        [you] You take { $taken }.
       *[member] { $name } takes { $taken }.
    }
label-take = Take { $taken }
goal-last-move = { $misere ->
        [yes] Whoever makes the last move **loses**.
       *[no] Whoever makes the last move wins.
    }
rules-no-passing = Nobody may pass.

## Titles, which can be typed back.

title-misere = { $title }, misère
title-after = { $title } after { $moves }
title-after-many = { $title } after { $count } { $count ->
        [one] move
       *[other] moves
    }
mixed-title = Mixed games
mixed-rule = A fresh start of any of the games, drawn when play begins. Its first board gives the rule.

## Descriptions that cannot be read.

game-empty = Name a game, such as `31`, `13 matches` or `rows 3 4 5`.
game-too-long = A game can be at most 100,000 characters long.
game-unknown = There is no game called `{ $name }`.
game-unknown-near = There is no game called `{ $name }` (did you mean `{ $nearest }`?).
game-unexpected = `{ $found }` doesn't fit there.
game-title-without-moves = That title leaves out its moves. List them, as in `31 after 3 4 3`, or copy them from `record`.
game-unexpected-near = `{ $found }` doesn't fit there (did you mean `{ $nearest }`?).
game-backward-range = Write a range from low to high, as in `1-3`.
game-no-first-move = Nobody could make a first move, as even the smallest take is too big.
game-random-with-details = `random` goes with a game that I know by name, as in `random 13` or `random kayles`, and with `misere`.
game-not-a-move = A move is written like `5`, `1:2`, `both:3`, `4-5` or `d3`.
game-illegal-move = Move { $number } (`{ $attempt }`) is not allowed.

## Moves that are not allowed.

move-not-in-this-game = That is not a move in this game.
move-game-over = The game is over.
move-row-needed = There are several rows, so write it as ROW:AMOUNT.
move-no-such-row = There is no such row.
move-no-such-amount = This game has no such amount or card.
move-too-few = The row has only { $left } left.

## The coach, for any family.

why-last-move = That is the last move, and wins.
why-only-last-move = It leaves nothing but the last move, which loses.
nudge-near-the-end = The end is near: one move can settle it.
idea-win-at-once = One move ends the game, and wins it.
idea-leave-the-last-move = One move leaves the other side nothing but the last move, which loses.
idea-only-the-last-move = Any move here is the last one, which loses.
# Where only a search can tell. $pairs is a list such as "b2 → c1, a3 → d1".
search-no-rule = None of my short rules covers this position, so I tried every line.
search-refuted = Each of these loses to the answer after its arrow: { $pairs }.
search-left = Every reply has an answer, as in { $pairs }.
count-too-many-steps = This game is too large to count: it needs more than 600,000 steps.
count-overflow = This game is too large to count: its ways to play pass 128 bits, about 3 × 10³⁸.
