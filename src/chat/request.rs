use std::sync::Arc;

use super::{Channel, Fact, Query};
use crate::{
    coach::Lesson,
    command::{Attempt, Command},
    games::Overheard,
    ids::{EventId, MemberId},
    referee::{Game, Stamp},
    words::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub event: EventId,
    pub member: MemberId,
    pub command: Command,
    pub via: Via,
    pub manages: Manages,
    /// What keeps the bot from posting here. Only an interaction tells.
    pub missing_permission: Option<MissingPermission>,
    /// The member's own, which only an interaction tells.
    pub language: Option<Language>,
    /// Why the bot can only answer here, if it cannot post.
    pub guest: Option<Guest>,
}

/// A place in which the bot's only voice is its answers to slash commands and taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guest {
    /// A member has brought the app, through their own account.
    Brought,
    /// The same, in a server that shows the app's answers to that member alone.
    BroughtInPrivate,
    /// The server has added the app's commands, and not its bot.
    CommandsOnly,
    /// The bot is in the server, and not in this private thread.
    OutsideThread,
}

/// The most that a member may change. A typed message does not tell, and so counts as `Nothing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Manages {
    Nothing,
    Channel,
    Server,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MissingPermission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Via {
    Addressed,
    /// Ordinary chat that reads as a command, which it is only if it concerns a game or an offer.
    Overheard,
    /// An answer that was typed as a reply to the message with this stamp.
    Reply {
        stamp: Stamp,
        is_addressed: bool,
    },
    Slash,
    Tap {
        stamp: Option<Stamp>,
        on_private: bool,
    },
}

impl Via {
    /// The answer to typed text is a message that the whole channel sees.
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Addressed | Self::Overheard | Self::Reply { .. })
    }

    pub fn is_tap(self) -> bool {
        matches!(self, Self::Tap { .. })
    }

    pub fn is_on_private(self) -> bool {
        matches!(self, Self::Tap { on_private: true, .. })
    }

    pub fn stamp(self) -> Option<Stamp> {
        match self {
            Self::Tap { stamp, .. } => stamp,
            Self::Reply { stamp, .. } => Some(stamp),
            _ => None,
        }
    }
}

impl Request {
    pub fn new(event: EventId, member: MemberId, command: Command, via: Via) -> Self {
        Self {
            event,
            member,
            command,
            via,
            manages: Manages::Nothing,
            missing_permission: None,
            language: None,
            guest: None,
        }
    }

    pub fn is_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether this gets an answer at all.
    pub fn is_for_the_bot(&self, channel: &Channel) -> bool {
        let game = channel.public_game_of(self.member);
        let has_turn = game.is_some_and(|game| game.side_of(self.member) == Some(game.to_move()));
        match self.via {
            Via::Overheard => {}
            Via::Reply { stamp, is_addressed: false } => {
                let is_asked =
                    |game: &&Arc<Game>| game.duel().is_some_and(|duel| duel.takeback.is_some());
                return game.filter(is_asked).is_some_and(|game| game.stamp() == stamp)
                    || channel
                        .offers
                        .iter()
                        .any(|offer| offer.id == stamp.id && offer.concerns(self.member));
            }
            _ => return true,
        }
        match &self.command {
            Command::Take(Attempt::Typed(typed), _) => {
                game.is_some_and(|game| match typed.overheard(&game.record, has_turn) {
                    _ if Lesson::answer_in(game, typed).is_some() => true,
                    Overheard::Move => true,
                    Overheard::Guess => !game.has_had_guess,
                    Overheard::Chat => false,
                })
            }
            Command::AskToResign => has_turn,
            Command::Why => game.is_some_and(|game| game.solo().is_some()),
            Command::Accept(_) | Command::Decline(_) | Command::Cancel => {
                game.and_then(|game| game.duel()?.takeback).is_some()
                    || channel.offers.iter().any(|offer| offer.concerns(self.member))
            }
            Command::Rematch(_) | Command::Review(_) | Command::Retry(_) => {
                let is_asked = channel.offers.iter().any(|offer| offer.is_rematch_for(self.member));
                let is_answer = is_asked && matches!(self.command, Command::Rematch(_));
                channel.game_of(self.member).is_none()
                    && (channel.has_just_played(self.member) || is_answer)
            }
            _ => game.is_some(),
        }
    }

    /// Whether it is answered from memory, and stores nothing.
    pub fn only_looks(&self) -> bool {
        use Command::{Board, Help, HelpOn, Record, Rules, Welcome};
        matches!(self.command, Board(_) | Record(_) | Rules(_) | Help(_) | HelpOn(_) | Welcome)
    }

    /// What will do for a look's fact while the store is silent.
    pub fn remembered_fact(&self, query: &Query, channel: &Channel) -> Option<Fact> {
        if self.only_looks() && matches!(query, Query::DailyIfSet(_)) {
            return Some(Fact::Daily(None));
        }
        let ended = channel.just_ended.iter().rfind(|ended| !ended.game.is_private());
        let has_any = ended.is_some() || channel.public_games().next().is_some();
        (has_any && self.command == Command::Record(None))
            .then(|| Fact::Finished(ended.cloned().into_iter().collect()))
    }
}
