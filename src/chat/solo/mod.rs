//! Games against the bot: casual ones, lessons and puzzles.

mod bot;
mod casual;
mod daily;
mod lessons;
mod puzzles;
mod start;
mod timers;

pub(super) use bot::{coach_objects, move_as_bot};
pub(super) use casual::{change_level, play, play_again, undo};
pub(super) use daily::{answer_rung, daily, share_daily};
pub(super) use lessons::{answer_question, continue_course, courses, learn, skip_lesson};
pub(super) use puzzles::{answer_rush, puzzle, rush};
pub(super) use start::{Lineage, start_from};
pub(super) use timers::lapse_if_due;
