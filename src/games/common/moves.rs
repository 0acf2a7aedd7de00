use std::{fmt, str::FromStr};

use super::ParseError;
use crate::{
    games::{FamilyTag, KINDS},
    words::{Cursor, Language, Text, say, tokens},
};

/// One move, written `5`, `1:2`, `both:3`, `4-5` or `d3`, and in a sum with its part's letter, as in `B:4-5`.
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
    part: Option<Part>,
    row: Option<u16>,
    amount: u16,
    shape: Shape,
}

/// One of the games of a sum, which are lettered from A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Part {
    A,
    B,
    C,
    D,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn index(self) -> usize {
        self as usize
    }

    fn letter(self) -> &'static str {
        ["A", "B", "C", "D"][self.index()]
    }

    pub fn read(words: &mut Cursor) -> Option<Self> {
        let typed = words.token()?.word()?;
        Self::ALL.into_iter().find(|part| part.letter().eq_ignore_ascii_case(typed))
    }
}

impl From<Part> for Text {
    fn from(part: Part) -> Self {
        part.letter().into()
    }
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
        Self { part: None, row, amount, shape }
    }

    pub(crate) fn in_part(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    pub(crate) fn within_its_part(self) -> Self {
        Self { part: None, ..self }
    }

    pub(crate) fn letter(self) -> Option<Part> {
        self.part
    }

    /// In a sum, the part that the move is made in, counted from 0 for `A`.
    pub fn part(self) -> Option<usize> {
        self.part.map(Part::index)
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
        let lettered = words.attempt(|words| {
            let part = Part::read(words).filter(|_| words.skip_mark(':'))?;
            Some(Self::read_unlettered(words)?.in_part(part))
        });
        lettered.or_else(|| Self::read_unlettered(words))
    }

    fn read_unlettered(words: &mut Cursor) -> Option<Self> {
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
        if let Some(part) = self.part {
            write!(f, "{}:", part.letter())?;
        }
        match self.shape {
            Shape::OwnTo(family) if let Some(own) = &family.kind().own_moves => {
                (own.write)(*self, f)
            }
            Shape::OwnTo(_) | Shape::Plain => self.write_plain(f),
        }
    }
}
