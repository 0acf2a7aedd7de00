//! For a teacher: setting a game, and seeing how the class has done.

mod assignments;
mod report;

pub(super) use assignments::{assign, try_assignment};
pub(super) use report::report;
