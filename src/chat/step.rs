//! What a step gives.

use std::sync::Arc;

use super::{Analysis, Audience, Channel, Event, Refusal, Via};
use crate::{
    ids::MemberId,
    referee::{Arena, Assignment, Entrant, Finished, Game, GameId, Offer},
    settings::SettingsChange,
    standing::Credit,
    time::Timestamp,
};

/// Nothing of a step is shown until all of it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub channel: Channel,
    pub writes: Vec<Write>,
    /// Each announcement is a message to the channel, with buttons of its own.
    pub announcements: Vec<Event>,
}

/// The one message that a request gets.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub content: Content,
    pub audience: Audience,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Events(Vec<Event>),
    /// A question whose answer has yet to be worked out.
    Analysis(Box<Analysis>),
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

impl Answer {
    pub(super) fn refusal(refusal: Refusal, via: Via) -> Self {
        let content = Content::Events(vec![Event::Refused(refusal)]);
        Self { content, audience: Audience::of_refusal(via) }
    }
}
