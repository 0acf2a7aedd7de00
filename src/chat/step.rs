//! What a step gives.

use std::sync::Arc;

use super::{Analysis, ArenaWrite, Audience, Channel, ClassWrite, Event, Refusal, Via};
use crate::{
    ids::{ChannelId, EventId, MemberId},
    referee::{Finished, Game, GameId, Offer, OfferId, Serial},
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
    /// Each takes the place of the posted message that shows the same poll or arena.
    pub updates: Vec<Event>,
}

/// The one message that a request gets. With no events and no analysis, it gets none.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub events: Vec<Event>,
    /// A question whose answer follows the events, once it has been worked out.
    pub analysis: Option<Box<Analysis>>,
    audience: Audience,
}

/// One change to what is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Write {
    Started(Arc<Game>),
    Changed(Arc<Game>),
    /// The game may have started in the same step.
    Ended(Arc<Finished>, Vec<Credit>),
    /// The result of this game, which has just ended, takes the place of this message.
    ShownOn {
        game: GameId,
        message: EventId,
    },
    Offered(Arc<Offer>),
    /// An offer has been answered, has expired, or need no longer be remembered as declined.
    OfferClosed(OfferId),
    Declined(Arc<Offer>),
    /// The member has had a hint in a game of another channel.
    HintElsewhere {
        channel: ChannelId,
        game: GameId,
        member: MemberId,
    },
    Arena(ArenaWrite),
    Class(ClassWrite),
    /// One member's, or the whole server's.
    ResetRatings(Option<MemberId>),
    Settings(SettingsChange),
    Forget(MemberId),
}

impl Write {
    /// The id and the time of a result that the channel is owed from now on.
    pub fn owed_result(&self) -> Option<(Serial, Timestamp)> {
        match self {
            Self::Ended(finished, _) if finished.is_owed() => {
                Some((finished.game.id.into(), finished.at))
            }
            Self::Arena(ArenaWrite::Result { result, is_owed: true }) => {
                Some((result.id.into(), result.at))
            }
            _ => None,
        }
    }
}

impl Answer {
    /// Only the policy has an audience to give.
    pub(super) fn new(
        events: Vec<Event>,
        analysis: Option<Box<Analysis>>,
        audience: Audience,
    ) -> Self {
        Self { events, analysis, audience }
    }

    pub fn refusal(refusal: Refusal, via: Via) -> Self {
        Self::new(vec![Event::Refused(refusal)], None, Audience::quiet(via))
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self.events[..], [Event::Refused(_)])
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    /// Adds what came of the analysis. That can only narrow the audience.
    pub fn conclude(&mut self, event: Event, via: Via) {
        self.audience = self.audience.after(&event, via);
        self.events.push(event);
    }
}
