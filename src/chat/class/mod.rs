//! For a teacher: the class, asking it, setting it a task, and seeing how it has done.

mod assigning;
mod polls;
mod posts;
mod progress;
mod pupils;
mod report;
mod tries;
mod writes;

pub(super) use assigning::{ask_to_withdraw, assign, withdraw};
pub(super) use polls::{ask, play_out, reveal, vote};
pub(super) use posts::outdated_post;
pub(super) use progress::{progress, tasks};
pub(super) use pupils::{note_manager_who_takes_part, show_or_change};
pub(super) use report::report;
pub(super) use tries::{try_again, try_assignment, way_back};
pub(crate) use writes::ClassWrite;
