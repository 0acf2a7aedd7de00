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

mod level;
#[cfg(test)]
mod tests;

use moka::{policy::EvictionPolicy, sync::Cache};
use parking_lot::Mutex;

pub(crate) use crate::games::Strategy;
use crate::{
    games::NimValues,
    rules::{Move, Position},
};
pub(crate) use level::{Level, Opponent};

/// A round figure for a key and the cache's own books, so that tiny tables count too.
const OVERHEAD_BYTES: usize = 1_024;

/// Solves positions, and keeps the tables of the games that took a search.
#[derive(Debug)]
pub struct Solver {
    /// By the position that was searched from, each with its size in bytes.
    tables: Cache<Position, (Strategy, u32)>,
    /// Long searches run one at a time, which bounds the memory that is not yet in the cache.
    long_search: Mutex<()>,
}

/// What best play leads to from one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    to_move_wins: bool,
    winning_moves: Vec<Move>,
    length: Option<u32>,
}

impl Solver {
    /// A solver that keeps up to 64 MiB of tables. The largest takes 19 MiB.
    pub fn new() -> Self {
        Self::with_cache_bytes(64 << 20)
    }

    /// A solver that keeps up to this many bytes of tables.
    pub fn with_cache_bytes(bytes: u64) -> Self {
        let tables = Cache::builder()
            .max_capacity(bytes)
            .weigher(|_, (_, bytes): &(Strategy, u32)| *bytes)
            .eviction_policy(EvictionPolicy::lru())
            .build();
        Self { tables, long_search: Mutex::new(()) }
    }

    /// Solves a position. A game with no theory, such as a limited deck, is searched whole the first time that it is met.
    pub fn solve(&self, position: &Position) -> Solution {
        let strategy = self.strategy(position);
        Solution {
            to_move_wins: strategy.wins(position),
            winning_moves: strategy.winning_moves(position),
            length: strategy.length(position),
        }
    }

    /// The size of the Nim row that a position plays like. It has none in misère, and none is
    /// given where that would take a long search.
    pub fn nim_value(&self, position: &Position) -> Option<u16> {
        let table = position.table();
        if position.is_misere() { None } else { Some(NimValues::of(table)?.value(table)) }
    }

    /// A best move, unless the game is over: one that wins, or else the one that leaves the
    /// smallest share of winning replies.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.strategy(position).best_move(position)
    }

    /// Answers for this position and every one that can follow it.
    pub(crate) fn strategy(&self, position: &Position) -> Strategy {
        let ending = position.ending();
        let Some(search) = position.table().search(ending) else {
            return position.table().solve(ending);
        };
        let start = Position::new(search.from, ending);
        let mut is_new = false;
        let (strategy, _) = self.tables.get_with_by_ref(&start, || {
            let _turn = (!is_quick(&start)).then(|| self.long_search.lock());
            is_new = true;
            (
                start.table().solve(ending),
                (search.bytes + OVERHEAD_BYTES).try_into().unwrap_or(u32::MAX),
            )
        });
        if is_new {
            // The cache would evict only after many more reads, and a few tables already fill it.
            self.tables.run_pending_tasks();
        }
        strategy
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether any question about a game that starts here takes at most about a millisecond.
pub(crate) fn is_quick(start: &Position) -> bool {
    start.table().is_quick(start.ending())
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

/// Whether a game's table is worth a solver of its own. A smaller one is solved again in a few milliseconds.
pub(crate) fn is_large(start: &Position) -> bool {
    table_bytes(start) >= 512 << 10
}

/// The memory that perfect play of a game holds on to.
pub(crate) fn table_bytes(start: &Position) -> usize {
    start.table().search(start.ending()).map_or(0, |search| search.bytes)
}
