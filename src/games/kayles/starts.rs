//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::Kayles;
use crate::games::{Ending, Record};

/// Two moves are given, since a whole line is always won by splitting it in the middle.
pub(super) fn fresh(ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    broken_line(13..=18, 2, ending, dice)
        .filter(|line| line.position().table().parts().windows(2).all(|runs| runs[0] < runs[1]))
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    match grade {
        ..=5 => broken_line(5..=9, dice.random_range(0..=1), Ending::Normal, dice),
        6..=8 => broken_line(11..=14, dice.random_range(2..=3), Ending::Normal, dice),
        _ => broken_line(11..=14, dice.random_range(1..=2), Ending::Normal, dice),
    }
}

fn broken_line(
    pins: RangeInclusive<u16>,
    moves: usize,
    ending: Ending,
    dice: &mut dyn Rng,
) -> Option<Record> {
    let line = Record::on(Kayles::new(&[dice.random_range(pins)]), ending)?;
    Some(line.after_random(moves, |_, _| true, dice))
}

pub(super) fn small(dice: &mut dyn Rng) -> Option<Record> {
    broken_line(3..=6, 0, Ending::Normal, dice)
}

pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    let pins = 2 * u16::from(hardness);
    if hardness >= 3 { broken_line(pins + 1..=pins + 5, 0, Ending::Normal, dice) } else { None }
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::strategy::Strategy;

    (1..=if is_small { 11 } else { 28 }).prop_map(|pins| format!("kayles {pins}")).boxed()
}
