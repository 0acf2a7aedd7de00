//! Sums: two to four games side by side. A turn is one move in one of them, and the last move wins.
//!
//! Nothing here knows a family by name, but for the positions of the course.

mod board;
#[cfg(test)]
mod claims;
mod courses;
mod notation;
mod rules;
mod starts;
mod teaching;
mod theory;

pub(crate) use notation::{is_described, parse};
pub(crate) use rules::Sum;

use super::{Kind, Variety};
use crate::words::{say, word};

pub(super) static KIND: Kind = Kind {
    name: "medley",
    word: word::MEDLEY,
    nickname: None,
    // A sum is split at its plus signs before any family is asked.
    read: |_| None,
    is_move: notation::is_move,
    own_moves: None,
    has_misere: false,
    varieties: &[Variety {
        name: "medley",
        is_like: |_| true,
        draw: |_, dice| starts::of_parts(3, dice),
        about: || [say!(sums_random_title), say!(sums_random_rule)],
    }],
    puzzle_grades: &[8, 9, 10],
    puzzle: |grade, dice| starts::of_parts(if grade < 10 { 2 } else { 3 }, dice),
    small: |_| None,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
