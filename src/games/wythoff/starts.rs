//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::Wythoff;
use crate::games::{Ending, Record};

pub(super) fn fresh(ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    rows(6..=24, ending, dice)
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let sizes = match grade {
        ..=4 => 2..=7,
        5..=7 => 5..=13,
        _ => 9..=24,
    };
    rows(sizes, Ending::Normal, dice)
}

fn rows(sizes: RangeInclusive<u16>, ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    Record::on(Wythoff::new(&[dice.random_range(sizes.clone()), dice.random_range(sizes)]), ending)
}

pub(super) fn small(dice: &mut dyn Rng) -> Option<Record> {
    rows(1..=4, Ending::Normal, dice)
}

pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    let step = 2 * u16::from(hardness);
    if (2..=4).contains(&hardness) { rows(3 + step..=8 + step, Ending::Normal, dice) } else { None }
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::strategy::Strategy;

    let largest = if is_small { 18 } else { 1_000 };
    (1..=largest, 1..=largest)
        .prop_map(|(first, second)| format!("wythoff {first} {second}"))
        .boxed()
}
