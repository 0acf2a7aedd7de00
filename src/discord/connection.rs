//! Watches the shards: for health, for fair clocks, and for one that will never connect.

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::anyhow;
use serenity::all::{BotGateway, ConnectionStage, ShardId, ShardManager};
use tokio::{
    sync::Notify,
    time::{Instant, timeout},
};
use tracing::{info, warn};

use super::Bot;
use crate::settings::Shards;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Shards start five seconds apart, so this is counted from the last one that connected.
const PATIENCE: Duration = Duration::from_secs(40);
/// A dead connection is noticed only after up to two heartbeats.
const UNNOTICED: Duration = Duration::from_secs(90);
/// Kept for reconnecting, beyond one for each shard.
const SPARE_IDENTIFIES: u64 = 20;

pub(super) struct Connection {
    pub shards: Shards,
    is_whole: Arc<AtomicBool>,
    changed: Notify,
}

impl Connection {
    /// Keeps `is_whole` true just while every shard is connected.
    pub fn new(shards: Shards, is_whole: Arc<AtomicBool>) -> Self {
        Self { shards, is_whole, changed: Notify::new() }
    }
}

/// How long to wait if few identifies are left. Discord resets the token of a bot that uses all.
pub(super) fn wait_for_identifies(gateway: &BotGateway, shards: Shards) -> Option<Duration> {
    let limit = &gateway.session_start_limit;
    let needed = (shards.own().count() as u64 + SPARE_IDENTIFIES).min(limit.total);
    (limit.remaining < needed).then(|| Duration::from_secs(limit.reset_after / 1_000 + 1))
}

impl Bot {
    /// What was said since the last session died is lost.
    pub(super) fn note_new_session(&self, shard: u32) {
        info!(shard, "ready");
        self.note_break(shard, UNNOTICED);
    }

    pub(super) fn note_resumption(&self, shard: u32) {
        info!(shard, "resumed");
        self.note_break(shard, LOOK_EVERY);
    }

    fn note_break(&self, shard: u32, length: Duration) {
        let now = self.lobby.now();
        self.lobby.note_connection(shard, false, now - length);
        self.lobby.note_connection(shard, true, now);
        self.connection.changed.notify_one();
    }

    /// Returns only when the bot cannot go on.
    pub(super) async fn watch(&self, manager: &ShardManager) -> anyhow::Error {
        let shards = self.connection.shards;
        let mut never_ready: BTreeSet<u32> = shards.own().collect();
        let (mut down, mut hope) = (never_ready.clone(), Instant::now() + PATIENCE);
        let mut housekeeping = Some(Arc::clone(&self.lobby).keep_house());
        loop {
            let _ = timeout(LOOK_EVERY, self.connection.changed.notified()).await;
            let runners = manager.runners.lock().await;
            let is_up = |shard: &u32| {
                runners
                    .get(&ShardId(*shard))
                    .is_some_and(|runner| runner.stage == ConnectionStage::Connected)
            };
            let was_down =
                std::mem::replace(&mut down, shards.own().filter(|shard| !is_up(shard)).collect());
            drop(runners);
            for &shard in down.difference(&was_down) {
                warn!(shard, "disconnected, and trying again");
                self.lobby.note_connection(shard, false, self.lobby.now() - LOOK_EVERY);
            }
            if down.is_empty() || !was_down.is_subset(&down) {
                hope = Instant::now() + PATIENCE;
                // Clocks wait for the gateway, so that a bot that cannot start posts nothing.
                housekeeping.take().map(tokio::spawn);
            }
            never_ready.retain(|shard| down.contains(shard));
            self.connection.is_whole.store(down.is_empty(), Relaxed);
            self.api.forget_idle_routes().await;
            if Instant::now() < hope {
                continue;
            }
            if let Some(shard) = never_ready.first() {
                return anyhow!(
                    "shard {shard} of {shards} never became ready: Discord's gateway is out of reach, or keeps closing the connection. \
                     Check the network, NIMBOT_SHARDS and https://discordstatus.com"
                );
            }
            if self
                .api
                .gateway()
                .await
                .is_ok_and(|gateway| wait_for_identifies(&gateway, shards).is_some())
            {
                return anyhow!(
                    "reconnecting has nearly used up today's identifies. Once restarted, the bot waits for more"
                );
            }
            hope = Instant::now() + PATIENCE;
        }
    }
}
