use std::{fmt, str::FromStr};

use super::ParseError;
use crate::words::{Cursor, Language, say, tokens, word};

const COLUMNS: &str = "abcdefghijklmnopqrstuvwxyz";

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

/// The forms that a record has for a move. Each family gives those that it uses their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// `5` or `1:2`.
    Plain,
    /// `4-5`.
    WithNext,
    /// `both:3`.
    Both,
    /// `d3`.
    Square,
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

    /// Reads a move as a record writes it.
    pub(crate) fn read(words: &mut Cursor) -> Option<Self> {
        let numbered = |words: &mut Cursor| {
            let first = words.number()?;
            let after = |words: &mut Cursor, mark| {
                words.attempt(|words| words.skip_mark(mark).then(|| words.number())?)
            };
            Some(match (after(words, ':'), after(words, '-')) {
                (None, None) => Self::new(None, first),
                (Some(amount), None) => Self::new(Some(first), amount),
                (None, Some(next)) if first.abs_diff(next) == 1 => {
                    Self::shaped(Shape::WithNext, None, first.min(next))
                }
                _ => return None,
            })
        };
        let both = |words: &mut Cursor| {
            (words.skip(word::MOVE_BOTH) && words.skip_mark(':')).then_some(())?;
            Some(Self::shaped(Shape::Both, None, words.number()?))
        };
        let square = |words: &mut Cursor| {
            let column = COLUMNS.find(words.token()?.word().filter(|letter| letter.len() == 1)?)?;
            Some(Self::shaped(Shape::Square, Some(words.number()?), column as u16 + 1))
        };
        (words.attempt(numbered).or_else(|| words.attempt(both)).or_else(|| words.attempt(square)))
            .or_else(|| Self::read_ace(words))
    }

    pub(super) fn read_ace(words: &mut Cursor) -> Option<Self> {
        (words.skip(word::ACE) || words.skip(word::ACE_LETTER)).then_some(Self::new(None, 1))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tokens = tokens(text);
        let mut words = Cursor::new(&tokens, Language::ENGLISH);
        Self::read(&mut words)
            .filter(|_| words.is_done())
            .ok_or_else(|| ParseError::new(say!(game_not_a_move)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let amount = self.amount;
        match (self.shape, self.row) {
            (Shape::Plain, None) => amount.fmt(f),
            (Shape::Plain, Some(row)) => write!(f, "{row}:{amount}"),
            (Shape::WithNext, _) => write!(f, "{amount}-{}", u32::from(amount) + 1),
            (Shape::Both, _) => write!(f, "both:{amount}"),
            (Shape::Square, row) => {
                let column = COLUMNS.chars().nth(usize::from(amount).wrapping_sub(1));
                write!(f, "{}{}", column.unwrap_or('?'), row.unwrap_or(0))
            }
        }
    }
}
