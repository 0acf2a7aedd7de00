//! Questions about a whole game.

mod commands;
mod question;

pub(super) use commands::{count, keys, list, retry, review, review_record, solve};
pub(crate) use question::Analysis;
