word-cards = cards, card, deck
word-ask-cards = card game, the card one, game with the cards, game of cards
word-times = x
word-card-verb = play, add, put down, lay, lay down, pick
word-target = to
word-no-repeat = norepeat, no repeat, no repeats, norepeats, without repeats
# The name of a classroom game, which is not translated.
word-got-it = got it

preset-31 = Thirty-one
preset-dudeney = Dudeney's 37
preset-dudeney-names = no repeats, norepeat, Dudeney's
preset-race = Race to 100
# A target may follow each, as in "the race to 21".
preset-race-names = the race

cards-deck-needed = A deck needs its values and a target, as in `cards 1-6 x4 to 31`.
cards-take-in-deck = `take` goes with matches, as in `matches 31 take 1-6`; a deck has its card values.
word-condition-joint = and
word-condition-not = no, not, none, isn't, aren't, without, haven't, hasn't
word-condition-gone = gone, used up, run out, ran out, taken
word-condition-each = each, every
word-condition-filler = is, are, has, have, been, yet, there, there's, left, left over, remain, remains, still, at least, more, of, the, any, value, kind, s, in the deck
condition-several = at least { $count } cards worth { $card }
condition-gone = { $card ->
        [1] no ace
       *[other] no { $card }
    }
condition-of-each = at least { $count } of each card
condition-example = { $card } is left
condition-needs-deck = A condition is about the cards that are left, so it needs a deck that runs out, such as `31`.
condition-no-such-card = The condition names a card that this deck lacks. Its values are { $values }.
cards-no-repeat-with-copies = `norepeat` needs cards that never run out, as in `cards 1-6 to 31 norepeat`.
cards-value-limit = Card values go from 1 to 10.
cards-copies-limit = A deck has 1 to 1,000 copies of each card.
cards-target-limit = The target goes from 1 to 1,000.
cards-combinations-limit = A deck can have at most 10 million combinations, so use fewer values or copies.

# One letter.
cards-ace-face = A
# As the object of "take".
cards-one = { $value ->
        [1] an ace
        [8] an 8
       *[other] a { $value }
    }
cards-all = { $value ->
        [1] aces
       *[other] { $value }s
    }

cards-have-no-rows = This game has cards, not rows.
cards-no-such-card = There is no such card.
cards-those-are-gone = All of those cards are gone.
cards-gone = All the { $cards } are gone.
cards-just-taken = The last card was { $card }, and it may not be repeated.
cards-would-pass = The total would pass the target.
cards-past-target = { $card } would make { $total }, which is past { $target }.

cards-title = Cards { $values } to { $target }
cards-title-limited = Cards { $values } ×{ $copies } to { $target }
cards-title-no-repeat = Cards { $values } to { $target }, no repeats
cards-random-title = Random cards
cards-random-rule = A small deck and a target, drawn afresh. Take turns adding a card to one total. Whoever picks the last card that fits wins, or in misère loses.
thirty-one-random-title = Random Thirty-one
thirty-one-random-rule = Thirty-one, with the first few cards drawn by chance. Take turns adding a card to one total, which may not pass 31.
dudeney-random-title = Random Dudeney's 37
dudeney-random-rule = The first few cards are drawn by chance. Take turns adding 1 to 5 to one total, up to 37, but never what was just added.
race-random-title = Random race
race-random-rule = A race to a target from 40 to 120, drawn afresh. Take turns adding 1 to 10 to one total.
cards-rule = { $misere ->
        [yes] Take turns adding a card to one total. It may not pass { $target }, and whoever picks the last card that fits **loses**.
       *[no] Take turns adding a card to one total. Reach { $target }, or pick the last card that fits, to win.
    }
cards-brief = { $no_repeat ->
        [yes] add up to { $target }, no repeats
       *[no] add up to { $target }
    }
