//! Face-up cards: each one taken adds to a shared total, which may not pass the target.

mod board;
#[cfg(test)]
mod claims;
mod condition;
mod courses;
mod deck;
mod emoji;
mod no_repeat;
mod notation;
mod rules;
mod starts;
mod teaching;
mod theory;

pub(crate) use condition::Condition;
pub(crate) use rules::Cards;
use rules::Supply;

use super::{Kind, Taking};
use crate::words::word;

pub(super) static KIND: Kind = Kind {
    name: "cards",
    word: word::CARDS,
    nickname: Some((word::ASK_CARDS, "31")),
    read: notation::read,
    is_move: |words| Taking::read(words).is_some() || notation::laid_down(words).is_some(),
    own_moves: Some(notation::ACES),
    has_misere: true,
    varieties: &starts::VARIETIES,
    puzzle_grades: &[3, 5, 8, 9],
    puzzle: starts::puzzle,
    small: starts::small,
    of_the_day: starts::of_the_day,
    courses: courses::all,
    #[cfg(test)]
    samples: starts::samples,
    #[cfg(test)]
    holds: claims::holds,
};
