//! A tournament in which whoever is free is paired again at once.

mod pairing;
mod result;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, mem, ops::RangeInclusive, sync::Arc, time::Duration};

pub(crate) use result::{ArenaResult, Score};

use super::{ArenaId, Finished, Game, Placed, Round, Side, Stamp};
use crate::{ids::MemberId, rules::GameChoice, settings::Clock, time::Timestamp};

const POINTS_AS_FAVOURITE: u32 = 2;
const POINTS_FOR_AN_UPSET: u32 = 3;
/// The time to read a result, or to leave, before the next game.
const REST: Duration = Duration::from_secs(5);
/// How long typists gather, so that one post tells many.
const GATHERING: Duration = Duration::from_secs(2);
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arena {
    pub id: ArenaId,
    /// The member who opened the arena, until they are erased.
    pub organiser: Option<MemberId>,
    pub game: GameChoice,
    pub clock: Clock,
    pub length: Duration,
    pub has_started: bool,
    /// Whether it is being played on private boards alone. Once it is, it stays so.
    pub is_large: bool,
    /// When play ends or, before the start, when the invitation does.
    pub closes: Timestamp,
    /// The entrants, in the order of their ids.
    pub entrants: Vec<Entrant>,
    /// Those who may not join again.
    pub kicked: BTreeSet<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    pub member: MemberId,
    /// When they joined, or when the rest after their last game ends. `None` while they are paused.
    pub ready_since: Option<Timestamp>,
    /// When to look again, while the entrant has a contest in another channel.
    pub busy_until: Option<Timestamp>,
    pub last_opponent: Option<MemberId>,
    pub points: u32,
    pub played: u32,
    pub won: u32,
    /// How often they have had the side that should win.
    pub favoured: u32,
    pub typist: Typist,
}

/// In a large arena typed moves get no answer, so whoever types is told once where their board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typist {
    HasNotTyped,
    ToBeTold(Timestamp),
    Told,
}

