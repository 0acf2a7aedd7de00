use std::{fmt, str::FromStr};

use super::{
    GameError, ParseError,
    words::{Token, tokens},
};

/// One move: an amount or a card, and its row where there are several. Written `5` or `1:2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    row: Option<u16>,
    amount: u16,
}

impl Move {
    pub(crate) fn new(row: Option<u16>, amount: u16) -> Self {
        Self { row, amount }
    }

    /// The row, counted from 1. A deck or a single row has none.
    pub fn row(self) -> Option<u16> {
        self.row
    }

    /// The number of matches taken, or the value of the card.
    pub fn amount(self) -> u16 {
        self.amount
    }

    /// Reads a move from the front of `tokens`, and returns the rest.
    pub(super) fn split_off(tokens: &[Token]) -> Option<(Self, &[Token])> {
        match tokens {
            [Token::Number(row), Token::Mark(':'), Token::Number(amount), rest @ ..] => {
                Some((Self::new(Some(*row), *amount), rest))
            }
            [Token::Number(amount), rest @ ..] => Some((Self::new(None, *amount), rest)),
            [ace, rest @ ..] if ace.is_any(&["a", "ace"]) => Some((Self::new(None, 1), rest)),
            _ => None,
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Self::split_off(&tokens(text)) {
            Some((only, [])) => Ok(only),
            _ => Err(GameError::NotAMove.into()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(row) = self.row {
            write!(f, "{row}:")?;
        }
        self.amount.fmt(f)
    }
}
