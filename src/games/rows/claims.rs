//! For tests: what each of the coach's sentences claims, and the method that each course teaches.

use itertools::Itertools;

use super::Rows;
use crate::games::{CoachClaim, Move, Position};

fn values(position: &Position) -> Vec<u16> {
    let rows: &Rows = position.of();
    let take = rows.take().map(|take| (*take).into());
    rows.sizes()
        .iter()
        .map(|size| CoachClaim::nim_value(Rows::of(&[*size], take.clone())))
        .collect()
}

fn odd_columns(values: &[u16]) -> u16 {
    values.iter().fold(0, |odd, value| odd ^ value)
}

fn count(values: &[u16], is_counted: impl Fn(u16) -> bool) -> u16 {
    values.iter().filter(|value| is_counted(**value)).count() as u16
}

fn are_odd_singles(values: &[u16]) -> bool {
    count(values, |value| value > 1) == 0 && count(values, |value| value == 1) % 2 == 1
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let (rows, now): (&Rows, _) = (claim.position.of(), values(claim.position));
    let misere = claim.position.is_misere();
    let is_won = claim.is_won();
    let size = |position: &Position| position.of::<Rows>().sizes()[rows.playable().next().unwrap()];
    let is_left = || claim.number("left") == size(claim.position);
    let are_ones = || {
        claim.number("ones") == count(&now, |value| value == 1)
            && claim.flag("sizes") == (now == rows.sizes())
    };
    let large = now.iter().positions(|value| *value > 1).map(|row| row as u16 + 1).collect_vec();
    Some(match claim.id {
        "keys-numbers-win" => {
            let keys = claim.numbers("keys");
            claim.whoever_leaves(|left| keys.contains(&size(left)))
        }
        "keys-row-is-on-one" | "keys-leaves" => is_left() && !is_won,
        "keys-row-can-reach-one" => is_left() && is_won,
        "keys-leaves-with-round" => is_left() && !is_won && claim.rounds_add_up(),
        "columns-rounds-cancel" => {
            let rests = rows.sizes().iter().map(|size| size % claim.number("round"));
            claim.numbers("values") == now && rests.eq(now)
        }
        "columns-play-like" => claim.numbers("values") == now,
        "columns-rule-misere" => {
            misere && claim.whoever_leaves(|left| is_left_in_misere(&values(left)))
        }
        "singles-rule" => misere && claim.whoever_leaves(|left| are_odd_singles(&values(left))),
        "singles-now" => are_ones() && large.is_empty(),
        "singles-now-with-large" => are_ones() && large == [claim.number("row")],
        "singles-left" => are_ones() && are_odd_singles(&now) && !is_won,
        "pairs-rule" => {
            claim.whoever_leaves(are_in_pairs)
                && claim.flag("is_there") == are_in_pairs(claim.position)
                && claim.flag("is_there") != is_won
        }
        "pairs-left" => are_in_pairs(claim.position) && !is_won,
        "rows-end-empty" => rows.largest() == 0,
        "rows-end-stuck" => rows.largest() > 0,
        _ => return holds_of_columns(claim, values),
    })
}

/// The sentences on columns, for any table whose parts play like Nim rows of these values.
pub(crate) fn holds_of_columns(
    claim: &CoachClaim,
    values: fn(&Position) -> Vec<u16>,
) -> Option<bool> {
    let now = values(claim.position);
    let is_tally = || {
        let tally = claim.text("tally").replace(" and ", ", ");
        let counts = tally.rsplit(", ").map(|part| part.split(' ').next()?.parse().ok());
        (0..).zip(counts).all(|(power, said)| said == Some(count(&now, |it| it >> power & 1 == 1)))
    };
    Some(match claim.id {
        "columns-rule" => claim.whoever_leaves(|left| odd_columns(&values(left)) == 0),
        "columns-odd" => {
            claim.numbers("columns").iter().sum::<u16>() == odd_columns(&now) && claim.is_won()
        }
        "columns-all-even" | "columns-nim-sum" | "kayles-leaves-even" => {
            odd_columns(&now) == 0 && !claim.is_won()
        }
        "columns-rebuild" => {
            let odd = odd_columns(&now);
            let rebuilt = |(row, value): (usize, &u16)| {
                let mut wanted = now.clone();
                wanted[row] = value ^ odd;
                value >> odd.ilog2() & 1 == 0
                    || claim.position.move_to(|left| values(left) == wanted).is_some()
            };
            now.iter().enumerate().all(rebuilt)
        }
        "columns-tally" => is_tally(),
        "columns-left-even" => is_tally() && odd_columns(&now) == 0 && !claim.is_won(),
        _ => return None,
    })
}

fn are_in_pairs(position: &Position) -> bool {
    let sizes = position.of::<Rows>().sizes().iter().filter(|size| **size > 0);
    sizes.counts().values().all(|count| count % 2 == 0)
}

fn is_left_in_misere(values: &[u16]) -> bool {
    are_odd_singles(values) || (count(values, |value| value > 1) > 0 && odd_columns(values) == 0)
}

pub(super) fn leave_a_multiple_of_four(position: &Position) -> Option<Move> {
    position.move_to(|left| left.of::<Rows>().largest().is_multiple_of(4))
}

pub(super) fn leave_even_columns(position: &Position) -> Option<Move> {
    position.move_to(|left| odd_columns(left.of::<Rows>().sizes()) == 0)
}

pub(super) fn leave_even_columns_then_odd_singles(position: &Position) -> Option<Move> {
    position.move_to(|left| is_left_in_misere(left.of::<Rows>().sizes()))
}