impl Arena {
    pub const MOST_ENTRANTS: usize = 200;
    /// So many mentions fit in a message.
    pub const CALLED_AT_ONCE: usize = 60;
    /// With more, their boards would bury the channel.
    const MOST_IN_PUBLIC: usize = 8;
    pub const LENGTHS: RangeInclusive<Duration> =
        Duration::from_secs(30)..=Duration::from_hours(24);
    pub const USUAL_LENGTH: Duration = Duration::from_mins(15);
    pub const INVITATION_LASTS: Duration = Duration::from_hours(2);

    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: 0 }
    }

    /// Names the message that has the standings.
    pub fn stamp_of_table(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: 1 }
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.entrants.iter().map(|entrant| entrant.member)
    }

    pub fn ready_members(&self) -> Vec<MemberId> {
        self.members().filter(|member| self.is_ready(*member)).collect()
    }

    pub fn start(&mut self, now: Timestamp) {
        self.has_started = true;
        self.closes = now + self.length;
        self.note_size();
    }

    pub fn entrant(&self, member: MemberId) -> Option<&Entrant> {
        self.place_of(member).ok().map(|place| &self.entrants[place])
    }

    /// Whether the member has joined and is not paused.
    pub fn is_ready(&self, member: MemberId) -> bool {
        self.entrant(member).is_some_and(|entrant| entrant.ready_since.is_some())
    }

    /// Whether there was room. Whoever comes back keeps their points.
    pub fn join(&mut self, member: MemberId, now: Timestamp) -> bool {
        match self.place_of(member) {
            Ok(place) => {
                self.entrants[place].ready_since.get_or_insert(now);
            }
            Err(_) if self.entrants.len() >= Self::MOST_ENTRANTS => return false,
            Err(place) => self.entrants.insert(place, Entrant::new(member, now)),
        }
        self.note_size();
        true
    }

    /// Whoever has been paired stays in the standings.
    pub fn leave(&mut self, member: MemberId, is_playing: bool) {
        match self.place_of(member) {
            Ok(place) if is_playing || self.entrants[place].played > 0 => {
                self.entrants[place].ready_since = None;
            }
            Ok(place) => {
                self.entrants.remove(place);
            }
            Err(_) => {}
        }
    }

    /// Takes a member out of the standings too.
    pub fn kick(&mut self, member: MemberId) {
        self.entrants.retain(|entrant| entrant.member != member);
        self.kicked.insert(member);
    }

    pub fn note_typist(&mut self, member: MemberId, now: Timestamp) {
        if let Ok(place) = self.place_of(member)
            && self.entrants[place].typist == Typist::HasNotTyped
        {
            self.entrants[place].typist = Typist::ToBeTold(now + GATHERING);
        }
    }

    /// When there is next a typist to tell.
    pub fn typists_due(&self) -> Option<Timestamp> {
        let due = |entrant: &Entrant| {
            if let Typist::ToBeTold(at) = entrant.typist { Some(at) } else { None }
        };
        self.entrants.iter().filter_map(due).min()
    }

    /// Returns all who have yet to be told, and counts them as told.
    pub fn take_typists(&mut self) -> Vec<MemberId> {
        let untold = self.entrants.iter_mut().filter(|it| matches!(it.typist, Typist::ToBeTold(_)));
        let tell = |entrant: &mut Entrant| {
            entrant.typist = Typist::Told;
            entrant.member
        };
        untold.map(tell).collect()
    }

    /// Notes whether an entrant has a contest in another channel. Returns whether that is news.
    pub fn note_busy(&mut self, member: MemberId, is_busy: bool, now: Timestamp) -> bool {
        let Ok(place) = self.place_of(member) else { return false };
        let until = is_busy.then(|| now + LOOK_AGAIN_AFTER);
        mem::replace(&mut self.entrants[place].busy_until, until).is_none() && is_busy
    }

    /// Counts one of its games, and frees the players. Whoever ran out of time is paused.
    pub fn score(&mut self, finished: &Finished) {
        let game = &finished.game;
        let winner = finished.outcome.winner();
        let Round::Arena { favourite } = *game.round() else { return };
        for side in Side::BOTH {
            let place = game.player(side).member().and_then(|member| self.place_of(member).ok());
            let Some(entrant) = place.map(|place| &mut self.entrants[place]) else { continue };
            let has_won = winner == Some(side);
            let is_absent = winner != Some(side) && finished.was_forfeited();
            entrant.ready_since =
                if is_absent { None } else { entrant.ready_since.and(Some(finished.at + REST)) };
            entrant.last_opponent = game.player(side.other()).member();
            if winner.is_some() {
                entrant.played += 1;
                entrant.favoured += u32::from(side == favourite);
                entrant.won += u32::from(has_won);
                entrant.points += if has_won { Self::points_for(game, side) } else { 0 };
            }
        }
    }

    /// A win against somebody who never moved scores nothing, so that resigning cannot feed a friend.
    pub fn points_for(game: &Game, winner: Side) -> u32 {
        match *game.round() {
            _ if !game.has_moved(winner.other()) => 0,
            Round::Arena { favourite } if winner != favourite => POINTS_FOR_AN_UPSET,
            _ => POINTS_AS_FAVOURITE,
        }
    }

    pub fn standings(&self) -> Vec<Placed<Score>> {
        self.result(self.closes).standings
    }

    pub fn result(&self, at: Timestamp) -> ArenaResult {
        let score = |&Entrant { member, points, played, won, .. }: &Entrant| {
            (member, Score { points, played, won })
        };
        ArenaResult::new(self.id, self.game.clone(), at, self.entrants.iter().map(score))
    }

    /// When time next changes it, given the games of its channel.
    pub fn deadline(&self, games: &[Arc<Game>]) -> Timestamp {
        self.next_look(games).into_iter().chain(self.typists_due()).fold(self.closes, Ord::min)
    }

    fn note_size(&mut self) {
        self.is_large |= self.has_started && self.entrants.len() > Self::MOST_IN_PUBLIC;
    }

    fn place_of(&self, member: MemberId) -> Result<usize, usize> {
        self.entrants.binary_search_by_key(&member, |entrant| entrant.member)
    }
}

impl Entrant {
    fn new(member: MemberId, now: Timestamp) -> Self {
        let ready_since = Some(now);
        Self {
            member,
            ready_since,
            busy_until: None,
            last_opponent: None,
            points: 0,
            played: 0,
            won: 0,
            favoured: 0,
            typist: Typist::HasNotTyped,
        }
    }
}
