//! For tests: what each of the coach's sentences claims, and the method that each course teaches.

use itertools::Itertools;

use super::{Cards, Supply};
use crate::games::{CoachClaim, Move, Position, Rules, rows::Rows};

fn card(value: u16) -> Move {
    Move::new(None, value)
}

/// Whether stopping on a total would win, if the cards never ran out.
fn is_key(claim: &CoachClaim, total: u16) -> bool {
    let cards: &Cards = claim.position.of();
    cards.target().checked_sub(total).is_some_and(|room| {
        let row = Rows::of(&[room], Some((*cards.values()).into()));
        !claim.wins(&Position::new(row.into(), claim.position.ending()))
    })
}

/// Whether the player to move would need this card for a key total, and none is left.
fn lacks(claim: &CoachClaim, position: &Position, value: u16) -> bool {
    let cards: &Cards = position.of();
    cards.left(value) == Some(0) && is_key(claim, cards.total() + value)
}

/// Whether that happens here or later, to any card.
fn runs_short(claim: &CoachClaim, from: &Position, values: &[u16]) -> bool {
    let later = crate::games::samples::reachable(from);
    later.iter().cartesian_product(values).any(|(later, value)| lacks(claim, later, *value))
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let (cards, is_won): (&Cards, _) = (claim.position.of(), claim.is_won());
    let is_total = || claim.number("total") == cards.total();
    Some(match claim.id {
        "totals-nudge" | "no-repeat-nudge" => true,
        "totals-win" => {
            let keys = claim.numbers("keys");
            claim.whoever_leaves(|left| keys.contains(&left.of::<Cards>().total()))
        }
        "totals-is-on-one" | "totals-stops-on-key" | "no-repeat-stops" => is_total() && !is_won,
        "totals-can-reach-one" => is_total() && is_won,
        "cards-end-exact" => cards.room() == 0,
        "cards-end-short" => {
            let fits = |value| value <= cards.room() && cards.left(value) != Some(0);
            cards.room() > 0 && !cards.values().iter().any(fits)
        }
        "cards-end-barred" => {
            let fitting = cards.values().iter().filter(|value| *value <= cards.room());
            fitting.eq(cards.barred()) && cards.barred() == Some(claim.number("card"))
        }
        _ if cards.bars_repeats() => return holds_without_repeats(claim, cards),
        _ => return holds_in_a_deck(claim, cards),
    })
}

fn holds_in_a_deck(claim: &CoachClaim, cards: &Cards) -> Option<bool> {
    let position = claim.position;
    let is_won = claim.is_won();
    let total = cards.total();
    let values = cards.values().iter().collect_vec();
    let count: u16 = values.iter().filter_map(|value| cards.left(*value)).sum();
    let all_get_taken = || {
        let is_used_up = |cards: &Cards| values.iter().all(|value| cards.left(*value) == Some(0));
        claim.later().iter().all(|later| later.is_over() == is_used_up(later.of()))
    };
    let route = || claim.number("total") - total;
    let route_wins = || claim.after([card(route())]).map(|left| !claim.wins(&left));
    let line = || claim.after(claim.numbers("line").into_iter().map(card));
    Some(match claim.id {
        "totals-nudge-add-up" => all_get_taken(),
        "totals-all-fit" => {
            all_get_taken()
                && claim.number("count") == count
                && claim.flag("is_odd") == (count % 2 == 1)
        }
        "totals-leaves-all-to-take" => {
            all_get_taken()
                && claim.number("count") == count
                && position.is_misere() == (count % 2 == 1)
        }
        "totals-if-endless" => claim.numbers("keys").into_iter().all(|key| is_key(claim, key)),
        "cards-stock" => {
            let stock = values.iter().flat_map(|value| [Some(*value), cards.left(*value)]);
            stock.flatten().eq(claim.numbers("stock"))
        }
        "totals-hold" => {
            route_wins() == Some(true)
                && is_key(claim, total + route())
                && cards.left(route()) == Some(claim.number("left"))
        }
        "totals-mislead" => {
            route_wins() == Some(false)
                && is_key(claim, total + route())
                && route() == claim.number("card")
        }
        "totals-card-gone" => route() == claim.number("cards") && lacks(claim, position, route()),
        "totals-on-one-that-fails" => is_key(claim, total) && is_won,
        "totals-on-one-that-holds" => is_key(claim, total) && !is_won,
        "totals-look-for-shortage" => claim.aim.is_some_and(|aim| runs_short(claim, aim, &values)),
        "totals-stops-on-key-that-holds" => route() == 0 && is_key(claim, total) && !is_won,
        "totals-stops-off-key" => route() == 0 && !is_key(claim, total) && !is_won,
        "totals-could-go" => {
            // The other side moves first, and has to lose.
            let other_moves_last = claim.numbers("line").len() % 2 == 1;
            line().is_some_and(|end| end.is_over()) && other_moves_last == position.is_misere()
        }
        "totals-gone-already" => lacks(claim, position, claim.number("cards")),
        "totals-run-out-after" => {
            let moves = claim.numbers("theirs").into_iter().interleave(claim.numbers("answers"));
            claim.number("from") == total
                && claim.after(moves.map(card)).is_some_and(|end| {
                    end.of::<Cards>().total() == claim.number("total")
                        && lacks(claim, &end, claim.number("cards"))
                })
        }
        "totals-run-out-later" => runs_short(claim, position, &[claim.number("cards")]),
        "totals-cards-run-out" => {
            let ends_early = |later: &Position| {
                let end: &Cards = later.of();
                let would_fit = end.as_row().legal_moves().map(Move::amount).collect_vec();
                later.is_over()
                    && end.total() == claim.number("total")
                    && would_fit == claim.numbers("cards")
            };
            crate::games::samples::reachable(position).iter().any(ends_early)
        }
        _ => return None,
    })
}

