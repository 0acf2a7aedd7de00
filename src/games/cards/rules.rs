use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::board::{a_card, cards_of};
use crate::{
    games::{IllegalMove, MAX_COUNT, Move, NumberSet, ParseError, Rules, Shape, rows::Rows},
    words::say,
};

pub(super) const MAX_CARD: u16 = 10;
/// Bounds the solver's table for a limited deck.
const MAX_COMBINATIONS: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Supply {
    Endless,
    Copies(u16),
    /// Endless, but the value that was just taken is barred for one turn.
    NoRepeat {
        barred: Option<u16>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cards {
    /// Shared, which keeps small the many positions that a search holds.
    values: Arc<NumberSet>,
    supply: Supply,
    target: u16,
    total: u16,
    /// Indexed by value, and counted only in a limited deck: elsewhere it makes no difference.
    taken: [u16; MAX_CARD as usize + 1],
}

impl Cards {
    pub(super) fn new(values: NumberSet, supply: Supply, target: u16) -> Result<Self, ParseError> {
        let fault = match supply {
            _ if values.iter().any(|value| !(1..=MAX_CARD).contains(&value)) => {
                say!(cards_value_limit)
            }
            _ if !(1..=MAX_COUNT).contains(&target) => say!(cards_target_limit),
            Supply::Copies(copies) if !(1..=MAX_COUNT).contains(&copies) => {
                say!(cards_copies_limit)
            }
            Supply::Copies(copies)
                if (u64::from(copies) + 1).saturating_pow(values.len()) > MAX_COMBINATIONS =>
            {
                say!(cards_combinations_limit)
            }
            _ => {
                return Ok(Self {
                    values: values.into(),
                    supply,
                    target,
                    total: 0,
                    taken: Default::default(),
                });
            }
        };
        Err(ParseError::new(fault))
    }

    pub(super) fn thirty_one() -> Result<Self, ParseError> {
        Self::new(NumberSet::up_to(6), Supply::Copies(4), 31)
    }

    pub fn values(&self) -> &NumberSet {
        &self.values
    }

    pub(super) fn supply(&self) -> Supply {
        self.supply
    }

    /// `None` where the cards never run out.
    pub fn copies(&self) -> Option<u16> {
        if let Supply::Copies(copies) = self.supply { Some(copies) } else { None }
    }

    pub fn bars_repeats(&self) -> bool {
        matches!(self.supply, Supply::NoRepeat { .. })
    }

    pub fn barred(&self) -> Option<u16> {
        if let Supply::NoRepeat { barred } = self.supply { barred } else { None }
    }

    pub fn target(&self) -> u16 {
        self.target
    }

    pub fn total(&self) -> u16 {
        self.total
    }

    pub fn room(&self) -> u16 {
        self.target - self.total
    }

    pub fn taken(&self, value: u16) -> u16 {
        self.taken[usize::from(value)]
    }

    /// How many cards of this value are on the table, unless they never run out.
    pub fn left(&self, value: u16) -> Option<u16> {
        self.copies().map(|copies| copies - self.taken(value))
    }

    /// The same limited deck before any card was taken.
    pub fn untouched(&self) -> Self {
        Self { total: 0, taken: Default::default(), ..self.clone() }
    }

    /// The game that this would be if its cards never ran out: a row as large as its room.
    pub fn as_row(&self) -> Rows {
        Rows::of(&[self.room()], Some(Arc::clone(&self.values)))
    }

    fn allows(&self, value: u16) -> bool {
        self.values.contains(value)
            && self.left(value) != Some(0)
            && self.barred() != Some(value)
            && value <= self.room()
    }
}

impl Rules for Cards {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(
            (1..=MAX_CARD).filter(|value| self.allows(*value)).map(|value| Move::new(None, value)),
        )
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        let value = attempt.amount();
        let (in_general, here) = match () {
            () if attempt.shape() != Shape::Plain => return Err(IllegalMove::foreign()),
            () if attempt.row().is_some() => (say!(move_no_such_row), say!(cards_have_no_rows)),
            () if self.allows(value) => {
                self.total += value;
                self.taken[usize::from(value)] += u16::from(self.copies().is_some());
                if let Supply::NoRepeat { barred } = &mut self.supply {
                    *barred = Some(value);
                }
                return Ok(attempt);
            }
            () if !self.values.contains(value) => {
                (say!(move_no_such_amount), say!(cards_no_such_card))
            }
            () if self.barred() == Some(value) => {
                return Err(IllegalMove::new(say!(cards_just_taken, card = a_card(value))));
            }
            () if self.left(value) == Some(0) => {
                (say!(cards_those_are_gone), say!(cards_gone, cards = cards_of(value)))
            }
            () => {
                let card = a_card(value);
                let total = self.total + value;
                (
                    say!(cards_would_pass),
                    say!(cards_past_target, card, total, target = self.target).capitalised(),
                )
            }
        };
        Err(IllegalMove::with_detail(in_general, here))
    }

    fn most_moves(&self) -> u32 {
        self.room().into()
    }

    fn is_over(&self) -> bool {
        !(1..=MAX_CARD).any(|value| self.allows(value))
    }

    fn number(&self) -> Option<u16> {
        Some(self.total)
    }

    /// Any hand with no more of each card than there is room for of all of them can be reached.
    fn fewest_positions(&self) -> u128 {
        let sets = self.room() / self.values.iter().sum::<u16>();
        self.values
            .iter()
            .map(|value| u128::from(self.left(value).unwrap_or(0).min(sets)) + 1)
            .product()
    }
}

/// The values are the same for every position of one game.
impl Hash for Cards {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.total, self.target, self.taken, self.supply).hash(state);
    }
}
