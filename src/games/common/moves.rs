use std::{fmt, str::FromStr};

use super::ParseError;
use crate::{
    games::{FamilyTag, KINDS},
    words::{Cursor, Language, say, tokens},
};

/// One move, written `5`, `1:2`, `both:3`, `4-5` or `d3`.
///
/// | Game | Written | [`row`](Self::row) | [`amount`](Self::amount) |
/// | --- | --- | --- | --- |
/// | A deck | `5` | none | the card |
/// | One row, Fibonacci Nim | `2` | none | the matches taken |
/// | Several rows, Wythoff's game | `1:2` | the row | the matches taken |
/// | Wythoff's game | `both:3` | none | the matches taken from each row |
/// | Kayles | `4`, `4-5` | none | the pin, or the lower of two |
/// | Chomp | `d3` | the row | the column, with `a` as 1 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    row: Option<u16>,
    amount: u16,
    shape: Shape,
}

/// How a record writes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// `5` or `1:2`.
    Plain,
    /// A move that is written in one family's own [`MoveNotation`].
    OwnTo(FamilyTag),
}

/// One family's own way to write a move.
#[derive(Debug)]
pub(crate) struct MoveNotation {
    pub read: fn(&mut Cursor) -> Option<Move>,
    pub write: fn(Move, &mut fmt::Formatter) -> fmt::Result,
}

impl Move {
    pub(crate) fn new(row: Option<u16>, amount: u16) -> Self {
        Self::shaped(Shape::Plain, row, amount)
    }

    pub(crate) fn shaped(shape: Shape, row: Option<u16>, amount: u16) -> Self {
        Self { row, amount, shape }
    }

    /// The row, counted from 1, if the move names one.
    pub fn row(self) -> Option<u16> {
        self.row
    }

    /// The number of matches taken, the value of the card, the pin or the column.
    pub fn amount(self) -> u16 {
        self.amount
    }

    pub(crate) fn shape(self) -> Shape {
        self.shape
    }

    /// Reads a move as any family's record writes it.
    pub(crate) fn read(words: &mut Cursor) -> Option<Self> {
        // From the last family on, so that the square `a2` is not read as an ace.
        let mut notations = KINDS.iter().rev().filter_map(|kind| kind.own_moves.as_ref());
        notations
            .find_map(|own| words.attempt(own.read))
            .or_else(|| words.attempt(Self::read_plain))
    }

    fn read_plain(words: &mut Cursor) -> Option<Self> {
        let first = words.number()?;
        let plain = match words.number_after(':') {
            Some(amount) => Self::new(Some(first), amount),
            None => Self::new(None, first),
        };
        words.number_after('-').is_none().then_some(plain)
    }

    fn write_plain(self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.row {
            Some(row) => write!(f, "{row}:{}", self.amount),
            None => fmt::Display::fmt(&self.amount, f),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tokens = tokens(text);
        let mut words = Cursor::new(&tokens, Language::ENGLISH);
        words.all_of_it(Self::read).ok_or_else(|| ParseError::new(say!(game_not_a_move)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.shape {
            Shape::OwnTo(family) if let Some(own) = &family.kind().own_moves => {
                (own.write)(*self, f)
            }
            Shape::OwnTo(_) | Shape::Plain => self.write_plain(f),
        }
    }
}
