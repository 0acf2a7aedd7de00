//! The trait that a family implements, and the pieces that every family is made of.

mod bearing;
mod brevity;
mod by_search;
#[cfg(test)]
mod claim;
mod columns;
mod course;
pub(crate) mod description;
pub(crate) mod emoji;
mod error;
mod family;
mod gist;
mod moves;
mod number_set;
mod position;
mod question;
mod record;
#[cfg(test)]
pub(crate) mod samples;
mod strategy;
mod study;
mod taking;
mod typed_move;
mod values;

pub use error::{IllegalMove, ParseError};
pub use moves::Move;
pub use position::Position;
pub use record::Record;

pub(crate) use bearing::Bearing;
#[cfg(test)]
pub(crate) use claim::CoachClaim;
pub(crate) use columns::ColumnsOf;
pub(crate) use course::{Course, Lesson, Style};
pub(crate) use emoji::{EmojiBoard, Face};
pub(crate) use error::write_as_clause;
pub(crate) use family::*;
pub(crate) use gist::{Gist, MOST_UNPLACED};
pub(crate) use moves::{MoveNotation, Part, Shape};
pub(crate) use number_set::NumberSet;
pub(crate) use position::Ending;
pub(crate) use question::{LessonAnswer, LessonQuestion, Marking};
pub(crate) use strategy::{Solved, Strategy, Trap};
pub(crate) use study::Study;
pub(crate) use taking::{Amount, RowName, Taking, Wording, has_main_verb};
pub(crate) use typed_move::{Certainty, MoveError, Overheard, Reading, TypedMove};
pub(crate) use values::NimValues;

/// The largest row, amount, number of copies and target.
pub(crate) const MAX_COUNT: u16 = 1_000;
/// Room for the longest possible record, which is about 45,000 bytes.
pub(crate) const MAX_TEXT_BYTES: usize = 100_000;
