use super::{Channel, Query};
use crate::{
    command::Command,
    ids::{EventId, MemberId},
    referee::Stamp,
    rules::GameChoice,
    settings::HouseRules,
    solver,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub event: EventId,
    pub member: MemberId,
    pub command: Command,
    pub via: Via,
    /// The member has Manage Channels.
    pub is_admin: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Via {
    Addressed,
    /// Ordinary chat that reads as a command, which it is only if it concerns a game or an offer.
    Overheard,
    Slash,
    Tap {
        stamp: Option<Stamp>,
        on_private: bool,
    },
}

impl Via {
    /// The answer to typed text is a message that the whole channel sees.
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Addressed | Self::Overheard)
    }

    pub fn is_tap(self) -> bool {
        matches!(self, Self::Tap { .. })
    }

    pub fn stamp(self) -> Option<Stamp> {
        match self {
            Self::Tap { stamp, .. } => stamp,
            _ => None,
        }
    }
}

impl Request {
    /// Whether this gets an answer at all.
    pub fn is_for_the_bot(&self, channel: &Channel) -> bool {
        if self.via != Via::Overheard {
            return true;
        }
        let game = channel.game_of(self.member);
        match &self.command {
            Command::Take(take) => game.is_some_and(|game| {
                take.is_meant(
                    game.record.start(),
                    game.side_of(self.member) == Some(game.to_move()),
                )
            }),
            Command::Accept(_) | Command::Decline(_) | Command::Cancel => {
                game.and_then(|game| game.duel()?.takeback).is_some()
                    || channel.offers.iter().any(|offer| offer.concerns(self.member))
            }
            Command::Rematch | Command::Review(_) => {
                let is_asked = channel.offers.iter().any(|offer| offer.is_rematch_for(self.member));
                game.is_none() && (channel.has_just_played(self.member) || is_asked)
            }
            _ => game.is_some(),
        }
    }

    pub(super) fn works_where_disabled(&self) -> bool {
        use Command::{AskToForget, End, Forget, Settings};
        matches!(self.command, Settings(_) | End(_) | AskToForget | Forget(_))
    }

    /// What the answer needs from the store.
    pub fn query(&self, channel: &Channel) -> Option<Query> {
        let latest = |whose: Option<MemberId>| match (self.via.stamp(), whose) {
            (Some(stamp), _) => Query::Game(stamp.id),
            (None, Some(member)) => Query::LatestOf(member),
            (None, None) => Query::LatestOfOrAny(self.member),
        };
        match self.command {
            Command::Record(whose) if channel.game_of(whose.unwrap_or(self.member)).is_some() => {
                None
            }
            Command::Record(whose) | Command::Review(whose) => Some(latest(whose)),
            Command::Rematch | Command::Retry => Some(latest(Some(self.member))),
            Command::Games => Some(Query::RecentResults),
            Command::Stats(whose) => Some(Query::Profile(whose.unwrap_or(self.member))),
            Command::Learn(_) | Command::Puzzle => Some(Query::Profile(self.member)),
            Command::Daily => Some(Query::Daily(self.member)),
            Command::Leaderboard => Some(Query::Leaders),
            _ => None,
        }
    }

    /// Whether the answer is sure to take no noticeable time, as a move on a small table does.
    pub fn is_quick(&self, channel: &Channel, house: &HouseRules) -> bool {
        use Command::{
            Count, Hint, Play, Puzzle, Rematch, Resign, Retry, Review, ReviewRecord, Solve, Take,
        };
        match &self.command {
            Take(_) | Hint | Resign => {
                let game = channel.game_of(self.member);
                game.is_none_or(|game| solver::is_quick(game.record.start()))
            }
            Play(play) => match play.game.as_ref().unwrap_or(&house.game) {
                GameChoice::Fixed(record) => solver::is_quick(record.start()),
                GameChoice::Random(_) => true,
            },
            Solve(_) | Count(_) | Review(_) | ReviewRecord(_) | Retry | Rematch | Puzzle => false,
            // The rest never ask the solver about more than a lesson.
            _ => true,
        }
    }
}
