use std::sync::Arc;

use crate::{
    ids::MemberId,
    referee::{Finished, GameId},
    rules::Record,
    standing::{Profile, Rating},
    time::Day,
};

/// Something that only the store knows. Games are those of one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Finished(Which),
    Profile(MemberId),
    Daily(Day),
    Leaders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    Game(GameId),
    LatestOf(MemberId),
    /// The member's latest finished game, or else the latest public result.
    LatestOfOrAny(MemberId),
    RecentResults,
}

/// The answer to the [`Query`] of the same name.
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    /// Latest first.
    Finished(Vec<Arc<Finished>>),
    Profile(Box<Profile>),
    /// `None` until somebody has asked for that day's puzzle.
    Daily(Option<Box<Record>>),
    /// Best first.
    Leaders(Vec<(MemberId, Rating)>),
}

/// What a step lacks. It is run again once it has that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Fact(Query),
    /// A thread on which slow thinking holds up nobody else.
    Time,
}

/// What has been looked up for one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts(Vec<(Query, Fact)>);

macro_rules! fact {
    ($facts:expr, $query:expr, $pattern:pat => $value:expr) => {
        match $facts.0.iter().find(|(asked, _)| *asked == $query) {
            Some((_, $pattern)) => Ok($value),
            _ => Err(Need::Fact($query)),
        }
    };
}

impl Facts {
    pub fn learn(&mut self, query: Query, fact: Fact) {
        self.0.push((query, fact));
    }

    pub(super) fn finished(&self, which: Which) -> Result<&[Arc<Finished>], Need> {
        fact!(self, Query::Finished(which), Fact::Finished(games) => games)
    }

    pub(super) fn profile(&self, member: MemberId) -> Result<&Profile, Need> {
        fact!(self, Query::Profile(member), Fact::Profile(profile) => profile)
    }

    pub(super) fn daily(&self, day: Day) -> Result<Option<&Record>, Need> {
        fact!(self, Query::Daily(day), Fact::Daily(puzzle) => puzzle.as_deref())
    }

    pub(super) fn leaders(&self) -> Result<&[(MemberId, Rating)], Need> {
        fact!(self, Query::Leaders, Fact::Leaders(leaders) => leaders)
    }
}
