//! Which shards are listening: for health, and for fair clocks.

use std::{
    collections::BTreeSet,
    sync::{
        Arc, Once,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tracing::info;

use super::{Bot, gateway::Listener};
use crate::settings::Shards;

pub(super) struct Connections {
    down: Mutex<BTreeSet<u32>>,
    are_all_up: Arc<AtomicBool>,
    first: Once,
}

impl Connections {
    /// Keeps `are_all_up` true just while every shard is connected.
    pub fn new(shards: Shards, are_all_up: Arc<AtomicBool>) -> Self {
        Self { down: Mutex::new(shards.own().collect()), are_all_up, first: Once::new() }
    }

    fn note(&self, shard: u32, is_up: bool) {
        let mut down = self.down.lock();
        let _ = if is_up { down.remove(&shard) } else { down.insert(shard) };
        self.are_all_up.store(down.is_empty(), Relaxed);
    }
}

impl Listener for Bot {
    fn on_event(self: &Arc<Self>, shard: u32, json: &str) {
        self.take_in(shard, json);
    }

    fn on_connect(&self, shard: u32, is_resumed: bool) {
        self.connections.note(shard, true);
        self.lobby.note_connected(shard);
        // Clocks wait for the gateway, so that a bot that cannot start posts nothing.
        let run_upkeep = || drop(tokio::spawn(Arc::clone(&self.lobby).run_upkeep()));
        self.connections.first.call_once(run_upkeep);
        info!(shard, "{}", if is_resumed { "resumed" } else { "ready" });
    }

    fn on_disconnect(&self, shard: u32, silent_for: Duration) {
        self.connections.note(shard, false);
        self.lobby.note_disconnected(shard, silent_for);
    }
}
