//! Misère Kayles, solved for every set of runs that fits in the line.
//!
//! A set is a number with a digit for each length, which counts the runs that have it. A move
//! trades a run for shorter ones and so lowers the number: the sets are solved in rising order.

use super::{Kayles, rules::splits};
use crate::games::{Position, Solved};

type Key = u128;

pub(super) struct LostTables {
    /// What one run of each length adds to a key.
    weights: Vec<Key>,
    /// The lost positions, in rising order.
    lost: Vec<Key>,
}

/// Enough for a key for every set. A run needs room for its pins and one gap.
pub(super) fn most_bytes(pins: u16) -> usize {
    let room = usize::from(pins) + 1;
    let mut sets_within = vec![1; room + 1];
    for needed in 2..=room {
        for within in needed..=room {
            sets_within[within] += sets_within[within - needed];
        }
    }
    sets_within[room] * size_of::<Key>()
}

impl LostTables {
    pub fn solve(pins: u16) -> Self {
        let mut weights = vec![0, 1];
        for length in 1..pins {
            let most_runs = (pins + 1) / (length + 1);
            weights.push(weights[usize::from(length)] * (Key::from(most_runs) + 1));
        }
        let mut tables = Self { weights, lost: Vec::new() };
        tables.extend(&mut Vec::new(), 0, pins + 1);
        tables.lost.shrink_to_fit();
        tables
    }

    /// Solves a set, whose `runs` are longest first, and all that add runs no longer than its last.
    fn extend(&mut self, runs: &mut Vec<u16>, key: Key, room: u16) {
        let wins_in = |length: u16| {
            let rest = key - self.weight(length);
            splits(length).any(|[shorter, longer]| {
                self.is_lost(rest + self.weight(shorter) + self.weight(longer))
            })
        };
        if !runs.is_empty() && !runs.chunk_by(u16::eq).any(|alike| wins_in(alike[0])) {
            self.lost.push(key);
        }
        for length in 1..room.min(runs.last().map_or(room, |last| last + 1)) {
            runs.push(length);
            self.extend(runs, key + self.weight(length), room - length - 1);
            runs.pop();
        }
    }

    fn weight(&self, length: u16) -> Key {
        self.weights[usize::from(length)]
    }

    fn is_lost(&self, key: Key) -> bool {
        self.lost.binary_search(&key).is_ok()
    }
}

impl Solved for LostTables {
    fn wins(&self, position: &Position) -> bool {
        !self.is_lost(position.of::<Kayles>().runs().map(|run| self.weight(run.length)).sum())
    }
}
