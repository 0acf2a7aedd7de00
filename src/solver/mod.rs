//! Perfect play, exact for every game within the limits.
//!
//! ```
//! use nimbot::{rules::Record, solver::Solver};
//!
//! let thirty_one: Record = "cards 1-6 x4 to 31".parse()?;
//! let solution = Solver::new().solve(thirty_one.position());
//! let openings: Vec<u16> = solution.winning_moves().iter().map(|card| card.amount()).collect();
//! assert_eq!(openings, [1, 2, 5]);
//! assert_eq!(solution.length(), Some(9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deck;
mod grundy;
mod level;
mod strategy;
#[cfg(test)]
mod tests;
mod traps;

use std::sync::Arc;

use moka::{policy::EvictionPolicy, sync::Cache};
use parking_lot::Mutex;

use crate::rules::{Cards, Ending, Move, Position, Table};
use deck::DeckTable;
pub(crate) use grundy::Grundy;
pub(crate) use level::{Level, Opponent};
pub(crate) use strategy::Strategy;

/// A deck with more positions than this takes a noticeable time to solve.
const QUICK_DECK_POSITIONS: usize = 100_000;

/// Solves positions, and keeps the decks that it has solved.
#[derive(Debug)]
pub struct Solver {
    decks: Cache<(Cards, Ending), Arc<DeckTable>>,
    /// Big decks are solved one at a time, which bounds the memory that is not yet in the cache.
    big_deck: Mutex<()>,
}

/// What best play leads to from one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    to_move_wins: bool,
    winning_moves: Vec<Move>,
    length: Option<u32>,
}

impl Solver {
    /// A solver that keeps up to 64 MiB of decks. The largest takes 19 MiB.
    pub fn new() -> Self {
        Self::with_cache_bytes(64 << 20)
    }

    /// A solver that keeps up to this many bytes of decks.
    pub fn with_cache_bytes(bytes: u64) -> Self {
        let decks = Cache::builder()
            .max_capacity(bytes)
            .weigher(|_, table: &Arc<DeckTable>| table.bytes())
            .eviction_policy(EvictionPolicy::lru())
            .build();
        Self { decks, big_deck: Mutex::new(()) }
    }

    /// Solves a position. A limited deck is searched whole the first time that it is met.
    pub fn solve(&self, position: &Position) -> Solution {
        let strategy = self.strategy(position);
        Solution {
            to_move_wins: strategy.wins(position),
            winning_moves: strategy.winning_moves(position),
            length: strategy.length(position),
        }
    }

    /// A best move, unless the game is over: one that wins, or else the one that leaves the
    /// smallest share of winning replies.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.strategy(position).best_move(position)
    }

    /// Answers for this position and every one that can follow it.
    pub(crate) fn strategy(&self, position: &Position) -> Strategy {
        match position.table() {
            Table::Rows(rows) => Strategy::Theory(Grundy::new(rows)),
            Table::Cards(cards) if cards.copies().is_none() => {
                Strategy::Theory(Grundy::new(&cards.as_row()))
            }
            Table::Cards(cards) => Strategy::Searched(self.deck(cards, position.ending())),
        }
    }

    fn deck(&self, cards: &Cards, ending: Ending) -> Arc<DeckTable> {
        let mut solved_now = false;
        let table = self.decks.get_with((cards.untouched(), ending), || {
            let _turn =
                (deck::positions(cards) > QUICK_DECK_POSITIONS).then(|| self.big_deck.lock());
            solved_now = true;
            Arc::new(DeckTable::solve(cards, ending))
        });
        if solved_now {
            // The cache would evict only after many more reads, and a few tables already fill it.
            self.decks.run_pending_tasks();
        }
        table
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether any question about a game that starts here takes at most about a millisecond.
pub(crate) fn is_quick(start: &Position) -> bool {
    match start.table() {
        Table::Rows(rows) => rows.sizes().iter().sum::<u16>() <= 200,
        Table::Cards(cards) if cards.copies().is_none() => cards.target() <= 200,
        Table::Cards(cards) => deck::positions(cards) <= QUICK_DECK_POSITIONS,
    }
}

impl Solution {
    /// Whether the player to move wins with best play. In a finished game, only in misère.
    pub fn to_move_wins(&self) -> bool {
        self.to_move_wins
    }

    /// Every move that wins, by row and then by amount.
    pub fn winning_moves(&self) -> &[Move] {
        &self.winning_moves
    }

    /// The moves that remain, counting both sides, if the winner hurries and the loser delays.
    ///
    /// Known for decks, for a single row and for normal Nim.
    pub fn length(&self) -> Option<u32> {
        self.length
    }
}

/// The memory that perfect play of a game holds on to.
#[allow(dead_code)]
pub(crate) fn table_bytes(start: &Position) -> usize {
    match start.table() {
        Table::Cards(cards) if cards.copies().is_some() => 2 * deck::positions(cards),
        _ => 0,
    }
}
