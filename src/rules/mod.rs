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

mod choice;
mod fresh;
mod name;
mod presets;
#[cfg(test)]
mod tests;

pub use crate::games::{IllegalMove, Move, ParseError, Position, Record};

#[cfg(test)]
pub(crate) use crate::games::samples;
pub(crate) use crate::games::{Ending, MAX_TEXT_BYTES};
pub(crate) use choice::GameChoice;
pub(crate) use fresh::Fresh;
pub(crate) use name::GameName;
pub(crate) use presets::{Origin, Preset, Presets};
