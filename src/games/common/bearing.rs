//! The words that point at a place on the table, as in `third from the left`.

use super::{RowName, taking::read_ordinal};
use crate::words::{Cursor, word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bearing {
    Top,
    Bottom,
    Left,
    Right,
    Middle,
    /// From 1.
    Nth(u16),
    /// From 1, which is the last.
    NthLast(u16),
}

impl Bearing {
    pub fn read(words: &mut Cursor) -> Option<Self> {
        let named = [
            (word::TOP, Self::Top),
            (word::BOTTOM, Self::Bottom),
            (word::LEFT, Self::Left),
            (word::RIGHT, Self::Right),
            (word::MIDDLE, Self::Middle),
            (word::LAST, Self::NthLast(1)),
            (word::LAST_BUT_ONE, Self::NthLast(2)),
        ];
        words.choose(named).or_else(|| match words.attempt(read_ordinal)? {
            RowName::Number(place) => Some(Self::Nth(place)),
            _ => None,
        })
    }

    /// Skips a word that joins bearings, such as `from`, `the` or `very`.
    pub fn skip_joint(words: &mut Cursor) -> bool {
        words.skip_any(&[word::THE, word::MOVE_FROM, word::THAT_ONE, word::AMONG_BEARINGS])
    }
}
