//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use itertools::Itertools;
use rand::{Rng, RngExt, seq::index};

use super::Rows;
use crate::{
    games::{
        Ending::{self, Misere, Normal},
        NumberSet, OwnTable, Record, Variety,
    },
    words::say,
};

pub(super) const VARIETIES: [Variety; 2] = [
    Variety {
        name: "rows",
        is_like: |table| Rows::within(table).is_some_and(|rows| rows.take().is_none()),
        draw: |ending, dice| rows(dice.random_range(3..=4), 9, None, ending, dice),
        about: || [say!(rows_random_title), say!(rows_random_rule)],
    },
    Variety {
        name: "13",
        is_like: |table| {
            Rows::within(table).is_some_and(|rows| !rows.are_several() && rows.round() == Some(4))
        },
        draw: |ending, dice| {
            Record::on(Rows::new(&[dice.random_range(10..=40)], Some(NumberSet::up_to(3))), ending)
        },
        about: || [say!(matches_random_title), say!(matches_random_rule)],
    },
];

pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let up_to = |most| Some(NumberSet::up_to(most));
    match grade {
        1 => Record::on(Rows::new(&[dice.random_range(5..=11)], up_to(3)), Normal),
        2 => rows(2, 7, None, Normal, dice),
        4 => rows(3, 6, None, Normal, dice),
        6 => rows(3, 7, None, Misere, dice),
        7 => rows(4, 12, None, Normal, dice),
        8 => rows(3, 14, up_to(3), Normal, dice),
        _ => match dice.random_range(0..3) {
            0 => rows(5, 24, None, Misere, dice),
            1 => rows(2, 20, Some(NumberSet::from_iter([1, 3, 4])), Normal, dice),
            _ => rows(3, 16, up_to(4), Misere, dice),
        },
    }
}

/// No two of the rows are the same size.
fn rows(
    count: usize,
    largest: usize,
    take: Option<NumberSet>,
    ending: Ending,
    dice: &mut dyn Rng,
) -> Option<Record> {
    let sizes = index::sample(dice, largest, count).into_iter().map(|size| size as u16 + 1);
    Record::on(Rows::new(&sizes.sorted().collect_vec(), take), ending)
}

pub(super) fn small(dice: &mut dyn Rng) -> Option<Record> {
    let take = NumberSet::with_one_and(dice.random_range(1..=2), 5, dice);
    Record::on(Rows::new(&[dice.random_range(5..=10)], Some(take)), Normal)
}

/// A set of amounts, on one row early in the week and on several later.
pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    if hardness <= 2 {
        let take = NumberSet::with_one_and(dice.random_range(3..=4), 8, dice);
        let size = dice.random_range(13..=19) + 5 * u16::from(hardness);
        return Record::on(Rows::new(&[size], Some(take)), Normal);
    }
    let take = NumberSet::with_one_and(2, 6, dice);
    rows(if hardness <= 4 { 2 } else { 3 }, 10, Some(take), Normal, dice)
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
    if is_small {
        prop_oneof![rows(4, 7, 4), rows(1, 40, 4), rows(2, 14, 3)].boxed()
    } else {
        prop_oneof![rows(10, 1_000, 600), rows(10, 30, 5)].boxed()
    }
}
