use std::{collections::HashSet, sync::Arc, time::Duration};

use super::{Seen, Which};
use crate::{
    ids::{MemberId, Place},
    referee::{Arena, Finished, Game, GameId, Offer, Serial, Slot, Timer},
    time::Timestamp,
};

/// How long after a game its players can say `rematch` or `review` without addressing the bot.
pub(crate) const JUST_ENDED: Duration = Duration::from_mins(10);

/// A channel's version, which rises with every stored step. Each write is on condition of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Revision(pub i64);

/// The rising numbers from which one step draws its ids and its revision.
///
/// They never fall behind the time, and so go on rising after an idle channel has been pruned. The
/// revision is the highest drawn, which is all that has to be stored for the next step.
pub(super) struct Sequence {
    first: i64,
    drawn: i64,
}

impl Sequence {
    pub fn after(revision: Revision, now: Timestamp) -> Self {
        Self { first: now.0.max(revision.0 + 1), drawn: 0 }
    }

    /// The step's own place in its channel.
    pub fn serial(&self) -> Serial {
        Serial(self.first)
    }

    pub fn next(&mut self) -> Serial {
        self.drawn += 1;
        Serial(self.first + self.drawn - 1)
    }

    pub fn revision(self) -> Revision {
        Revision(self.first + self.drawn.max(1) - 1)
    }
}

/// All that is going on in one channel or thread. Games are shared, so a copy is cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Channel {
    pub place: Place,
    pub revision: Revision,
    pub seen: Seen,
    /// In the order of their ids, like the other lists.
    pub games: Vec<Arc<Game>>,
    pub offers: Vec<Arc<Offer>>,
    /// Offers that may not be made again until they expire.
    pub declined: Vec<Arc<Offer>>,
    pub just_ended: Vec<Arc<Finished>>,
    pub arena: Option<Arc<Arena>>,
}

