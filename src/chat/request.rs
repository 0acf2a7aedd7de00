use super::{Channel, Fact, Query};
use crate::{
    command::{Command, Effect},
    ids::{EventId, MemberId},
    referee::{GameId, Stamp},
    words::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub event: EventId,
    pub member: MemberId,
    pub command: Command,
    pub via: Via,
    /// The game on whose message typed text is a reply.
    pub replies_to: Option<GameId>,
    /// The public message that was tapped.
    pub tapped: Option<EventId>,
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
    /// They lack the permission, and have been given the admins' command. Only that command tells.
    ByGrant,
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
            replies_to: None,
            tapped: None,
            manages: Manages::Nothing,
            missing_permission: None,
            language: None,
            guest: None,
        }
    }

    pub fn is_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether it is answered from memory, and stores nothing.
    pub fn only_looks(&self) -> bool {
        self.command.traits().effect == Effect::Looks
    }

    /// What will do for a look's fact while the store is silent.
    pub fn remembered_fact(&self, query: &Query, channel: &Channel) -> Option<Fact> {
        if self.only_looks() && matches!(query, Query::LadderIfSet(_)) {
            return Some(Fact::Ladder(None));
        }
        match query {
            _ if !matches!(self.command, Command::Welcome | Command::NotUnderstood) => {}
            Query::Profile(_) => return Some(Fact::Profile(Box::default())),
            Query::GamesElsewhere(_) => return Some(Fact::GamesElsewhere(Vec::new())),
            _ => {}
        }
        let ended = channel.just_ended.iter().rfind(|ended| !ended.game.is_private());
        let has_any = ended.is_some() || channel.public_games().next().is_some();
        if has_any && self.command == Command::Record(None) {
            Some(Fact::Finished(ended.cloned().into_iter().collect()))
        } else {
            None
        }
    }
}
