//! Rows, solved by the Sprague-Grundy theory and its misère counterpart.
//!
//! A row's value is the least number missing among the values of the sizes that it can be cut to.
//! The player to move loses exactly when the values XOR to 0. In misère the one exception is a
//! table whose values are all 0 or 1, which is lost when they XOR to 1. That holds for every set
//! of amounts, but not for games that split rows.

use super::Rows;
use crate::games::{Ending, Move, NumberSet};

/// The value of every size, up to the largest row that it was made for.
#[derive(Debug)]
pub(crate) struct Grundy(Vec<u16>);

impl Grundy {
    pub fn new(rows: &Rows) -> Self {
        let largest = rows.sizes().iter().copied().max().unwrap_or(0);
        let Some(take) = rows.take() else { return Self((0..=largest).collect()) };
        // Hands out one value at a time, to each unvalued size that cannot reach that value.
        let mut values = vec![0; usize::from(largest) + 1];
        let mut unvalued = NumberSet::up_to(largest);
        unvalued.insert(0);
        let mut value = 0;
        while unvalued.first().is_some() {
            let mut candidates = unvalued;
            while let Some(size) = candidates.first() {
                let only = NumberSet::from_iter([size]);
                values[usize::from(size)] = value;
                unvalued = unvalued.without(&only);
                candidates = candidates.without(&only.union(&take.plus(size)));
            }
            value += 1;
        }
        Self(values)
    }

    pub fn value(&self, size: u16) -> u16 {
        self.0[usize::from(size)]
    }

    pub fn wins(&self, sizes: &[u16], ending: Ending) -> bool {
        // An empty row has the value 0 and changes nothing.
        self.balance(sizes, ending).losing_value() != 0
    }

    pub(super) fn balance(&self, sizes: &[u16], ending: Ending) -> Balance {
        sizes.iter().fold(Balance::new(ending), |sum, size| sum.with(self.value(*size)))
    }

    pub(super) fn winning_moves(&self, rows: &Rows, ending: Ending) -> Vec<Move> {
        let balance = self.balance(rows.sizes(), ending);
        let mut found = Vec::new();
        for index in rows.playable() {
            let size = rows.sizes()[index];
            let wanted = balance.without(self.value(size)).losing_value();
            let amounts = rows.amounts_within(size).iter();
            let winning = amounts.filter(|amount| self.value(size - amount) == wanted);
            found.extend(winning.map(|amount| rows.move_in(index, amount)));
        }
        found
    }

    /// The length of a game in one row, for every size up to `largest`.
    pub(super) fn lengths(&self, rows: &Rows, largest: u16, ending: Ending) -> Vec<u16> {
        let lost = Balance::new(ending).losing_value();
        let amounts: Vec<u16> = rows.amounts_within(largest).iter().collect();
        let mut lengths: Vec<u16> = Vec::with_capacity(usize::from(largest) + 1);
        for size in 0..=largest {
            let rests = amounts.iter().map_while(|amount| size.checked_sub(*amount));
            let length = |rest: u16| lengths[usize::from(rest)] + 1;
            let best = if self.value(size) == lost {
                rests.map(length).max()
            } else {
                rests.filter(|rest| self.value(*rest) == lost).map(length).min()
            };
            lengths.push(best.unwrap_or(0));
        }
        lengths
    }
}

/// All that the theory needs to know about some rows.
#[derive(Clone, Copy)]
pub(super) struct Balance {
    xor: u16,
    above_one: u8,
    ending: Ending,
}

impl Balance {
    fn new(ending: Ending) -> Self {
        Self { xor: 0, above_one: 0, ending }
    }

    pub fn with(self, value: u16) -> Self {
        Self { xor: self.xor ^ value, above_one: self.above_one + u8::from(value > 1), ..self }
    }

    pub fn without(self, value: u16) -> Self {
        Self { xor: self.xor ^ value, above_one: self.above_one - u8::from(value > 1), ..self }
    }

    /// The value that one more row must have for the player to move to lose.
    pub fn losing_value(self) -> u16 {
        self.xor ^ u16::from(self.ending == Ending::Misere && self.above_one == 0)
    }
}
