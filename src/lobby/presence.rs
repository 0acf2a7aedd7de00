//! When the bot could have taken a move: while its shard was connected, its machine awake and its
//! database working. Everything else is an absence, whatever its cause, and turns get it back.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use itertools::Itertools;
use parking_lot::Mutex;

use crate::{
    ids::ServerId,
    referee::Absence,
    settings::{Shard, Shards},
    store::Uptime,
    time::Timestamp,
};

/// The lobby looks at the time every second, so a longer gap is a sleep or a pause.
pub(crate) const LONGEST_BLINK: Duration = Duration::from_secs(5);

pub(super) struct Presence(Mutex<State>);

struct State {
    shards: Shards,
    process_began: Timestamp,
    connected: BTreeSet<u32>,
    /// Since when each shard that is not away has been up.
    up_since: BTreeMap<u32, Timestamp>,
    past: Vec<Uptime>,
    /// Those of the past whose true ends the store has yet to be told.
    unstored: Vec<Uptime>,
    awake_at: Timestamp,
    /// When the database last took a write, unless it has failed one since.
    stored_at: Option<Timestamp>,
    has_come_back: bool,
}

impl Presence {
    pub fn new(shards: Shards, past: Vec<Uptime>, now: Timestamp) -> Self {
        Self(Mutex::new(State {
            shards,
            process_began: now,
            connected: BTreeSet::new(),
            up_since: BTreeMap::new(),
            past,
            unstored: Vec::new(),
            awake_at: now,
            stored_at: Some(now),
            has_come_back: false,
        }))
    }

    pub fn note_connected(&self, shard: u32, now: Timestamp) {
        let mut state = self.at(now);
        state.connected.insert(shard);
        state.begin_uptimes(now);
    }

    pub fn note_disconnected(&self, shard: u32, last_heard: Timestamp, now: Timestamp) {
        let mut state = self.at(now);
        state.connected.remove(&shard);
        state.end_uptime(shard, last_heard);
    }

    /// What the store has to be told. While the database fails, writing it is the test of its return.
    pub fn to_store(&self, now: Timestamp) -> Vec<Uptime> {
        let state = self.at(now);
        let current = state.connected.iter().map(|number| {
            let began = state.up_since.get(number).copied().unwrap_or(now);
            Uptime { shard: state.shard(*number), began, ended: now }
        });
        state.unstored.iter().copied().chain(current).collect()
    }

    pub fn note_stored(&self, stored: &[Uptime], now: Timestamp) {
        let mut state = self.at(now);
        state.unstored.retain(|uptime| !stored.contains(uptime));
        state.past.retain(|uptime| now.since(uptime.ended) < Uptime::KEPT_FOR);
        state.stored_at = Some(now);
        state.begin_uptimes(now);
    }

    pub fn note_store_failed(&self, now: Timestamp) {
        let mut state = self.at(now);
        if let Some(last_write) = state.stored_at.take() {
            state.end_uptimes(last_write);
        }
    }

    /// Since when the bot has been there for a server. `None` while it is away.
    pub fn up_since(&self, server: Option<ServerId>, now: Timestamp) -> Option<Timestamp> {
        let state = self.at(now);
        state.up_since.get(&state.shards.of(server)).copied()
    }

    /// Whether an absence has ended since this was last asked.
    pub fn take_return(&self, now: Timestamp) -> bool {
        std::mem::take(&mut self.at(now).has_come_back)
    }

    /// All the time that the bot was away from a server between two moments.
    pub fn absence(
        &self,
        server: Option<ServerId>,
        from: Timestamp,
        back_at: Timestamp,
    ) -> Absence {
        let state = self.0.lock();
        let up_since = state.up_since.get(&state.shards.of(server));
        let until = up_since.map_or(back_at, |since| back_at.min(*since));
        let own = state.past.iter().filter(|uptime| uptime.shard.holds(server));
        let mut length = Duration::ZERO;
        let mut reached = from;
        for uptime in own.sorted_by_key(|uptime| uptime.began) {
            length += uptime.began.min(until).since(reached);
            reached = reached.max(uptime.ended);
        }
        length += until.since(reached);
        Absence { length, back_at, has_restarted: from < state.process_began }
    }

    /// Lets virtual time leap without that looking like a sleep.
    #[cfg(test)]
    pub fn stay_awake(&self, from: Timestamp, until: Timestamp) {
        self.at(from).awake_at = until;
    }

    /// Every question first looks for a sleep, as a move may arrive before the next beat does.
    fn at(&self, now: Timestamp) -> parking_lot::MutexGuard<'_, State> {
        let mut state = self.0.lock();
        let awake_at = state.awake_at;
        // A clock that has been put back makes a break too.
        if now.since(awake_at).max(awake_at.since(now)) > LONGEST_BLINK {
            state.end_uptimes(awake_at);
            state.begin_uptimes(now);
        }
        state.awake_at = now;
        state
    }
}

impl State {
    fn shard(&self, number: u32) -> Shard {
        Shard { number, total: self.shards.total() }
    }

    fn begin_uptimes(&mut self, now: Timestamp) {
        if self.stored_at.is_none() {
            return;
        }
        for shard in &self.connected {
            if !self.up_since.contains_key(shard) {
                self.up_since.insert(*shard, now);
                self.has_come_back = true;
            }
        }
    }

    fn end_uptimes(&mut self, ended: Timestamp) {
        for shard in self.shards.own() {
            self.end_uptime(shard, ended);
        }
    }

    fn end_uptime(&mut self, shard: u32, ended: Timestamp) {
        if let Some(began) = self.up_since.remove(&shard) {
            let uptime = Uptime { shard: self.shard(shard), began, ended: ended.max(began) };
            self.past.push(uptime);
            self.unstored.push(uptime);
        }
    }
}
