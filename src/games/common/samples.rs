//! Games for property tests, and the plain search that the solver and the coach are held against.

use std::collections::HashMap;

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::Index, strategy::Union, test_runner::RngSeed};

use super::{Move, Position, Record};
use crate::games::KINDS;

pub fn record(text: &str) -> Record {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(31);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Games small enough for [`PlainSearch`], some way into play.
pub fn small_games() -> impl Strategy<Value = Record> {
    part_played(Union::new(KINDS.iter().map(|kind| (kind.samples)(true))), 10)
}

/// Games up to the limits, though none that is slow to solve.
pub fn any_games() -> impl Strategy<Value = Record> {
    let descriptions = Union::new(KINDS.iter().map(|kind| (kind.samples)(false)));
    prop_oneof![part_played(descriptions, 60), small_games()]
}

fn part_played(
    descriptions: impl Strategy<Value = String>,
    most_moves: usize,
) -> impl Strategy<Value = Record> {
    (descriptions, any::<bool>(), vec(any::<Index>(), 0..most_moves)).prop_filter_map(
        "no first move",
        |(description, misere, picks)| {
            let ending = if misere { " misere" } else { "" };
            let mut record: Record = format!("{description}{ending}").parse().ok()?;
            for pick in picks {
                let legal = record.position().legal_moves().collect_vec();
                if !legal.is_empty() {
                    record.play(*pick.get(&legal)).unwrap();
                }
            }
            Some(record)
        },
    )
}

/// Looks at every move, and knows no theory.
#[derive(Default)]
pub struct PlainSearch(HashMap<Position, (bool, u32)>);

impl PlainSearch {
    /// Whether the player to move wins, and in how many moves if the loser holds out longest.
    pub fn verdict(&mut self, position: &Position) -> (bool, u32) {
        if let Some(known) = self.0.get(position) {
            return *known;
        }
        let replies = position.successors().map(|(_, next)| self.verdict(&next)).collect_vec();
        let fastest_win = replies.iter().filter(|(wins, _)| !wins).map(|(_, moves)| moves).min();
        let verdict = match (fastest_win, replies.iter().map(|(_, moves)| moves).max()) {
            (Some(moves), _) => (true, moves + 1),
            (None, Some(moves)) => (false, moves + 1),
            (None, None) => (position.is_misere(), 0),
        };
        self.0.insert(position.clone(), verdict);
        verdict
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        self.verdict(position).0
    }

    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        position.successors().filter(|(_, next)| !self.wins(next)).map(|(won, _)| won).collect()
    }
}

/// A position, and every one that can follow it.
pub fn reachable(start: &Position) -> Vec<Position> {
    let mut seen = std::collections::HashSet::new();
    let mut found = vec![start.clone()];
    let mut next = 0;
    while let Some(position) = found.get(next).cloned() {
        found.extend(
            position
                .successors()
                .map(|(_, later)| later)
                .filter(|later| seen.insert(later.clone())),
        );
        next += 1;
    }
    found
}
