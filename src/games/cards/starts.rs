//! Tables that are drawn by chance: for `random`, for puzzles and for tests.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{Cards, Supply};
use crate::{
    games::{Ending, NumberSet, OwnTable, ParseError, Record, Table, Variety},
    words::say,
};

pub(super) const VARIETIES: [Variety; 4] = [
    Variety {
        name: "cards",
        is_like: |_| false,
        draw: any_deck,
        about: || [say!(cards_random_title), say!(cards_random_rule)],
    },
    Variety {
        name: "cards 1-6 x4 to 31",
        is_like: |table| is(table, Cards::thirty_one()),
        draw: |ending, dice| begun(Cards::thirty_one(), ending, dice),
        about: || [say!(thirty_one_random_title), say!(thirty_one_random_rule)],
    },
    Variety {
        name: "cards 1-5 to 37 norepeat",
        is_like: |table| is(table, dudeney()),
        draw: |ending, dice| begun(dudeney(), ending, dice),
        about: || [say!(dudeney_random_title), say!(dudeney_random_rule)],
    },
    Variety {
        name: "cards 1-10 to 100",
        is_like: |table| is(table, race(100)),
        draw: |ending, dice| Record::on(race(dice.random_range(40..=120)), ending),
        about: || [say!(race_random_title), say!(race_random_rule)],
    },
];

fn dudeney() -> Result<Cards, ParseError> {
    Cards::new(NumberSet::up_to(5), Supply::NoRepeat { barred: None }, 37)
}

fn race(target: u16) -> Result<Cards, ParseError> {
    Cards::new(NumberSet::up_to(10), Supply::Endless, target)
}

fn is(table: &Table, deck: Result<Cards, ParseError>) -> bool {
    Cards::within(table) == deck.ok().as_ref()
}

/// A deck from which a few cards have been taken.
fn begun(deck: Result<Cards, ParseError>, ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    let mut record = Record::on(deck, ending)?;
    for _ in 0..dice.random_range(1..=4) {
        record.play(record.position().legal_moves().choose(dice)?).ok()?;
    }
    Some(record)
}

fn any_deck(ending: Ending, dice: &mut dyn Rng) -> Option<Record> {
    let highest = dice.random_range(5..=6);
    let target = dice.random_range(22..=36);
    let supply = match dice.random_range(2..=4) {
        2 => Supply::NoRepeat { barred: None },
        copies => Supply::Copies(copies),
    };
    Record::on(Cards::new(NumberSet::up_to(highest), supply, target), ending)
}

/// Thirty-one or Dudeney's 37, part of the way through.
pub(super) fn puzzle(grade: u8, dice: &mut dyn Rng) -> Option<Record> {
    let (deck, totals) = match grade {
        ..=3 => (Cards::thirty_one(), 14..=21),
        4..=5 => (Cards::thirty_one(), 15..=22),
        6..=8 => (dudeney(), 18..=28),
        _ => (Cards::thirty_one(), 5..=14),
    };
    let total = dice.random_range(totals);
    let mut record = Record::on(deck, Ending::Normal)?;
    while record.position().of::<Cards>().total() < total {
        record.play(record.position().legal_moves().choose(dice)?).ok()?;
    }
    Some(record)
}

pub(super) fn small(dice: &mut dyn Rng) -> Option<Record> {
    let supply = if dice.random() { Supply::Endless } else { Supply::NoRepeat { barred: None } };
    Record::on(Cards::new(NumberSet::up_to(3), supply, dice.random_range(5..=9)), Ending::Normal)
}

/// Numbers early in the week, then no repeats, and then a deck that runs out.
pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    let values = NumberSet::with_one_and(dice.random_range(3..=4), 7, dice);
    let supply = match hardness {
        ..=1 => Supply::Endless,
        2..=3 => Supply::NoRepeat { barred: None },
        _ => Supply::Copies(dice.random_range(2..=4)),
    };
    let target = dice.random_range(14..=20) + 2 * u16::from(hardness);
    Record::on(Cards::new(values, supply, target), Ending::Normal)
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use itertools::Itertools;
    use proptest::{collection::btree_set, option, prelude::*};

    let decks = |values: usize, copies: u16, target: u16| {
        (
            btree_set(1..=10, 1..=values),
            option::weighted(0.5, 1..=copies),
            1..=target,
            any::<bool>(),
        )
            .prop_map(|(values, copies, target, no_repeat)| {
                let rule = if no_repeat && copies.is_none() { " norepeat" } else { "" };
                let copies = copies.map(|copies| format!(" x{copies}")).unwrap_or_default();
                format!("cards {}{copies} to {target}{rule}", values.iter().join(","))
            })
    };
    if is_small {
        decks(5, 3, 40).boxed()
    } else {
        prop_oneof![decks(10, 1, 60), decks(2, 300, 1_000)].boxed()
    }
}
