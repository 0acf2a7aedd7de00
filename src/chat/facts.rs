use std::sync::Arc;

use crate::{
    ids::MemberId,
    referee::{Finished, GameId},
    rules::Record,
    standing::{Profile, Rating},
};

/// Something that a step needs and that only the store knows. Games are those of one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Game(GameId),
    LatestOf(MemberId),
    /// The member's latest finished game, or else the latest public result.
    LatestOfOrAny(MemberId),
    RecentResults,
    Profile(MemberId),
    /// Today's puzzle, and the member's profile.
    Daily(MemberId),
    Leaders,
}

/// The answer to a [`Query`]. Whatever was not asked for is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// Latest first.
    pub past: Vec<Arc<Finished>>,
    pub profile: Profile,
    pub daily: Option<Record>,
    /// Best first.
    pub leaders: Vec<(MemberId, Rating)>,
}
