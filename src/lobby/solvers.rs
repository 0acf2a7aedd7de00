//! The solvers of live games. Each large deck has one to itself, so nothing can evict its table.

use std::{collections::HashSet, sync::Arc};

use parking_lot::Mutex;

use crate::{
    chat::Channel,
    ids::ChannelId,
    rules::Position,
    solver::{Solver, is_large, table_bytes},
};

pub(super) struct Solvers {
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

    /// A large game's own solver, if there is room for it. There always is for one.
    pub fn reserve(&self, channel: ChannelId, start: &Position) -> Option<Arc<Solver>> {
        let mut large = self.large.lock();
        if let Some(same) = large.iter_mut().find(|reserved| reserved.start == *start) {
            same.channels.insert(channel);
            return Some(Arc::clone(&same.solver));
        }
        let used: usize = large.iter().map(|reserved| table_bytes(&reserved.start)).sum();
        if !large.is_empty() && (used + table_bytes(start)) as u64 > self.budget {
            return None;
        }
        let (solver, channels) = (Arc::new(Solver::new()), HashSet::from([channel]));
        large.push(Reserved { start: start.clone(), solver: Arc::clone(&solver), channels });
        Some(solver)
    }

    /// Reserves solvers for a channel's loaded games. A game that finds no room uses the shared solver.
    pub fn reserve_all(&self, channel: &Channel) {
        for game in channel.games.iter().filter(|game| is_large(game.record.start())) {
            self.reserve(channel.place.channel, game.record.start());
        }
    }

    /// Frees what a channel has reserved for a game that has ended, or that never began.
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
            solvers.reserve(ChannelId(1), deck.start()).is_some()
        });
        assert_eq!(has_own, [true, true, true, false]);
    }
}
