//! A square that is named by where it lies: `top right`, `last in row 2` or `below the poison`.

use super::{Chomp, notation::read_column, rules::square};
use crate::{
    games::{Bearing, Move},
    words::{Cursor, word},
};

/// Beside the poison and its bearing, as `directly` is.
const MOST_UNKNOWN_WORDS: usize = 2;

/// Places count what is left of the bar.
pub(super) struct SquareByPlace {
    row: Counted,
    column: Counted,
}

/// From 1.
#[derive(Clone, Copy)]
enum Counted {
    FromThePoison(u16),
    FromTheFarEdge(u16),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Row,
    Column,
}

/// What has been said so far.
#[derive(Default)]
struct Description {
    row: Option<Counted>,
    column: Option<Counted>,
    /// An ordinal that has yet to find its axis, as in `the last square in row 2`.
    loose: Option<Counted>,
}

impl SquareByPlace {
    pub fn read(mut words: Cursor) -> Option<Self> {
        if words.has(word::CHOMP_POISON) {
            return Self::by_the_poison(words);
        }
        let _ = words.skip(word::MOVE_BITE) || words.skip(word::MOVE_TAKE);
        let mut said = Description::default();
        while !words.is_done() {
            said.read_next(&mut words)?;
        }
        let row = said.row.or_else(|| said.loose.take())?;
        let column = said.column.or_else(|| said.loose.take())?;
        said.loose.is_none().then_some(Self { row, column })
    }

    fn by_the_poison(words: Cursor) -> Option<Self> {
        let counts_steps = words.tails().any(|mut tail| tail.count() > Some(1));
        if counts_steps || words.has(word::NO_MOVE) || words.unknown_words() > MOST_UNKNOWN_WORDS {
            return None;
        }
        let (row, column) = match (words.has(word::CHOMP_BELOW), words.has(word::CHOMP_BESIDE)) {
            (true, false) => (2, 1),
            (false, true) => (1, 2),
            _ => return None,
        };
        Some(Self { row: Counted::FromThePoison(row), column: Counted::FromThePoison(column) })
    }

    pub fn on(&self, bar: &Chomp) -> Move {
        let row = match self.column {
            Counted::FromThePoison(column) => self.row.among(bar.height(column)),
            Counted::FromTheFarEdge(_) => self.row.among(bar.height(1)),
        };
        square(row, self.column.among(bar.width(row)))
    }
}

impl Description {
    /// `None` at a word that is no part of a place.
    fn read_next(&mut self, words: &mut Cursor) -> Option<()> {
        if let Some(axis) = Axis::read(words) {
            let number = words.count().or_else(|| match axis {
                Axis::Row => None,
                Axis::Column => words.attempt(read_column),
            });
            return match number {
                Some(number) => self.note(axis, Counted::FromThePoison(number)),
                None => self.read_bearing(words, Some(axis)),
            };
        }
        if Bearing::read(&mut words.clone()).is_some() {
            return self.read_bearing(words, None);
        }
        let nouns = [word::CHOMP_SQUARE, word::CHOMP_CORNER, word::CHOMP_OFF];
        (nouns.into_iter().any(|noun| words.skip(noun)) || Bearing::skip_joint(words)).then_some(())
    }

    /// The word for its axis may stand before a bearing or after it.
    fn read_bearing(&mut self, words: &mut Cursor, axis_before: Option<Axis>) -> Option<()> {
        let bearing = loop {
            match Bearing::read(words) {
                Some(bearing) => break bearing,
                None if Bearing::skip_joint(words) => {}
                None => return None,
            }
        };
        let named = axis_before.or_else(|| Axis::read(words));
        let (axis, from_the_edge): (_, fn(u16) -> Counted) = match bearing {
            Bearing::Top => (Axis::Row, Counted::FromThePoison),
            Bearing::Bottom => (Axis::Row, Counted::FromTheFarEdge),
            Bearing::Left => (Axis::Column, Counted::FromThePoison),
            Bearing::Right => (Axis::Column, Counted::FromTheFarEdge),
            Bearing::Nth(place) => return self.note_ordinal(named, Counted::FromThePoison(place)),
            Bearing::NthLast(place) => {
                return self.note_ordinal(named, Counted::FromTheFarEdge(place));
            }
            Bearing::Middle => return None,
        };
        // An edge also says from where an ordinal counts, as in `the second row from the bottom`.
        let ordinal = match named {
            Some(_) => None,
            None => self.along(axis).take().or_else(|| self.loose.take()),
        };
        self.note(axis, from_the_edge(ordinal.map_or(1, Counted::place)))
    }

    fn note_ordinal(&mut self, axis: Option<Axis>, counted: Counted) -> Option<()> {
        match axis {
            Some(axis) => self.note(axis, counted),
            None => self.loose.replace(counted).is_none().then_some(()),
        }
    }

    fn note(&mut self, axis: Axis, counted: Counted) -> Option<()> {
        self.along(axis).replace(counted).is_none().then_some(())
    }

    fn along(&mut self, axis: Axis) -> &mut Option<Counted> {
        match axis {
            Axis::Row => &mut self.row,
            Axis::Column => &mut self.column,
        }
    }
}

impl Counted {
    fn place(self) -> u16 {
        let (Self::FromThePoison(place) | Self::FromTheFarEdge(place)) = self;
        place
    }

    fn among(self, squares: u16) -> u16 {
        match self {
            Self::FromThePoison(place) => place,
            Self::FromTheFarEdge(place) => (squares + 1).saturating_sub(place),
        }
    }
}

impl Axis {
    fn read(words: &mut Cursor) -> Option<Self> {
        words.choose([(word::MOVE_ROW, Self::Row), (word::CHOMP_COLUMN, Self::Column)])
    }
}