fn holds_without_repeats(claim: &CoachClaim, cards: &Cards) -> Option<bool> {
    let is_won = claim.is_won();
    // The same room and the same last card, in a game of their own.
    let after_stopping = |total: u16, value: u16| {
        let room = cards.target().checked_sub(total)?;
        let start = Cards::new(*cards.values(), Supply::NoRepeat { barred: None }, room + value);
        Position::new(start.ok()?.into(), claim.position.ending()).after(card(value)).ok()
    };
    let wins_with = |total, value| after_stopping(total, value).is_some_and(|it| !claim.wins(&it));
    let is_key = |total| cards.values().iter().all(|value| wins_with(total, value));
    let only_the_barred_wins = || {
        let value = claim.number("card");
        !is_won && cards.barred() == Some(value) && wins_with(cards.total() + value, value)
    };
    Some(match claim.id {
        "no-repeat-keys" => claim.numbers("keys").into_iter().all(is_key),
        "no-repeat-look-for-bar" => {
            is_won && !cards.legal_moves().any(|play| is_key(cards.total() + play.amount()))
        }
        "no-repeat-win-is-barred" => only_the_barred_wins(),
        "no-repeat-bars" => claim.number("total") == cards.total() && only_the_barred_wins(),
        "no-repeat-all-lose" => !is_won,
        _ => return None,
    })
}

fn stop_on(position: &Position, keys: &[u16]) -> Option<Move> {
    position.move_to(|left| keys.contains(&left.of::<Cards>().total()))
}

pub(super) fn open_with_a_five(position: &Position) -> Option<Move> {
    match position.of::<Cards>().total() {
        0 => Some(card(5)),
        _ => stop_on(position, &[10, 17, 24, 31]).or(Some(card(2))),
    }
}

pub(super) fn go_all_or_half_the_way(position: &Position) -> Option<Move> {
    let keys = [4, 11, 17, 24, 30, 37];
    let total = position.of::<Cards>().total();
    let is_half_way =
        |play: &Move| play.amount() != 2 && keys.contains(&(total + 2 * play.amount()));
    stop_on(position, &keys).or_else(|| position.legal_moves().find(is_half_way))
}

#[test]
fn half_the_way_finds_the_only_win_where_the_next_key_total_cannot_be_barred() {
    for game in ["after 4 2 5 3", "after 3 4", "after 4 3 4 1 5 2 5 3"] {
        let game = crate::games::samples::record(&format!("cards 1-5 to 37 norepeat {game}"));
        let winning = crate::games::samples::PlainSearch::default().winning_moves(game.position());
        assert_eq!(Vec::from_iter(go_all_or_half_the_way(game.position())), winning, "{game}");
    }
}

#[test]
fn going_half_the_way_with_a_two_always_loses() {
    for before in [
        "after 3 4",
        "after 4 3 1 5",
        "after 4 3 4 5 1 3",
        "after 4 3 4 1 5 4 5",
        "after 5 4 5 4 5 4 5 1",
    ] {
        let game = crate::games::samples::record(&format!("cards 1-5 to 37 norepeat {before} 2"));
        assert!(
            [11, 17, 24, 30, 37].contains(&(game.position().of::<Cards>().total() + 2)),
            "{game}"
        );
        assert!(crate::games::samples::PlainSearch::default().wins(game.position()), "{game}");
    }
}
