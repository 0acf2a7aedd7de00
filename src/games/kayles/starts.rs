//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use crate::games::{Ending, Record};

/// Two moves are given, since a whole line is always won by splitting it in the middle.
pub(super) fn fresh(_: Ending, dice: &mut dyn Rng) -> String {
    let line = broken_line(13..=18, 2, dice)
        .filter(|line| line.position().table().parts().windows(2).all(|runs| runs[0] < runs[1]));
    line.map(|line| line.to_string()).unwrap_or_default()
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    match grade {
        ..=5 => broken_line(5..=9, dice.random_range(0..=1), dice),
        6..=8 => broken_line(11..=14, dice.random_range(2..=3), dice),
        _ => broken_line(11..=14, dice.random_range(1..=2), dice),
    }
}

fn broken_line(pins: RangeInclusive<u16>, moves: usize, dice: &mut dyn Rng) -> Option<Record> {
    let line: Record = format!("kayles {}", dice.random_range(pins)).parse().ok()?;
    Some(line.after_random(moves, |_, _| true, dice))
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::strategy::Strategy;

    (1..=if is_small { 11 } else { 28 }).prop_map(|pins| format!("kayles {pins}")).boxed()
}
