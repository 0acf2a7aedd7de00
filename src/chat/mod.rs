//! One pure step: a channel and an input give the channel's next state, and what to say.
//!
//! The [`policy`] admits a request, and then its handler fills in a [`Response`]. Each mode of play
//! has a folder, with its handlers and its timers.

mod admin;
mod analysis;
mod arena;
mod channel;
mod class;
mod dispatch;
mod draft;
mod duel;
mod event;
mod facts;
mod home;
mod looking;
mod meant;
mod pending;
mod playing;
mod policy;
mod refusal;
mod request;
mod response;
mod restart;
#[cfg(test)]
pub(crate) mod scene;
mod seen;
mod situation;
mod solo;
mod step;
mod subject;
mod tick;

pub(crate) use analysis::Analysis;
pub(crate) use arena::{ArenaWrite, PrivateSeat, SeatVersion};
pub(crate) use channel::{Channel, JUST_ENDED, Revision};
pub(crate) use class::ClassWrite;
pub(crate) use dispatch::answer;
pub(crate) use event::{
    Afterword, Agenda, Caveat, Closed, Event, Meaning, News, Occasion, Paired, ReviewRequest,
    Reviewed, TaskNews, Unrated,
};
pub(crate) use facts::{Fact, Facts, Need, Query, Which};
pub(crate) use policy::{Audience, GuardedSolver};
pub(crate) use refusal::Refusal;
pub(crate) use request::{Guest, Manages, MissingPermission, Request, Via};
pub(crate) use seen::Seen;
pub(crate) use situation::{Context, Medium};
pub(crate) use step::{Answer, Step, Write};
pub(crate) use tick::{Tick, tick};
