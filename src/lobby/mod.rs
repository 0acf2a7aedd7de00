//! The running bot, whatever it talks through: queue, load, decide, commit, send.

mod courier;
mod door;
mod fairness;
mod flood;
mod outbox;
mod slot;
mod speaking;
#[cfg(test)]
mod tests;
mod tray;
mod upkeep;
mod worker;

use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
    time::SystemTime,
};

use dashmap::DashMap;
use parking_lot::Mutex;
use rand::rngs::StdRng;
use tokio_util::task::TaskTracker;

pub(crate) use courier::{Courier, Nonce, SendError, persist};

use crate::{
    chat::Medium,
    ids::{ChannelId, MemberId, Place, ServerId},
    referee::Game,
    settings::{HouseRules, ServerSettings, Settings, Shards},
    solver::Solver,
    store::{self, Store},
    time::Timestamp,
};
use fairness::Absences;
use flood::Flood;
use outbox::Outbox;
use slot::Slot;

/// What a lobby runs on.
pub(crate) struct Setup {
    pub settings: Arc<Settings>,
    pub store: Store,
    pub shards: Shards,
    pub medium: Medium,
    /// Whether messages that do not mention the bot arrive with their text.
    pub hears_chat: bool,
    pub courier: Arc<dyn Courier>,
    pub clock: Box<dyn Fn() -> Timestamp + Send + Sync>,
    pub dice: Mutex<StdRng>,
}

/// No guard of any map or lock in here is held across an `await`.
pub(crate) struct Lobby {
    setup: Setup,
    solver: Solver,
    /// Only those where something is going on.
    channels: DashMap<ChannelId, Slot>,
    /// Only those that have changed a setting.
    servers: DashMap<ServerId, Arc<ServerSettings>>,
    /// When each channel next needs looking at.
    alarms: Mutex<BTreeSet<(Timestamp, ChannelId)>>,
    absences: Mutex<Absences>,
    flood: Flood,
    outbox: Outbox,
    workers: TaskTracker,
    senders: TaskTracker,
}

impl Lobby {
    /// Loads every game and offer of its shards.
    pub async fn open(setup: Setup) -> store::Result<Arc<Self>> {
        let servers = setup.store.load_settings(setup.shards).await?;
        let channels = setup.store.load_active(setup.shards, (setup.clock)()).await?;
        let lobby = Self {
            solver: Solver::with_cache_bytes(setup.settings.solver_cache_bytes),
            channels: DashMap::with_capacity(channels.len()),
            servers: servers
                .into_iter()
                .map(|(server, settings)| (server, Arc::new(settings)))
                .collect(),
            alarms: Mutex::default(),
            absences: Mutex::default(),
            flood: Flood::new(setup.settings.commands_per_minute),
            outbox: Outbox::default(),
            workers: TaskTracker::new(),
            senders: TaskTracker::new(),
            setup,
        };
        for channel in channels {
            let mut slot = Slot::new(channel.place);
            slot.replace(Arc::new(channel));
            lobby.set_alarm(&mut slot);
            lobby.channels.insert(slot.channel.place.channel, slot);
        }
        Ok(Arc::new(lobby))
    }

    /// Waits until everything that has been taken in is stored and sent.
    pub async fn drain(&self) {
        for tasks in [&self.workers, &self.senders] {
            tasks.close();
            tasks.wait().await;
            tasks.reopen();
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    pub fn store(&self) -> &Store {
        &self.setup.store
    }

    pub fn now(&self) -> Timestamp {
        (self.setup.clock)()
    }

    pub fn game_of(&self, channel: ChannelId, member: MemberId) -> Option<Arc<Game>> {
        self.channels.get(&channel)?.channel.game_of(member).cloned()
    }

    fn server(&self, place: Place) -> Arc<ServerSettings> {
        static UNCHANGED: LazyLock<Arc<ServerSettings>> = LazyLock::new(Arc::default);
        let changed = place.server.and_then(|server| self.servers.get(&server));
        Arc::clone(changed.as_deref().unwrap_or(&UNCHANGED))
    }

    fn house(&self, place: Place) -> Arc<HouseRules> {
        self.server(place).in_channel(place.home(), &self.settings().house)
    }
}

/// Puts the place on every line that is logged within it.
pub(crate) fn span(place: Place) -> tracing::Span {
    tracing::info_span!(parent: None, "place", server = place.server.map(|server| server.0), channel = place.channel.0)
}

pub(crate) fn system_time() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
