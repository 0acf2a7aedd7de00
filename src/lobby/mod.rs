//! The running bot, whatever it talks through.
//!
//! A request waits in [`Inboxes`] for its channel's worker, which has the [`Decider`] run a step,
//! the [`Committer`] store it, and the [`Outbox`] send what it says. Each of them owns its state,
//! and none holds a guard across an `await`.

mod absences;
mod alarms;
mod analysis;
mod closing_polls;
mod committer;
mod courier;
mod daily;
mod decider;
mod delivery;
mod double_taps;
mod edits;
mod fairness;
mod flood;
mod handling;
mod inbox;
mod intake;
mod languages;
mod live_messages;
mod outbox;
mod owed;
mod players;
mod presence;
mod replies;
mod send_queue;
mod server_rules;
mod solvers;
#[cfg(test)]
mod tests;
mod upkeep;
mod worker;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::SystemTime,
};

use parking_lot::Mutex;
use rand::rngs::StdRng;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

pub(crate) use courier::{Courier, Nonce, Screen, SendError, persist};
pub(crate) use delivery::{Delivery, Outgoing};
#[cfg(test)]
pub(crate) use handling::Live;
pub(crate) use intake::Heard;
pub(crate) use presence::LONGEST_BLINK;

use crate::{
    chat::{Event, Medium},
    ids::{ChannelId, MemberId, Place},
    referee::Game,
    settings::{Settings, Shards},
    store::{self, Gone, Store},
    time::Timestamp,
    words::Language,
};
use alarms::Alarms;
use analysis::AnalysisLane;
use committer::Committer;
use daily::DailyTries;
use decider::Decider;
use double_taps::DoubleTaps;
use fairness::Fairness;
use flood::Flood;
use inbox::Inboxes;
use languages::Languages;
use live_messages::LiveMessages;
use outbox::Outbox;
use owed::Unnoted;
use players::Players;
use presence::Presence;
use send_queue::QueuedPost;
use server_rules::ServerRules;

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

pub(crate) struct Lobby {
    shards: Shards,
    hears_chat: bool,
    clock: Box<dyn Fn() -> Timestamp + Send + Sync>,
    pub languages: Languages,
    flood: Flood,
    double_taps: DoubleTaps,
    inboxes: Inboxes,
    decider: Arc<Decider>,
    analysis: AnalysisLane,
    committer: Committer,
    outbox: Outbox,
    live: LiveMessages,
    daily_tries: DailyTries,
    unnoted: Unnoted,
    alarms: Alarms,
    fairness: Fairness,
    presence: Presence,
    workers: TaskTracker,
    senders: TaskTracker,
    is_stopping: AtomicBool,
    /// Held while erased games are being deleted.
    erasing: tokio::sync::Mutex<()>,
}

impl Lobby {
    /// Loads every game and offer of its shards.
    pub async fn open(setup: Setup) -> store::Result<Arc<Self>> {
        let Setup { settings, store, shards, medium, hears_chat, courier, clock, dice } = setup;
        let rules = ServerRules::new(store.load_settings(shards).await?, &settings);
        let channels = store.load_active(shards, clock()).await?;
        let presence = Presence::new(shards, store.load_uptimes().await?, clock());
        let lobby = Self {
            shards,
            hears_chat,
            clock,
            languages: Languages::default(),
            flood: Flood::new(settings.commands_per_minute),
            double_taps: DoubleTaps::default(),
            inboxes: Inboxes::new(),
            analysis: AnalysisLane::new(settings.solver_cache_bytes / 2),
            decider: Arc::new(Decider::new(settings, rules, medium, dice)),
            committer: Committer::new(store, channels.len()),
            outbox: Outbox::new(courier),
            live: LiveMessages::default(),
            daily_tries: DailyTries::default(),
            unnoted: Unnoted::default(),
            alarms: Alarms::default(),
            fairness: Fairness::default(),
            presence,
            workers: TaskTracker::new(),
            senders: TaskTracker::new(),
            is_stopping: false.into(),
            erasing: Default::default(),
        };
        for channel in channels {
            lobby.alarms.set(channel.place.channel, channel.deadline());
            lobby.committer.keep(channel);
        }
        lobby.expect_showings(&lobby.store().load_unshown_turns(shards).await?);
        Ok(Arc::new(lobby))
    }

    /// Takes on no more daily posts, and waits until everything that has been taken in is stored and sent.
    pub async fn drain(&self) {
        self.is_stopping.store(true, Relaxed);
        // Each kind of task can start the other.
        while !(self.workers.is_empty() && self.senders.is_empty()) {
            for tasks in [&self.workers, &self.senders] {
                tasks.close();
                tasks.wait().await;
                tasks.reopen();
            }
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.decider.settings
    }

    /// `own` is the language of a member who alone will read it.
    pub fn language(&self, place: Place, own: Option<Language>) -> Language {
        self.languages.spoken(place, &self.decider.rules.house(place), own)
    }

    pub fn store(&self) -> &Store {
        &self.committer.store
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub fn latest_game_of(&self, channel: ChannelId, member: MemberId) -> Option<Arc<Game>> {
        self.committer.last_known(channel)?.latest_game_of(member).cloned()
    }

    /// Posts the first screen in a server that has just added the bot. Where it may not, nothing is lost.
    pub fn greet(self: &Arc<Self>, place: Place) {
        if self.decider.rules.house(place).enabled {
            replies::Replies::new(self, place)
                .announce_afresh(&[Event::Welcome { is_returning: false }]);
        }
    }

    /// Notes that an answer from [`Self::ask`] has reached its readers.
    pub fn note_delivery(self: &Arc<Self>, place: Place, delivery: &Delivery, asked_at: Instant) {
        self.fairness.note_answered(place.channel, &delivery.turns, asked_at.elapsed());
        if !delivery.is_private() && !delivery.is_in_place && !delivery.is_silent {
            self.live.note_post(place.channel);
        }
        if let Some(owed) = &delivery.owed {
            self.settle(place, owed, Ok(()));
        }
    }

    pub fn post(
        self: &Arc<Self>,
        place: Place,
        outgoing: Outgoing,
        nonce: Nonce,
        asked_at: Instant,
    ) {
        self.live.note_post(place.channel);
        if self.outbox.add(place.channel, QueuedPost::new(outgoing, nonce, asked_at)) {
            let lobby = Arc::clone(self);
            let sender = async move {
                // It may have been deleted while the bot was away.
                let when_gone = || lobby.clear(Gone::Channel(place));
                let settle = |owed: &_, sent: Result<(), &_>| lobby.settle(place, owed, sent);
                let keep = |delivery: &_, screen| lobby.keep_post(place, delivery, screen);
                lobby
                    .outbox
                    .send_all(place.channel, &lobby.fairness, when_gone, settle, keep)
                    .await;
            };
            self.senders.spawn(sender.in_current_span());
        }
    }
}

/// Puts the place on every line that is logged within it.
pub(crate) fn span(place: Place) -> tracing::Span {
    tracing::info_span!(parent: None, "place", server = place.server.map(|server| server.0), channel = place.channel.0)
}

pub(crate) fn system_time() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
