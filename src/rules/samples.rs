//! Games for property tests, and the plain search that the solver and the coach are held against.

use std::collections::HashMap;

use itertools::Itertools;
use proptest::{
    collection::{btree_set, vec},
    option,
    prelude::*,
    sample::Index,
    test_runner::RngSeed,
};

use super::{Move, Position, Record};

pub fn record(text: &str) -> Record {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(31);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Games small enough for [`Search`], some way into play.
pub fn small_games() -> impl Strategy<Value = Record> {
    let descriptions = prop_oneof![rows(4, 7, 4), rows(1, 40, 4), decks(5, 3, 40), rows(2, 14, 3)];
    part_played(descriptions, 10)
}

/// Games up to the limits, though no deck that is slow to solve.
pub fn any_games() -> impl Strategy<Value = Record> {
    let descriptions =
        prop_oneof![rows(10, 1_000, 600), rows(10, 30, 5), decks(10, 1, 60), decks(2, 300, 1_000)];
    prop_oneof![part_played(descriptions, 60), small_games()]
}

fn rows(count: usize, size: u16, amounts: usize) -> BoxedStrategy<String> {
    (vec(1..=size, 1..=count), option::of(btree_set(1..=size, 1..=amounts)))
        .prop_map(|(sizes, take)| {
            let take = take.map(|take| format!(" take {}", take.iter().join(",")));
            format!("rows {}{}", sizes.iter().join(" "), take.unwrap_or_default())
        })
        .boxed()
}

fn decks(values: usize, copies: u16, target: u16) -> BoxedStrategy<String> {
    (btree_set(1..=10, 1..=values), option::weighted(0.8, 1..=copies), 1..=target)
        .prop_map(|(values, copies, target)| {
            let copies = copies.map(|copies| format!(" x{copies}")).unwrap_or_default();
            format!("cards {}{copies} to {target}", values.iter().join(","))
        })
        .boxed()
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
pub struct Search(HashMap<Position, (bool, u32)>);

impl Search {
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
