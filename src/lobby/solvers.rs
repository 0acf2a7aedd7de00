//! The solvers of live games. Each large deck has one to itself, so nothing can evict its table
//! while it is being played.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use parking_lot::Mutex;

use crate::{
    chat::Channel,
    ids::ChannelId,
    referee::IDLE_AFTER,
    rules::Position,
    solver::{Solver, table_bytes},
    time::Timestamp,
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
    used_at: Timestamp,
}

impl Solvers {
    /// The large decks' tables get this many bytes, and all smaller ones share half as many.
    pub fn new(budget: u64) -> Self {
        let shared = Arc::new(Solver::with_cache_bytes(budget / 2));
        Self { shared, budget, large: Mutex::default() }
    }

    /// A large game's own solver, if there is room for it once idle ones have given way. There always is for one.
    pub fn reserve(
        &self,
        channel: ChannelId,
        start: &Position,
        now: Timestamp,
    ) -> Option<Arc<Solver>> {
        let mut large = self.large.lock();
        if let Some(same) = large.iter_mut().find(|reserved| reserved.start == *start) {
            same.channels.insert(channel);
            same.used_at = now;
            return Some(Arc::clone(&same.solver));
        }
        large.sort_by_key(|reserved| Reverse(reserved.used_at));
        while !self.has_room(&large, start) {
            large.pop_if(|oldest| now.since(oldest.used_at) >= IDLE_AFTER)?;
        }
        let solver = Arc::new(Solver::new());
        large.push(Reserved {
            start: start.clone(),
            solver: Arc::clone(&solver),
            channels: HashSet::from([channel]),
            used_at: now,
        });
        Some(solver)
    }

    fn has_room(&self, large: &[Reserved], start: &Position) -> bool {
        let used: usize = large.iter().map(|reserved| table_bytes(&reserved.start)).sum();
        large.is_empty() || (used + table_bytes(start)) as u64 <= self.budget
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
    use crate::{chat::scene::START, rules::Record};

    #[test]
    fn the_default_budget_holds_three_of_the_largest_decks_and_an_idle_one_gives_way() {
        let solvers = Solvers::new(64 << 20);
        let has_own = |target: u32, now| {
            let deck: Record = format!("cards 1-10 x4 to {target}").parse().unwrap();
            solvers.reserve(ChannelId(1), deck.start(), now).is_some()
        };
        assert_eq!([120, 121, 122, 123].map(|it| has_own(it, START)), [true, true, true, false]);
        let later = START + IDLE_AFTER;
        assert_eq!([120, 122, 123, 121].map(|it| has_own(it, later)), [true, true, true, false]);
    }
}
