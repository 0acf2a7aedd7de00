//! Chomp: bite a square off a bar, with all to its right and below it. The corner is poisoned.

mod board;
#[cfg(test)]
mod claims;
mod courses;
mod notation;
mod place;
mod plans;
mod rules;
mod starts;
mod teaching;
mod theory;

pub(crate) use rules::Chomp;

use super::{Kind, Variety};
use crate::words::{say, word};

pub(super) static KIND: Kind = Kind {
    name: "chomp",
    word: word::CHOMP,
    nickname: Some((word::ASK_CHOMP, "chomp")),
    read: notation::read,
    is_move: |words| {
        notation::Bite::read(words).is_some() || place::SquareByPlace::read(words).is_some()
    },
    own_moves: Some(notation::SQUARES),
    has_misere: true,
    varieties: &[Variety {
        name: "chomp",
        is_like: |_| true,
        draw: starts::fresh,
        about: || [say!(chomp_random_title), say!(chomp_random_rule)],
    }],
    puzzle_grades: &[5, 7, 9, 10],
    puzzle: starts::puzzle,
    small: starts::small,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
