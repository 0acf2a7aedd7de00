//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use itertools::Itertools;
use rand::{Rng, RngExt, seq::index};

use crate::games::{Ending, Record};

pub(super) fn fresh(_: Ending, dice: &mut dyn Rng) -> String {
    rows(dice.random_range(3..=4), 9, "", dice)
}

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let description = match grade {
        1 => format!("matches {}", dice.random_range(5..=11)),
        2 => rows(2, 7, "", dice),
        4 => rows(3, 6, "", dice),
        6 => rows(3, 7, "misere", dice),
        7 => rows(4, 12, "", dice),
        8 => rows(3, 14, "take 1-3", dice),
        _ => match dice.random_range(0..3) {
            0 => rows(5, 24, "misere", dice),
            1 => rows(2, 20, "take 1,3,4", dice),
            _ => rows(3, 16, "take 1-4 misere", dice),
        },
    };
    description.parse().ok()
}

/// No two are the same size.
fn rows(count: usize, largest: usize, details: &str, dice: &mut dyn Rng) -> String {
    let sizes = index::sample(dice, largest, count).into_iter().map(|size| size + 1).sorted();
    format!("rows {} {details}", sizes.format(" "))
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::{
        collection::{btree_set, vec},
        option,
        prelude::*,
    };

    let rows = |count: usize, size: u16, amounts: usize| {
        (vec(1..=size, 1..=count), option::of(btree_set(1..=size, 1..=amounts))).prop_map(
            |(sizes, take)| {
                let take = take.map(|take| format!(" take {}", take.iter().join(",")));
                format!("rows {}{}", sizes.iter().join(" "), take.unwrap_or_default())
            },
        )
    };
    match is_small {
        true => prop_oneof![rows(4, 7, 4), rows(1, 40, 4), rows(2, 14, 3)].boxed(),
        false => prop_oneof![rows(10, 1_000, 600), rows(10, 30, 5)].boxed(),
    }
}
