//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::Cards;
use crate::games::{Ending, Record};

pub(super) fn fresh(_: Ending, dice: &mut dyn Rng) -> String {
    format!("cards 1-{} x{} to {}", dice.random_range(5..=6), dice.random_range(3..=4), dice.random_range(22..=36))
}

/// Thirty-one, part of the way through.
pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let total = dice.random_range(match grade {
        ..=3 => 14..=21,
        4..=5 => 15..=22,
        _ => 5..=14,
    });
    let mut record: Record = "31".parse().ok()?;
    while record.position().of::<Cards>().total() < total {
        record.play(record.position().legal_moves().choose(dice)?).ok()?;
    }
    Some(record)
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use itertools::Itertools;
    use proptest::{collection::btree_set, option, prelude::*};

    let decks = |values: usize, copies: u16, target: u16| {
        (btree_set(1..=10, 1..=values), option::weighted(0.8, 1..=copies), 1..=target).prop_map(|(values, copies, target)| {
            let copies = copies.map(|copies| format!(" x{copies}")).unwrap_or_default();
            format!("cards {}{copies} to {target}", values.iter().join(","))
        })
    };
    match is_small {
        true => decks(5, 3, 40).boxed(),
        false => prop_oneof![decks(10, 1, 60), decks(2, 300, 1_000)].boxed(),
    }
}