impl Channel {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            revision: Revision::default(),
            seen: Seen::default(),
            games: Vec::new(),
            offers: Vec::new(),
            declined: Vec::new(),
            just_ended: Vec::new(),
            arena: None,
        }
    }

    pub fn game(&self, id: GameId) -> Option<&Arc<Game>> {
        let place = self.games.binary_search_by_key(&id, |game| game.id).ok()?;
        self.games.get(place)
    }

    pub fn games_of(&self, member: MemberId) -> impl Iterator<Item = &Arc<Game>> {
        self.games.iter().filter(move |game| game.side_of(member).is_some())
    }

    /// Typed words are never about a private game.
    pub(super) fn public_games_of(&self, member: MemberId) -> impl Iterator<Item = &Arc<Game>> {
        self.games_of(member).filter(|game| !game.is_private())
    }

    /// The game that the member last began or moved in.
    pub fn latest_game_of(&self, member: MemberId) -> Option<&Arc<Game>> {
        self.games_of(member).max_by_key(|game| game.last_played_by(member))
    }

    /// The same among their public games, if they have any.
    pub(super) fn most_visible_game_of(&self, member: MemberId) -> Option<&Arc<Game>> {
        self.games_of(member).max_by_key(|game| (!game.is_private(), game.last_played_by(member)))
    }

    /// These give way to a refereed game of the two, so that a typed move has one place to go.
    pub(super) fn public_games_against_the_bot(&self, players: [MemberId; 2]) -> Vec<Arc<Game>> {
        let public = players.into_iter().flat_map(|member| self.public_games_of(member));
        public.filter(|game| game.solo().is_some()).cloned().collect()
    }

    pub(super) fn game_in(&self, slot: Slot, member: MemberId) -> Option<&Arc<Game>> {
        self.games.iter().find(|game| game.slot_of(member) == Some(slot))
    }

    /// Whether anything here could make this member's ordinary chat a command.
    pub fn involves(&self, member: MemberId) -> bool {
        self.public_games_of(member).next().is_some()
            || self.offers.iter().any(|offer| offer.concerns(member))
            || self.has_just_played(member)
    }

    /// Whether this channel's arena may give the member a game at any moment.
    pub(super) fn is_being_paired(&self, member: MemberId) -> bool {
        self.arena.as_ref().is_some_and(|arena| arena.has_started && arena.is_ready(member))
    }

    pub(super) fn is_held_by_arena(&self, member: MemberId) -> bool {
        self.is_being_paired(member) && self.arena.as_ref().is_some_and(|it| it.clock.is_fast())
    }

    /// The member's games in which either side asks to undo.
    pub(super) fn takebacks_of(&self, member: MemberId) -> impl Iterator<Item = &Arc<Game>> {
        self.games_of(member).filter(|game| game.duel().is_some_and(|duel| duel.takeback.is_some()))
    }

    pub fn has_large_arena(&self) -> bool {
        self.arena.as_ref().is_some_and(|arena| arena.is_large)
    }

    /// The member's game that has just ended, unless they have begun another since.
    pub(super) fn just_ended_for(&self, member: MemberId) -> Option<&Arc<Finished>> {
        let ended = self.just_ended.iter().rfind(|ended| ended.game.side_of(member).is_some())?;
        let has_moved_on = self.games_of(member).any(|game| ended.came_before(game));
        if has_moved_on { None } else { Some(ended) }
    }

    /// Whether that was a public one.
    pub(super) fn has_just_played(&self, member: MemberId) -> bool {
        self.just_ended_for(member).is_some_and(|ended| !ended.game.is_private())
    }

    pub fn public_games(&self) -> impl DoubleEndedIterator<Item = &Arc<Game>> {
        self.games.iter().filter(|game| !game.is_private())
    }

    /// When time next changes something here. `None` means that nothing is going on.
    pub fn deadline(&self) -> Option<Timestamp> {
        let games = self.games.iter().map(|game| game.deadline());
        let offers = self.offers.iter().chain(&self.declined).map(|offer| offer.expires);
        let arena = self.arena.iter().map(|arena| arena.deadline(&self.games));
        games
            .chain(offers)
            .chain(arena)
            .chain(self.just_ended.iter().map(|ended| ended.at + JUST_ENDED))
            .min()
    }

    /// The timers of the games that have a clock.
    pub fn timers(&self) -> impl Iterator<Item = Timer> {
        self.games.iter().filter_map(|game| game.running_timer())
    }

    pub fn is_due(&self, by: Timestamp) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= by)
    }

    /// A finished game, where the store could give no other answer.
    pub(super) fn recall(&self, which: Which) -> Option<&Arc<Finished>> {
        match which {
            Which::Game(id) => self.just_ended.iter().rfind(|ended| ended.game.id == id),
            // Whoever is playing again may since have set a game aside.
            Which::LatestOf(member) | Which::LatestOfOrAny(member) => self.just_ended_for(member),
            Which::EarlierOf(_) | Which::Puzzles { .. } | Which::RecentResults => None,
        }
    }

    pub fn last_move(&self) -> Option<Timestamp> {
        let moves = self.games.iter().map(|game| game.moved_at);
        moves.chain(self.just_ended.iter().map(|ended| ended.at)).max()
    }

    /// Remembers a game that has ended, unless its players had already walked away, or been sent away, from it.
    pub fn note_ending(&mut self, finished: Arc<Finished>) {
        if finished.is_told() {
            self.just_ended.push(finished);
        }
    }

    /// Keeps, of the games that have just ended, only each member's latest.
    pub fn tidy(&mut self, now: Timestamp) {
        let mut moved_on = HashSet::new();
        self.just_ended.sort_by_key(|ended| (ended.at, ended.game.id));
        self.just_ended.reverse();
        self.just_ended.retain(|ended| {
            let is_latest = ended.game.members().any(|member| !moved_on.contains(&member));
            moved_on.extend(ended.game.members());
            is_latest && now < ended.at + JUST_ENDED
        });
        self.just_ended.reverse();
        self.just_ended.shrink_to_fit();
    }
}
