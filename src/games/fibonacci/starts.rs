//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use rand::{Rng, RngExt};

use super::Fibonacci;
use crate::games::{Ending, Move, Record};

/// Two moves are given. Without them, a misère game is won by taking all but one, and only the
/// Fibonacci numbers themselves would favour the second player.
pub(super) fn fresh(ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    let first = dice.random_range(1..=3);
    let mut record = Record::on(Fibonacci::new(&[dice.random_range(20..=45)]), ending)?;
    for amount in [first, dice.random_range(1..=2 * first)] {
        record.play(Move::new(None, amount)).ok()?;
    }
    Some(record)
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let size = dice.random_range(match grade {
        ..=6 => 6..=12,
        7..=8 => 14..=28,
        _ => 29..=54,
    });
    Record::on(Fibonacci::new(&[size]), Ending::Normal)
}

pub(super) fn small(dice: &mut dyn Rng) -> Option<Record> {
    Record::on(Fibonacci::new(&[dice.random_range(4..=8)]), Ending::Normal)
}

pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    let size = dice.random_range(4..=14) + 5 * u16::from(hardness);
    Record::on(Fibonacci::new(&[size]), Ending::Normal).filter(|_| (3..=5).contains(&hardness))
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::strategy::Strategy;

    (2..=if is_small { 60 } else { 1_000 }).prop_map(|size| format!("fibonacci {size}")).boxed()
}
