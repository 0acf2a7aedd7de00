//! Typed text, slash commands and buttons, each read into the same [`Command`].

mod action;
mod address;
mod button;
#[cfg(test)]
mod button_tests;
mod commands;
mod deadline;
mod declaration;
mod declarations;
mod error;
mod form;
#[cfg(test)]
mod language_tests;
mod mentions;
mod parameter;
mod parse;
mod sentence;
pub(crate) mod slash;
mod spans;
#[cfg(test)]
mod tests;
mod topic;
mod traits;
mod verb;

pub(crate) use action::Action;
pub(crate) use address::addressed_part;
pub(crate) use button::Button;
pub(crate) use commands::{
    ArenaTerms, AssignmentTerms, Attempt, Challenge, ClassChange, Command, Leaderboard, Play,
    ReportTerms, ReviewPage, Shift, Span, TaskTerms,
};
pub(crate) use deadline::{Deadline, Undecided};
pub(crate) use declaration::SlashForm;
pub(crate) use declarations::slash_groups;
pub(crate) use error::CommandError;
pub(crate) use mentions::Bots;
pub(crate) use parse::Parser;
pub(crate) use topic::Topic;
pub(crate) use traits::{Bare, Effect, Subject, WhenTapped};
pub(crate) use verb::Verb;