cards-rule-no-repeat = You may not repeat the card that was just taken.
cards-ace-counts-one = An ace counts 1.
cards-are-shared = Both players share the cards, and one that is taken is gone.
# These three are part of the board, so keep them short.
cards-never-run-out = (these never run out)
cards-heading-card = Card
cards-heading-left = Left
cards-total = Total **{ $total }** of { $target }.
cards-figure = { $total } of { $target }
cards-barred = { $card } is barred this turn.
cards-stock = Cards left: { $stock }.
cards-told = { $role ->
        [bot] I take { $card } for { $total }.
        [you] You take { $card } for { $total }.
       *[member] { $name } takes { $card } for { $total }.
    }
cards-end-exact = { $misere ->
        [yes] That made exactly { $target }, which loses in misère.
       *[no] That made exactly { $target }.
    }
cards-end-short = { $misere ->
        [yes] No card left fits under { $target }, and the last card loses in misère.
       *[no] No card left fits under { $target }.
    }
cards-end-barred = { $misere ->
        [yes] Only { $card } would fit, but it is barred, and the last card loses in misère.
       *[no] Only { $card } would fit, but it is barred.
    }

totals-nudge = Work backwards from the target, and watch which cards are running low.
totals-nudge-add-up = Add up the cards that are left.
totals-win = Whoever stops on a key total wins: { $keys }.
totals-is-on-one = The total is { $total }, which is a key total already.
totals-can-reach-one = The total is { $total }, so a key total is within reach.
totals-if-endless = If cards never ran out, you would stop on the key totals: { $keys }.
totals-hold = Here { $total } holds, and the card that reaches it is on the table ({ $left } left).
totals-mislead = Here they mislead: { $card } reaches { $total }, but loses.
totals-card-gone = But the { $cards } that would reach { $total } are gone.
totals-on-one-that-fails = Play stands on a key total, but it does not hold with the cards that are left.
totals-on-one-that-holds = Play stands on a key total, and it holds.
totals-look-for-shortage = Look for a card that the other side will run short of.
totals-stops-on-key = It stops on { $total }, a key total.
totals-stops-on-key-that-holds = It stops on { $total }, a key total that holds with the cards that are left.
totals-stops-off-key = It stops on { $total }, which is no key total, and still wins.
totals-could-go = From there the cards could go { $line }, starting with the reply.
race-rule = { $misere ->
        [yes] Take turns adding a number to one total. It may not pass { $target }, and whoever adds the last that fits **loses**.
       *[no] Take turns adding a number to one total. Reach { $target }, or add the last that fits, to win.
    }
totals-gone-already = The { $cards } that would reach a key total are gone.
totals-run-out-after = Whoever keeps to the key totals runs out of { $cards }: from { $from } they take { $theirs } and are answered with { $answers }, and at { $total } none is left.
totals-run-out-later = Whoever keeps to the key totals runs out of { $cards } before the end.
totals-cards-run-out = The { $cards } run out, so that the card which makes { $total } is the last.
totals-all-fit = All the cards that are left fit, so every one gets taken, and only their number matters. { $is_odd ->
        [yes] { $count } is **odd**, so the player to move takes the last.
       *[no] { $count } is **even**, so the other player takes the last.
    }
totals-leaves-all-to-take = { $misere ->
        [yes] It leaves an odd number of cards ({ $count }), which all fit, so whoever moves next also takes the last.
       *[no] It leaves an even number of cards ({ $count }), which all fit, so the last comes back to the same side.
    }

## Decks with no repeats.

no-repeat-nudge = Work backwards from the target, and mind which card your own would bar.
no-repeat-keys = Whoever stops on a key total wins, with any card: { $keys }.
no-repeat-look-for-bar = No key total is within reach, so look for a card that wins because it cannot be repeated.
no-repeat-win-is-barred = Only { $card } would win here, and it is barred.
no-repeat-all-lose = Here every card that is allowed loses.
no-repeat-bars = It stops on { $total } and bars { $card }, the only card that would win from there.
no-repeat-stops = It stops on { $total }, from where every card that is allowed loses.
