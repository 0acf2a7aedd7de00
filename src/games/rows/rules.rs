use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use itertools::Itertools;

use crate::{
    games::{IllegalMove, MAX_COUNT, Move, NumberSet, ParseError, Rules, Shape},
    words::say,
};

const MAX_ROWS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rows {
    sizes: [u16; MAX_ROWS],
    count: u8,
    /// Shared, which keeps small the many positions that a search holds.
    take: Option<Arc<NumberSet>>,
}

impl Rows {
    pub fn new(given: &[u16], take: Option<NumberSet>) -> Result<Self, ParseError> {
        let fault = match given.len() {
            0 => say!(rows_needed),
            count if count > MAX_ROWS => say!(rows_too_many),
            _ if !given.iter().all(|size| (1..=MAX_COUNT).contains(size)) => say!(rows_size_limit),
            _ => return Ok(Self::of(given, take.map(Arc::new))),
        };
        Err(ParseError::new(fault))
    }

    /// Makes rows for another family, whose table plays or looks like them. The rows may be empty.
    pub fn of(given: &[u16], take: Option<Arc<NumberSet>>) -> Self {
        let mut sizes = [0; MAX_ROWS];
        sizes[..given.len()].copy_from_slice(given);
        Self { sizes, count: given.len() as u8, take }
    }

    pub fn sizes(&self) -> &[u16] {
        &self.sizes[..self.count.into()]
    }

    pub fn largest(&self) -> u16 {
        self.sizes.into_iter().max().unwrap_or(0)
    }

    pub fn are_several(&self) -> bool {
        self.count > 1
    }

    /// The amounts that may be taken, unless any may.
    pub fn take(&self) -> Option<&NumberSet> {
        self.take.as_deref()
    }

    pub fn smallest_take(&self) -> u16 {
        self.take().and_then(NumberSet::first).unwrap_or(1)
    }

    /// What any take and the reply to it can be made to add up to, where that is so simple.
    pub fn round(&self) -> Option<u16> {
        let largest = self.take()?.len() as u16;
        if self.take() == Some(&NumberSet::up_to(largest)) { Some(largest + 1) } else { None }
    }

    /// The amounts that may be taken from a row of this size.
    pub fn amounts_within(&self, size: u16) -> NumberSet {
        let any = NumberSet::up_to(size);
        self.take().map_or(any, |take| take.intersection(&any))
    }

    /// The indexes of the rows that still allow a move.
    pub fn playable(&self) -> impl Iterator<Item = usize> {
        let smallest = self.smallest_take();
        self.sizes().iter().positions(move |size| *size >= smallest)
    }

    /// The size of the only row that allows a move, or 0 if none does.
    pub fn lone_size(&self) -> Option<u16> {
        Some(self.playable().at_most_one().ok()?.map_or(0, |index| self.sizes[index]))
    }

    pub fn move_in(&self, index: usize, amount: u16) -> Move {
        Move::new(self.are_several().then_some(index as u16 + 1), amount)
    }
}

impl Rules for Rows {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.playable().flat_map(move |index| {
            let amounts = self.amounts_within(self.sizes[index]).iter();
            amounts.map(move |amount| self.move_in(index, amount))
        }))
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        let count = self.count;
        let amount = attempt.amount();
        let row = match attempt.row() {
            _ if attempt.shape() != Shape::Plain => return Err(IllegalMove::foreign()),
            None if count > 1 => return Err(IllegalMove::new(say!(move_row_needed))),
            None => 1,
            Some(row) if (1..=count.into()).contains(&row) => row,
            Some(_) => {
                return Err(IllegalMove::with_detail(
                    say!(move_no_such_row),
                    say!(rows_numbered, count),
                ));
            }
        };
        if amount == 0 || self.take().is_some_and(|take| !take.contains(amount)) {
            return Err(IllegalMove::with_detail(
                say!(move_no_such_amount),
                say!(rows_amount_not_allowed),
            ));
        }
        let index = usize::from(row) - 1;
        let left = self.sizes[index];
        self.sizes[index] = left.checked_sub(amount).ok_or_else(|| {
            let detail =
                if count > 1 { say!(rows_too_few_in, row, left) } else { say!(rows_too_few, left) };
            IllegalMove::with_detail(say!(move_too_few, left), detail)
        })?;
        Ok(self.move_in(index, amount))
    }

    fn is_over(&self) -> bool {
        self.playable().next().is_none()
    }

    fn most_moves(&self) -> u32 {
        let smallest = self.smallest_take();
        self.sizes().iter().map(|size| u32::from(size / smallest)).sum()
    }

    fn number(&self) -> Option<u16> {
        (!self.are_several()).then_some(self.sizes[0])
    }

    fn pair(&self) -> Option<[u16; 2]> {
        self.sizes().try_into().ok()
    }

    fn parts(&self) -> Vec<u16> {
        self.sizes().iter().copied().filter(|size| *size > 0).sorted().collect()
    }

    fn normalise(&mut self) {
        self.sizes[..self.count.into()].sort_unstable();
    }

    /// Counts the rising lists of sizes that the smallest take alone leads to.
    fn fewest_positions(&self) -> u128 {
        let steps =
            self.sizes().iter().map(|size| usize::from(size / self.smallest_take())).sorted();
        let lists_ending_at = steps.fold(vec![1_u128], |shorter, most| {
            let running = (0..=most).scan(0, |sum, last| {
                *sum += shorter.get(last).unwrap_or(&0);
                Some(*sum)
            });
            running.collect()
        });
        lists_ending_at.into_iter().sum()
    }
}

/// The amounts are the same for every position of one game.
impl Hash for Rows {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sizes().hash(state);
    }
}
