//! Sets of amounts that go by a name, as in `take squares`.

use super::Rows;
use crate::{
    games::NumberSet,
    words::{Cursor, Word, word},
};

type Belongs = fn(u16) -> bool;

const NAMED: [(Word, Belongs); 5] = [
    (word::AMOUNTS_SQUARES, |amount| amount.isqrt().pow(2) == amount),
    (word::AMOUNTS_ODD, |amount| amount % 2 == 1),
    (word::AMOUNTS_EVEN, |amount| amount % 2 == 0),
    (word::AMOUNTS_POWERS, u16::is_power_of_two),
    (word::AMOUNTS_PRIMES, |amount| amount > 1 && (2..=amount.isqrt()).all(|by| amount % by != 0)),
];

/// No set is empty, so that too small a row is refused for having no first move.
fn up_to(largest_row: u16, belongs: Belongs) -> NumberSet {
    (1..=largest_row.max(2)).filter(|amount| belongs(*amount)).collect()
}

pub(super) fn read(words: &mut Cursor, largest_row: u16) -> Option<NumberSet> {
    words.choose(NAMED).map(|belongs| up_to(largest_row, belongs))
}

impl Rows {
    /// The endless set of which the amounts are all that fit the largest row.
    pub fn name_of_amounts(&self) -> Option<Word> {
        name_of(self.take()?, self.largest())
    }
}

fn name_of(amounts: &NumberSet, largest_row: u16) -> Option<Word> {
    let mut named = NAMED.into_iter();
    named.find(|(_, belongs)| up_to(largest_row, *belongs) == *amounts).map(|(name, _)| name)
}
