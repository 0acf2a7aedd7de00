//! The games: their positions, moves and one-line records.
//!
//! ```
//! use nimbot::rules::Record;
//!
//! let mut record: Record = "3-4-5".parse()?;
//! record.play("1:2".parse()?)?;
//! assert_eq!(record.to_string(), "rows 3 4 5 after 1:2");
//! assert_eq!(record.position().legal_moves().count(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod description;
mod error;
mod moves;
mod number_set;
mod position;
mod presets;
mod record;
mod rows;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub use error::{IllegalMove, ParseError};
pub use moves::Move;
pub use position::Position;
pub use record::Record;

pub(crate) use cards::Cards;
pub(crate) use error::{GameError, RuleError};
pub(crate) use number_set::NumberSet;
pub(crate) use position::{Ending, Table};
pub(crate) use presets::{GameChoice, Preset, Presets};
pub(crate) use rows::Rows;

/// The largest row, amount, number of copies and target.
pub(crate) const MAX_COUNT: u16 = 1_000;
pub(crate) const MAX_ROWS: usize = 10;
pub(crate) const MAX_CARD: u16 = 10;
/// Bounds the solver's table for a limited deck.
pub(crate) const MAX_COMBINATIONS: u64 = 10_000_000;
/// Room for the longest possible record, which is about 45,000 bytes.
pub(crate) const MAX_TEXT_BYTES: usize = 100_000;
