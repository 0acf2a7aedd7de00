//! What is kept of an arena once it has ended.

use crate::{
    ids::MemberId,
    referee::{ArenaId, Placed, in_places},
    rules::GameChoice,
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ArenaResult {
    pub id: ArenaId,
    pub game: GameChoice,
    pub at: Timestamp,
    pub standings: Vec<Placed<Score>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub points: u32,
    pub played: u32,
    pub won: u32,
}

impl ArenaResult {
    /// As many lines of the standings as fit in a message, in any language and with the longest names.
    const PAGE: usize = 20;

    pub fn new(
        id: ArenaId,
        game: GameChoice,
        at: Timestamp,
        scores: impl IntoIterator<Item = (MemberId, Score)>,
    ) -> Self {
        Self { id, game, at, standings: in_places(scores, |score| score.points) }
    }

    /// The lines of one message.
    pub fn page(&self, from: usize) -> &[Placed<Score>] {
        let rest = self.standings.get(from..).unwrap_or_default();
        &rest[..rest.len().min(Self::PAGE)]
    }

    /// Where the page after this one starts, if there is one.
    pub fn next_page(&self, from: usize) -> Option<usize> {
        Some(from.saturating_add(Self::PAGE)).filter(|next| *next < self.standings.len())
    }
}
