//! A question that is put to a class, on which each member votes in secret.

use std::{collections::BTreeMap, fmt, str::FromStr, time::Duration};

use super::{PollId, Stamp};
use crate::{
    ids::ChannelId,
    rules::{Move, ParseError, Record},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Poll {
    pub channel: ChannelId,
    pub id: PollId,
    pub record: Record,
    /// It asks whether stopping at this number always wins, or else which move does.
    pub at: Option<u16>,
    /// When it was revealed, or else when voting ends.
    pub closes: Timestamp,
    pub is_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Vote {
    Move(Move),
    NoMove,
    Yes,
    No,
}

/// A poll with its votes, as one member finds it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ballot {
    pub poll: Poll,
    pub counts: BTreeMap<Vote, u32>,
    pub own: Option<Vote>,
}

impl Poll {
    pub const LASTS: Duration = Duration::from_hours(48);
    /// As many as four menus hold.
    pub const MOST_MOVES: usize = 100;

    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: 0 }
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        !self.is_revealed && now < self.closes
    }

    /// The answers to choose from.
    pub fn votes(&self) -> Vec<Vote> {
        match self.at {
            Some(_) => vec![Vote::Yes, Vote::No],
            None => {
                self.record.position().legal_moves().map(Vote::Move).chain([Vote::NoMove]).collect()
            }
        }
    }
}

impl Ballot {
    pub fn voters(&self) -> u32 {
        self.counts.values().sum()
    }
}

/// Buttons and the database both hold this form.
impl fmt::Display for Vote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(play) => play.fmt(f),
            Self::NoMove => f.write_str("none"),
            Self::Yes => f.write_str("yes"),
            Self::No => f.write_str("no"),
        }
    }
}

impl FromStr for Vote {
    type Err = ParseError;

    fn from_str(written: &str) -> Result<Self, ParseError> {
        let word =
            [Self::NoMove, Self::Yes, Self::No].into_iter().find(|it| it.to_string() == written);
        word.map_or_else(|| written.parse().map(Self::Move), Ok)
    }
}
