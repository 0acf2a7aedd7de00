//! Wythoff's game: take any number from one of two rows, or the same number from both.

mod board;
#[cfg(test)]
mod claims;
mod courses;
mod notation;
mod rules;
mod starts;
mod teaching;
mod theory;

pub(crate) use rules::Wythoff;

use super::{Kind, Variety};
use crate::words::{say, word};

pub(super) static KIND: Kind = Kind {
    name: "wythoff",
    word: word::WYTHOFF,
    nickname: None,
    read: notation::read,
    is_move: |words| notation::FromBoth::read(words).is_some(),
    own_moves: Some(notation::BOTH_ROWS),
    has_misere: true,
    varieties: &[Variety {
        name: "wythoff",
        is_like: |_| true,
        draw: starts::fresh,
        about: || [say!(wythoff_random_title), say!(wythoff_random_rule)],
    }],
    puzzle_grades: &[4, 7, 9],
    puzzle: starts::puzzle,
    small: starts::small,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
