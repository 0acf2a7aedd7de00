//! What a step gives.

use std::sync::Arc;

use super::{Analysis, ArenaWrite, Audience, Channel, Event, Refusal, Via};
use crate::{
    ids::{ChannelId, MemberId},
    referee::{Assignment, Finished, Game, GameId, Offer, Poll, Vote},
    settings::SettingsChange,
    standing::{Credit, Try},
    time::Timestamp,
};

/// Nothing of a step is shown until all of it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub channel: Channel,
    pub writes: Vec<Write>,
    /// Each announcement is a message to the channel, with buttons of its own.
    pub announcements: Vec<Event>,
    /// Each takes the place of the posted message that has its [`Event::notice`].
    pub updates: Vec<Event>,
}

/// The one message that a request gets. With no events and no analysis, it gets none.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub events: Vec<Event>,
    /// A question whose answer follows the events, once it has been worked out.
    pub analysis: Option<Box<Analysis>>,
    pub audience: Audience,
}

/// One change to what is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Write {
    Started(Arc<Game>),
    Changed(Arc<Game>),
    /// The game may have started in the same step.
    Ended(Arc<Finished>, Vec<Credit>),
    Offered(Arc<Offer>),
    /// An offer has been answered, has expired, or need no longer be remembered as declined.
    OfferClosed(GameId),
    Declined(Arc<Offer>),
    /// The member has had a hint in a game of another channel.
    HintElsewhere {
        channel: ChannelId,
        game: GameId,
        member: MemberId,
    },
    Arena(ArenaWrite),
    Assigned(Assignment),
    Tried(Try),
    /// A poll is new, or has been revealed.
    Polled(Box<Poll>),
    Voted {
        poll: GameId,
        member: MemberId,
        vote: Vote,
    },
    /// One member's, or the whole server's.
    ResetRatings(Option<MemberId>),
    Settings(SettingsChange),
    Forget(MemberId),
}

impl Write {
    /// The id and the time of a result that the channel is owed from now on.
    pub fn owed_result(&self) -> Option<(GameId, Timestamp)> {
        match self {
            Self::Ended(finished, _) if finished.is_owed() => Some((finished.game.id, finished.at)),
            Self::Arena(ArenaWrite::Result { result, is_owed: true }) => {
                Some((result.id, result.at))
            }
            _ => None,
        }
    }
}

impl Answer {
    pub(super) fn refusal(refusal: Refusal, via: Via) -> Self {
        Self {
            events: vec![Event::Refused(refusal)],
            analysis: None,
            audience: Audience::of_refusal(via),
        }
    }
}
