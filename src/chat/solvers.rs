//! The solvers of live games. Each large deck has one to itself, so nothing can evict its table.

use std::{collections::HashSet, sync::Arc};

use parking_lot::Mutex;

use super::Channel;
use crate::{
    ids::ChannelId,
    rules::Position,
    solver::{Solver, table_bytes},
};

/// A smaller table is solved again in a few milliseconds.
const LARGE: usize = 512 << 10;

pub(crate) struct Solvers {
    pub shared: Arc<Solver>,
    budget: u64,
    large: Mutex<Vec<Reserved>>,
}

struct Reserved {
    start: Position,
    solver: Arc<Solver>,
    channels: HashSet<ChannelId>,
}

impl Solvers {
    /// The large decks' tables get this many bytes, and all smaller ones share half as many.
    pub fn new(budget: u64) -> Self {
        let shared = Arc::new(Solver::with_cache_bytes(budget / 2));
        Self { shared, budget, large: Mutex::default() }
    }

    pub(super) fn of(&self, start: &Position) -> Arc<Solver> {
        let large = self.large.lock();
        let own = large.iter().find(|reserved| reserved.start == *start);
        Arc::clone(own.map_or(&self.shared, |reserved| &reserved.solver))
    }

    /// Whether there is room for a game from this start. There always is for one large deck.
    pub(super) fn reserve(&self, channel: ChannelId, start: &Position) -> bool {
        if table_bytes(start) < LARGE {
            return true;
        }
        let mut large = self.large.lock();
        if let Some(same) = large.iter_mut().find(|reserved| reserved.start == *start) {
            same.channels.insert(channel);
            return true;
        }
        let used: usize = large.iter().map(|reserved| table_bytes(&reserved.start)).sum();
        let fits = large.is_empty() || (used + table_bytes(start)) as u64 <= self.budget;
        large.extend(fits.then(|| Reserved {
            start: start.clone(),
            solver: Arc::new(Solver::new()),
            channels: HashSet::from([channel]),
        }));
        fits
    }

    /// For games that have been loaded. Those that find no room play on with the shared solver.
    pub fn reserve_all(&self, channel: &Channel) {
        for game in &channel.games {
            self.reserve(channel.place.channel, game.record.start());
        }
    }

    pub fn release_unused(&self, channel: &Channel) {
        self.large.lock().retain_mut(|Reserved { start, channels, .. }| {
            if channel.games.iter().all(|game| game.record.start() != start) {
                channels.remove(&channel.place.channel);
            }
            !channels.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Record;

    #[test]
    fn the_default_budget_gives_three_of_the_largest_decks_a_solver_each() {
        let solvers = Solvers::new(64 << 20);
        let has_own = [120, 121, 122, 123].map(|target| {
            let deck: Record = format!("cards 1-10 x4 to {target}").parse().unwrap();
            let fits = solvers.reserve(ChannelId(1), deck.start());
            assert_eq!(fits, !Arc::ptr_eq(&solvers.of(deck.start()), &solvers.shared));
            fits
        });
        assert_eq!(has_own, [true, true, true, false]);
    }
}
