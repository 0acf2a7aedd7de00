//! Face-up cards: each one taken adds to a shared total, which may not pass the target.

use std::fmt;

use super::{GameError, MAX_CARD, MAX_COMBINATIONS, MAX_COUNT, Move, NumberSet, Rows, RuleError};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cards {
    values: NumberSet,
    /// `None` where the cards never run out.
    copies: Option<u16>,
    target: u16,
    total: u16,
    /// Indexed by value, and counted only in a limited deck: elsewhere it makes no difference.
    taken: [u16; MAX_CARD as usize + 1],
}

impl Cards {
    pub fn new(values: NumberSet, copies: Option<u16>, target: u16) -> Result<Self, GameError> {
        if values.iter().any(|value| !(1..=MAX_CARD).contains(&value)) {
            return Err(GameError::CardValue);
        }
        if !(1..=MAX_COUNT).contains(&target) {
            return Err(GameError::Target);
        }
        if let Some(copies) = copies {
            if !(1..=MAX_COUNT).contains(&copies) {
                return Err(GameError::Copies);
            }
            if (u64::from(copies) + 1).saturating_pow(values.len()) > MAX_COMBINATIONS {
                return Err(GameError::TooManyCombinations);
            }
        }
        Ok(Self { values, copies, target, total: 0, taken: Default::default() })
    }

    pub fn values(&self) -> &NumberSet {
        &self.values
    }

    pub fn copies(&self) -> Option<u16> {
        self.copies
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
        self.copies.map(|copies| copies - self.taken(value))
    }

    /// The same deck before any card was taken.
    pub fn untouched(&self) -> Self {
        Self { total: 0, taken: Default::default(), ..self.clone() }
    }

    /// The game that this would be if its cards never ran out.
    pub fn as_row(&self) -> Rows {
        Rows::single(self.room(), self.values)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        (1..=MAX_CARD)
            .filter(|value| self.check(*value).is_ok())
            .map(|value| Move::new(None, value))
    }

    fn check(&self, value: u16) -> Result<(), RuleError> {
        if !self.values.contains(value) {
            Err(RuleError::NotAnAmount)
        } else if self.left(value) == Some(0) {
            Err(RuleError::CardGone)
        } else if value > self.room() {
            Err(RuleError::PastTarget)
        } else {
            Ok(())
        }
    }

    pub(super) fn play(&mut self, attempt: Move) -> Result<Move, RuleError> {
        if attempt.row().is_some() {
            return Err(RuleError::NoSuchRow);
        }
        let value = attempt.amount();
        self.check(value)?;
        self.total += value;
        self.taken[usize::from(value)] += u16::from(self.copies.is_some());
        Ok(attempt)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cards {}", self.values)?;
        if let Some(copies) = self.copies {
            write!(f, " x{copies}")?;
        }
        write!(f, " to {}", self.target)
    }
}
