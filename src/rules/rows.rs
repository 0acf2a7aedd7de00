//! Rows of matches: take any number, or one of a set of amounts, from one row.

use std::fmt;

use itertools::Itertools;

use super::{GameError, MAX_COUNT, MAX_ROWS, Move, NumberSet, RuleError};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rows {
    sizes: [u16; MAX_ROWS],
    count: usize,
    take: Option<NumberSet>,
}

impl Rows {
    pub fn new(given: &[u16], take: Option<NumberSet>) -> Result<Self, GameError> {
        if given.is_empty() {
            return Err(GameError::RowsNeeded);
        }
        let mut sizes = [0; MAX_ROWS];
        sizes.get_mut(..given.len()).ok_or(GameError::TooManyRows)?.copy_from_slice(given);
        if !given.iter().all(|size| (1..=MAX_COUNT).contains(size)) {
            return Err(GameError::RowSize);
        }
        Ok(Self { sizes, count: given.len(), take })
    }

    /// A row as large as the room that an endless deck has left: the two play alike.
    pub(super) fn single(size: u16, take: NumberSet) -> Self {
        let mut sizes = [0; MAX_ROWS];
        sizes[0] = size;
        Self { sizes, count: 1, take: Some(take) }
    }

    pub fn sizes(&self) -> &[u16] {
        &self.sizes[..self.count]
    }

    /// The amounts that may be taken, unless any may.
    pub fn take(&self) -> Option<&NumberSet> {
        self.take.as_ref()
    }

    /// The amounts that may be taken from a row of this size.
    pub fn amounts_within(&self, size: u16) -> NumberSet {
        let any = NumberSet::up_to(size);
        self.take.map_or(any, |take| take.intersection(&any))
    }

    /// The indexes of the rows that still allow a move.
    pub fn playable(&self) -> impl Iterator<Item = usize> {
        let smallest = self.take.and_then(|take| take.first()).unwrap_or(1);
        self.sizes().iter().positions(move |size| *size >= smallest)
    }

    pub fn move_in(&self, index: usize, amount: u16) -> Move {
        Move::new((self.count > 1).then_some(index as u16 + 1), amount)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.playable().flat_map(move |index| {
            let amounts = self.amounts_within(self.sizes[index]).iter();
            amounts.map(move |amount| self.move_in(index, amount))
        })
    }

    /// The same game with its rows in rising order, which stands for every other order.
    pub fn sorted(&self) -> Self {
        let mut sorted = self.clone();
        sorted.sizes[..self.count].sort_unstable();
        sorted
    }

    pub(super) fn play(&mut self, attempt: Move) -> Result<Move, RuleError> {
        let index = match attempt.row().map(usize::from) {
            None if self.count > 1 => return Err(RuleError::RowNeeded),
            None => 0,
            Some(row) if (1..=self.count).contains(&row) => row - 1,
            Some(_) => return Err(RuleError::NoSuchRow),
        };
        let (amount, left) = (attempt.amount(), self.sizes[index]);
        if amount == 0 || self.take.is_some_and(|take| !take.contains(amount)) {
            return Err(RuleError::NotAnAmount);
        }
        self.sizes[index] = left.checked_sub(amount).ok_or(RuleError::TooFew { left })?;
        Ok(self.move_in(index, amount))
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rows {}", self.sizes().iter().format(" "))?;
        self.take.map_or(Ok(()), |take| write!(f, " take {take}"))
    }
}
