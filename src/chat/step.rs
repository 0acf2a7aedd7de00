//! What a step reads, and what it gives.

use std::sync::Arc;

use super::{Analysis, Channel, Event, Facts, Need, Solvers};
use crate::{
    ids::MemberId,
    referee::{Arena, Assignment, Entrant, Finished, Game, GameId, Offer},
    rules::Record,
    settings::{HouseRules, ServerSettings, Settings, SettingsChange},
    solver::{self, Solver, Strategy},
    standing::Credit,
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Discord,
    Terminal,
}

/// Everything outside the channel that a step may read.
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub server: &'a ServerSettings,
    pub house: &'a HouseRules,
    pub solvers: &'a Solvers,
    pub facts: &'a Facts,
    pub medium: Medium,
    pub now: Timestamp,
    /// Whether slow thinking would hold up nobody else.
    pub has_time: bool,
}

/// Nothing of a step is shown until all of it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub channel: Channel,
    pub writes: Vec<Write>,
    /// Together, the one answer to the request.
    pub events: Vec<Event>,
    /// Gives the answer in place of the events, once it has been worked out.
    pub analysis: Option<Box<Analysis>>,
    /// The answer is for its asker alone, whatever it is.
    pub is_secret: bool,
    /// Each is a message to the channel, with buttons of its own.
    pub announcements: Vec<Event>,
}

/// One change to what is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Write {
    Started(Arc<Game>),
    Changed(Arc<Game>),
    /// The game may have started in the same step.
    Ended(Arc<Finished>, Vec<Credit>),
    Offered(Arc<Offer>),
    OfferClosed(GameId),
    ArenaOpened(Arc<Arena>),
    ArenaStarted {
        ends: Timestamp,
    },
    ArenaClosed,
    Entrant(Entrant),
    EntrantLeft(MemberId),
    Assigned(Assignment),
    /// One member's, or the whole server's.
    ResetRatings(Option<MemberId>),
    Settings(SettingsChange),
    Forget(MemberId),
}

impl Context<'_> {
    pub(super) fn take_time(&self) -> Result<(), Need> {
        self.has_time.then_some(()).ok_or(Need::Time)
    }

    /// The solver, for questions about one game.
    pub(super) fn solver_for(&self, game: &Game) -> Result<Arc<Solver>, Need> {
        self.solver_of(&game.record)
    }

    /// Answers for a record's position, and all that can follow it.
    pub(super) fn strategy_for(&self, record: &Record) -> Result<Strategy, Need> {
        Ok(self.solver_of(record)?.strategy(record.position()))
    }

    fn solver_of(&self, record: &Record) -> Result<Arc<Solver>, Need> {
        if !solver::is_quick(record.start()) {
            self.take_time()?;
        }
        Ok(self.solvers.of(record.start()))
    }
}
