//! Stores steps, and keeps in memory what is stored of each channel where something is going on.
//!
//! There is one way to recover from anything: distrust the channel, and load it again.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::time::sleep;
use tracing::{info, warn};

use super::Players;
use crate::{
    chat::{Channel, Step, Write},
    ids::{ChannelId, MemberId, Place},
    referee::Game,
    store::{self, Committed, Store},
    time::Timestamp,
};

const RETRY_AFTER_FAILURE: Duration = Duration::from_secs(5);
const RETRY_IN_DOUBT: Duration = Duration::from_secs(1);

pub(super) struct Committer {
    pub store: Store,
    pub players: Players,
    channels: DashMap<ChannelId, Cached>,
}

struct Cached {
    channel: Arc<Channel>,
    /// Whether the store is known to hold just this.
    is_current: bool,
    /// When a move here may last have been turned away through no fault of its player.
    failed_at: Option<Timestamp>,
}

impl Committer {
    pub fn new(store: Store, capacity: usize) -> Self {
        Self { store, players: Players::default(), channels: DashMap::with_capacity(capacity) }
    }

    /// `None` where nothing is going on.
    pub fn last_known(&self, channel: ChannelId) -> Option<Arc<Channel>> {
        self.channels.get(&channel).map(|cached| Arc::clone(&cached.channel))
    }

    pub fn last_known_or_empty(&self, place: Place) -> Arc<Channel> {
        self.last_known(place.channel).unwrap_or_else(|| Arc::new(Channel::new(place)))
    }

    /// The games that a member has on in any channel but one, as far as memory knows.
    pub fn games_elsewhere(
        &self,
        member: MemberId,
        here: ChannelId,
    ) -> Vec<(ChannelId, Arc<Game>)> {
        let mut games = Vec::new();
        for channel in self.players.channels_of(member) {
            if channel != here
                && let Some(known) = self.last_known(channel)
            {
                games.extend(known.games_of(member).map(|game| (channel, Arc::clone(game))));
            }
        }
        games
    }

    pub fn all(&self) -> impl Iterator<Item = Arc<Channel>> {
        self.channels.iter().map(|cached| Arc::clone(&cached.channel))
    }

    /// What is in memory, unless it has to be loaded again.
    pub fn trusted(&self, channel: ChannelId) -> Option<Arc<Channel>> {
        let cached = self.channels.get(&channel).filter(|cached| cached.is_current)?;
        Some(Arc::clone(&cached.channel))
    }

    pub async fn current(&self, place: Place, now: Timestamp) -> store::Result<Arc<Channel>> {
        match self.trusted(place.channel) {
            Some(channel) => Ok(channel),
            None => Ok(self.keep(Box::pin(self.store.load(place, now)).await?)),
        }
    }

    /// `None` if the step rests on something that has changed meanwhile. Otherwise [`Self::keep`] has to follow.
    pub async fn commit(
        &self,
        before: &Channel,
        step: &Step,
        now: Timestamp,
    ) -> store::Result<Option<Committed>> {
        let outcome = self.store.commit(before, step).await;
        if !matches!(outcome, Ok(Some(_))) {
            self.distrust(before.place.channel);
        }
        let committed = match outcome {
            Ok(Some(committed)) => committed,
            Ok(None) => return Ok(None),
            Err(doubt @ store::Error::Unconfirmed(_)) => {
                warn!(%doubt, "a step may have been stored, so its answer waits until that is known");
                if !self.has_been_stored(&step.channel, now).await {
                    return Err(doubt);
                }
                Committed::default()
            }
            Err(error) => return Err(error),
        };
        report(step);
        Ok(Some(committed))
    }

    /// This waits for as long as the database cannot tell.
    async fn has_been_stored(&self, after: &Channel, now: Timestamp) -> bool {
        loop {
            if self.store.end_doubt().await.is_ok()
                && let Ok(stored) = Box::pin(self.store.load(after.place, now)).await
            {
                return stored.revision >= after.revision && stored.seen == after.seen;
            }
            sleep(RETRY_IN_DOUBT).await;
        }
    }

    /// Takes on what has just been stored or loaded.
    pub fn keep(&self, channel: Channel) -> Arc<Channel> {
        let channel = Arc::new(channel);
        let mut added = channel.games.len() as f64;
        let mut cached =
            Cached { channel: Arc::clone(&channel), is_current: true, failed_at: None };
        match self.channels.entry(channel.place.channel) {
            dashmap::Entry::Vacant(entry) => {
                self.players.follow(None, &channel);
                entry.insert(cached);
            }
            dashmap::Entry::Occupied(mut entry) => {
                self.players.follow(Some(&entry.get().channel), &channel);
                cached.failed_at = entry.get().failed_at;
                added -= entry.insert(cached).channel.games.len() as f64;
            }
        }
        if added != 0.0 {
            metrics::gauge!("nimbot_live_games").increment(added);
        }
        channel
    }

    pub fn distrust(&self, channel: ChannelId) {
        self.channels.entry(channel).and_modify(|cached| cached.is_current = false);
    }

    pub fn note_failure(&self, channel: ChannelId, now: Timestamp) {
        self.channels.entry(channel).and_modify(|cached| cached.failed_at = Some(now));
    }

    pub fn failed_at(&self, channel: ChannelId) -> Option<Timestamp> {
        self.channels.get(&channel)?.failed_at
    }

    /// When the channel next needs looking at. If never, it leaves memory.
    pub fn rest(&self, channel: ChannelId, now: Timestamp) -> Option<Timestamp> {
        let mut alarm = None;
        self.channels.remove_if(&channel, |_, cached| {
            let retry = cached.failed_at.map(|failure| failure + RETRY_AFTER_FAILURE);
            alarm = match cached.channel.deadline() {
                _ if !cached.is_current => Some(now + RETRY_AFTER_FAILURE),
                Some(deadline) => retry.max(Some(deadline)),
                None => None,
            };
            alarm.is_none()
        });
        alarm
    }
}

/// Logs and counts the games that a stored step has started or ended.
fn report(step: &Step) {
    for write in &step.writes {
        match write {
            Write::Started(game) => {
                info!(game = game.id.0, purpose = game.kind(), "game started");
                metrics::counter!("nimbot_games_started_total", "purpose" => game.kind())
                    .increment(1);
            }
            Write::Ended(finished, _) => {
                let game = finished.game.id.0;
                let outcome = finished.outcome;
                info!(game, ?outcome, "game ended");
                let result = if outcome.winner().is_some() { "decided" } else { "void" };
                metrics::counter!("nimbot_games_ended_total", "result" => result).increment(1);
            }
            _ => {}
        }
    }
}
