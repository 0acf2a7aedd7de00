//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use crate::games::{Ending, Record};

pub(super) fn fresh(_: Ending, dice: &mut dyn Rng) -> String {
    rows(6..=24, dice)
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let sizes = match grade {
        ..=4 => 2..=7,
        5..=7 => 5..=13,
        _ => 9..=24,
    };
    rows(sizes, dice).parse().ok()
}

fn rows(sizes: RangeInclusive<u16>, dice: &mut dyn Rng) -> String {
    format!("wythoff {} {}", dice.random_range(sizes.clone()), dice.random_range(sizes))
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::strategy::Strategy;

    let largest = if is_small { 18 } else { 1_000 };
    (1..=largest, 1..=largest)
        .prop_map(|(first, second)| format!("wythoff {first} {second}"))
        .boxed()
}
