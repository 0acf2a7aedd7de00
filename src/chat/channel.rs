use std::{sync::Arc, time::Duration};

use super::Seen;
use crate::{
    ids::{MemberId, Place},
    referee::{Finished, Game, GameId, Offer, Outcome, Voided},
    time::Timestamp,
};

/// How long after a game its players can say `rematch` or `review` without addressing the bot.
pub(crate) const JUST_ENDED: Duration = Duration::from_mins(10);

/// Rises with every step that a channel stores. It follows the time where it can, so that it also
/// rises across a pruned channel, and names the game or offer that its step creates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Revision(pub i64);

impl Revision {
    pub(super) fn next(self, now: Timestamp) -> Self {
        Self(now.0.max(self.0 + 1))
    }
}

/// All that is going on in one channel or thread. Games are shared, so a copy is cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Channel {
    pub place: Place,
    pub revision: Revision,
    pub seen: Seen,
    /// Oldest first, like the other lists.
    pub games: Vec<Arc<Game>>,
    pub offers: Vec<Arc<Offer>>,
    pub just_ended: Vec<Arc<Finished>>,
}

impl Channel {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            revision: Revision::default(),
            seen: Seen::default(),
            games: Vec::new(),
            offers: Vec::new(),
            just_ended: Vec::new(),
        }
    }

    pub fn game(&self, id: GameId) -> Option<&Arc<Game>> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn game_of(&self, member: MemberId) -> Option<&Arc<Game>> {
        self.games.iter().find(|game| game.side_of(member).is_some())
    }

    /// Whether anything here could make this member's ordinary chat a command.
    pub fn involves(&self, member: MemberId) -> bool {
        self.game_of(member).is_some()
            || self.offers.iter().any(|offer| offer.concerns(member))
            || self.has_just_played(member)
    }

    pub(super) fn has_just_played(&self, member: MemberId) -> bool {
        self.just_ended.iter().any(|ended| ended.game.side_of(member).is_some())
    }

    pub fn public_games(&self) -> impl DoubleEndedIterator<Item = &Arc<Game>> {
        self.games.iter().filter(|game| !game.is_private())
    }

    /// When time next changes something here. `None` means that nothing is going on.
    pub fn deadline(&self) -> Option<Timestamp> {
        let games = self.games.iter().map(|game| game.deadline());
        let offers = self.offers.iter().map(|offer| offer.expires);
        games.chain(offers).chain(self.just_ended.iter().map(|ended| ended.at + JUST_ENDED)).min()
    }

    /// Remembers a game that has ended, unless its players had already walked away from it.
    pub fn note_ending(&mut self, finished: Arc<Finished>) {
        if !matches!(finished.outcome, Outcome::Void(Voided::SetAside | Voided::Lapsed)) {
            self.just_ended.push(finished);
        }
    }

    /// Keeps, of the games that have just ended, only each member's latest.
    pub fn tidy(&mut self, now: Timestamp) {
        let mut moved_on: Vec<MemberId> = Vec::new();
        self.just_ended.reverse();
        self.just_ended.retain(|ended| {
            let is_latest = ended.game.members().any(|member| !moved_on.contains(&member));
            moved_on.extend(ended.game.members().filter(|_| is_latest));
            is_latest && now < ended.at + JUST_ENDED
        });
        self.just_ended.reverse();
        self.just_ended.shrink_to_fit();
    }
}
