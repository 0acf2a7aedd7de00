//! Who plays whom, and on which side.

use std::{cmp::Reverse, collections::HashSet, sync::Arc, time::Duration};

use itertools::Itertools;
use rand::{Rng, seq::SliceRandom};

use super::{Arena, Entrant};
use crate::{ids::MemberId, referee::Game, time::Timestamp};

/// How much longer two who have just met wait for somebody else, while others are playing.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// Gets the side that should win.
    pub favoured: MemberId,
    pub other: MemberId,
}

impl Arena {
    /// Pairs all who can be, given the games of its channel. An odd one out is the latest to be free,
    /// and of two such the one who has played more.
    pub fn pairings(
        &self,
        games: &[Arc<Game>],
        now: Timestamp,
        dice: &mut impl Rng,
    ) -> Vec<Pairing> {
        if self.next_pairing(games).is_none_or(|due| due > now) {
            return Vec::new();
        }
        let mut free = self.free(games);
        free.retain(|entrant| entrant.ready_since <= Some(now));
        free.shuffle(dice);
        free.sort_by_key(|entrant| (entrant.ready_since, entrant.played));
        let mut pairs: Vec<[&Entrant; 2]> = Vec::new();
        while let [first, _, ..] = free[..] {
            free.remove(0);
            let stranger = free.iter().position(|other| !have_just_met(first, other));
            let second = free.remove(stranger.unwrap_or(0));
            // The last two have just met, so they are strangers to both of the pair before.
            let pair = match pairs.last_mut() {
                Some([_, earlier]) if stranger.is_none() => {
                    [first, std::mem::replace(earlier, second)]
                }
                _ => [first, second],
            };
            pairs.push(pair);
        }
        let with_sides = |mut pair: [&Entrant; 2]| {
            pair.shuffle(dice);
            pair.sort_by_key(|entrant| (entrant.favoured, Reverse(entrant.played)));
            Pairing { favoured: pair[0].member, other: pair[1].member }
        };
        pairs.into_iter().map(with_sides).collect()
    }

    /// The entrants who may be about to get a game, and so have to be free in all other channels.
    pub fn candidates(&self, games: &[Arc<Game>], now: Timestamp) -> Vec<MemberId> {
        match self.next_look(games) {
            Some(due) if due <= now => {
                self.idle(games).iter().map(|entrant| entrant.member).collect()
            }
            _ => Vec::new(),
        }
    }

    /// When there is next somebody to pair, or a busy entrant to ask after.
    pub(super) fn next_look(&self, games: &[Arc<Game>]) -> Option<Timestamp> {
        let busy = self.idle(games).into_iter().filter_map(|entrant| entrant.busy_until);
        busy.chain(self.next_pairing(games)).min()
    }

    /// From when there is somebody to pair, if nothing else happens.
    fn next_pairing(&self, games: &[Arc<Game>]) -> Option<Timestamp> {
        let soonest =
            self.free(games).into_iter().k_smallest_by_key(3, |entrant| entrant.ready_since);
        let (one, other, third) = match soonest.collect_vec()[..] {
            [one, other] => (one, other, None),
            [one, other, third] => (one, other, third.ready_since),
            _ => return None,
        };
        let both_are_ready = other.ready_since?;
        let others_play = third.is_some() || games.iter().any(|game| game.is_in_arena());
        if have_just_met(one, other) && others_play {
            third.into_iter().chain([both_are_ready + WAIT_FOR_OTHERS]).min()
        } else {
            Some(both_are_ready)
        }
    }

    fn free(&self, games: &[Arc<Game>]) -> Vec<&Entrant> {
        self.idle(games).into_iter().filter(|entrant| entrant.busy_until.is_none()).collect()
    }

    fn idle(&self, games: &[Arc<Game>]) -> Vec<&Entrant> {
        let contests = games.iter().filter(|game| game.is_in_arena() || game.holds_its_players());
        let playing: HashSet<MemberId> = contests.flat_map(|game| game.members()).collect();
        let is_idle = |entrant: &&Entrant| {
            self.has_started && entrant.ready_since.is_some() && !playing.contains(&entrant.member)
        };
        self.entrants.iter().filter(is_idle).collect_vec()
    }
}

fn have_just_met(one: &Entrant, other: &Entrant) -> bool {
    one.last_opponent == Some(other.member) && other.last_opponent == Some(one.member)
}
