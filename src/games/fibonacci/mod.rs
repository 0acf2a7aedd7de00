//! Fibonacci Nim: one row, from which a move takes at most twice what the last one did.

mod board;
#[cfg(test)]
mod claims;
mod courses;
mod notation;
mod rules;
mod starts;
mod teaching;
mod theory;

pub(crate) use rules::Fibonacci;

use super::{Kind, Taking, Variety};
use crate::words::{say, word};

pub(super) static KIND: Kind = Kind {
    name: "fibonacci",
    word: word::FIBONACCI,
    nickname: None,
    read: notation::read,
    is_move: |words| Taking::read(words).is_some(),
    own_moves: None,
    has_misere: true,
    varieties: &[Variety {
        name: "fibonacci",
        is_like: |_| true,
        draw: starts::fresh,
        about: || [say!(fibonacci_random_title), say!(fibonacci_random_rule)],
    }],
    puzzle_grades: &[6, 8, 10],
    puzzle: starts::puzzle,
    small: starts::small,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
