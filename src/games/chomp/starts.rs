//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use rand::{Rng, RngExt};

use super::Chomp;
use crate::games::{Ending, Move, Position, Record};

/// Two bites are given, since the first player wins every whole bar.
pub(super) fn fresh(ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    bitten(dice.random_range(4..=5), dice.random_range(6..=8), 2, ending, dice)
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let (rows, columns) = match grade {
        ..=5 => (2, dice.random_range(4..=7)),
        6..=7 => (dice.random_range(3..=5), dice.random_range(3..=5)),
        8..=9 => (3, dice.random_range(4..=5)),
        _ => (4, dice.random_range(5..=6)),
    };
    bitten(rows, columns, dice.random_range(0..=2), Ending::Normal, dice)
}

/// No bite takes from the first row or column, which would only make a smaller bar.
fn bitten(
    rows: u16,
    columns: u16,
    bites: usize,
    ending: Ending,
    dice: &mut dyn Rng,
) -> Option<Record> {
    let is_inner = |_: &Position, bite: Move| bite.row() > Some(1) && bite.amount() > 1;
    let bar = Record::on(Chomp::new(rows, columns), ending)?.after_random(bites, is_inner, dice);
    (bar.moves().len() == bites).then_some(bar)
}

pub(super) fn small(dice: &mut dyn Rng) -> Option<Record> {
    bitten(2, dice.random_range(2..=4), 0, Ending::Normal, dice)
}

/// Only two rows have a secret that can be told.
pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    bitten(2, dice.random_range(6..=10), 0, Ending::Normal, dice)
        .filter(|_| (1..=2).contains(&hardness))
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::prelude::*;

    let bars = |rows: u16, columns: u16| {
        (1..=rows, 1..=columns).prop_map(|(rows, columns)| format!("chomp {rows}x{columns}"))
    };
    if is_small {
        prop_oneof![bars(4, 6), bars(6, 3)].boxed()
    } else {
        prop_oneof![bars(10, 5), bars(5, 10)].boxed()
    }
}
