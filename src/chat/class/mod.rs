//! For a teacher: asking the class, setting it a task, and seeing how it has done.

mod assignments;
mod polls;
mod report;

pub(super) use assignments::{assign, progress, try_again, try_assignment};
pub(super) use polls::{ask, play_out, reveal, vote};
pub(super) use report::report;
