//! Rows of matches: take any number, or one of a set of amounts, from one row.

mod board;
#[cfg(test)]
mod claims;
mod columns;
mod courses;
mod emoji;
mod grundy;
mod key_numbers;
mod named_amounts;
mod notation;
mod rules;
mod set_arithmetic;
mod starts;
mod teaching;
mod theory;
mod traps;

#[cfg(test)]
pub(super) use claims::holds_of_columns;
pub(super) use columns::Columns;
pub(super) use grundy::Grundy;
pub(super) use key_numbers::KeyNumbers;
pub(crate) use rules::Rows;
pub(super) use theory::ByValues;

use super::{Kind, Taking};
use crate::words::word;

pub(super) static KIND: Kind = Kind {
    name: "rows",
    word: word::ROWS,
    nickname: None,
    read: notation::read,
    is_move: |words| Taking::read(words).is_some(),
    own_moves: None,
    has_misere: true,
    varieties: &starts::VARIETIES,
    puzzle_grades: &[1, 2, 4, 6, 7, 8, 10],
    puzzle: starts::puzzle,
    small: starts::small,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
