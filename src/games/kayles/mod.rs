//! Kayles: knock down one pin of a line, or two that stand side by side.

mod board;
#[cfg(test)]
mod claims;
mod courses;
mod misere;
mod notation;
mod place;
mod rules;
mod starts;
mod teaching;
mod theory;

pub(crate) use rules::Kayles;

use super::{Kind, Variety};
use crate::words::{say, word};

pub(super) static KIND: Kind = Kind {
    name: "kayles",
    word: word::KAYLES,
    nickname: Some((word::ASK_KAYLES, "kayles")),
    read: notation::read,
    is_move: |words| {
        notation::Throw::read(words).is_some() || place::PinsByPlace::read(words).is_some()
    },
    own_moves: Some(notation::PAIRS_OF_PINS),
    has_misere: true,
    varieties: &[Variety {
        name: "kayles",
        is_like: |_| true,
        draw: starts::fresh,
        about: || [say!(kayles_random_title), say!(kayles_random_rule)],
    }],
    puzzle_grades: &[5, 8, 10],
    puzzle: starts::puzzle,
    small: starts::small,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
