//! Keeps track of when the bot is away, and sees that turns get that time back.
//!
//! A turn gets it when its channel is next used or due, so a return costs no write for each game.

use std::time::Duration;

use tracing::debug;

use super::{LONGEST_BLINK, Lobby};
use crate::{
    chat::Channel,
    ids::ServerId,
    referee::{Absence, GameId, Turn},
    store::UnshownTurn,
    time::Timestamp,
};

/// How often a channel whose clocks wait for the bot's return looks at its other deadlines.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);

impl Lobby {
    pub fn note_connected(&self, shard: u32) {
        self.presence.note_connected(shard, self.now());
    }

    pub fn note_disconnected(&self, shard: u32, silent_for: Duration) {
        let now = self.now();
        self.presence.note_disconnected(shard, now - silent_for, now);
    }

    pub(super) fn is_up_for(&self, span: Duration, server: ServerId) -> bool {
        let now = self.now();
        self.presence.up_since(Some(server), now).is_some_and(|since| now.since(since) >= span)
    }

    /// Nobody in a server that has removed the bot can see a board, or lose for not answering it.
    pub fn note_removal(&self, server: ServerId) {
        for channel in self.committer.all().filter(|known| known.place.server == Some(server)) {
            for game in &channel.games {
                self.fairness.expect_showing(channel.place.channel, game.turn().as_slice());
            }
        }
    }

    /// A kill gives no notice, so this is done every few seconds.
    pub async fn store_uptime(&self) {
        let began = self.now();
        let uptimes = self.presence.to_store(began);
        if uptimes.is_empty() {
            return;
        }
        let stored =
            self.store().note_uptimes(self.shards, uptimes.clone(), self.unshown_turns()).await;
        let now = self.now();
        // A disk that has kept this write waiting has turned moves away meanwhile.
        if stored.is_err() || now.since(began) > LONGEST_BLINK {
            self.presence.note_store_failed(now);
        }
        match stored {
            Ok(()) => self.presence.note_stored(&uptimes, now),
            Err(error) => debug!(%error, "the database takes no write, so clocks wait for it"),
        }
    }

    fn unshown_turns(&self) -> Vec<UnshownTurn> {
        let mut turns = Vec::new();
        for (channel, Turn { game, started, .. }) in self.fairness.all_unshown() {
            if let Some(server) = self.committer.last_known(channel).and_then(|it| it.place.server)
            {
                turns.push(UnshownTurn { channel, server, game, started });
            }
        }
        turns
    }

    /// Takes over what the last process had yet to show.
    pub(super) fn expect_showings(&self, unshown: &[UnshownTurn]) {
        for UnshownTurn { channel, game, started, .. } in unshown {
            let known = self.committer.last_known(*channel);
            let turn = known.and_then(|known| known.game(*game)?.turn_with_any_clock());
            let unshown = turn.filter(|turn| turn.started == *started);
            self.fairness.expect_showing(*channel, unshown.as_slice());
        }
    }

    /// A player who has been warned must not wait for the old end of their turn to hear of the new.
    pub(super) fn wake_the_warned_after_a_return(&self, now: Timestamp) {
        if !self.presence.take_return(now) {
            return;
        }
        for channel in self.committer.all() {
            if channel.timers().any(|timer| timer.warned) {
                self.alarms.set(channel.place.channel, Some(now));
            }
        }
    }

    /// Whether a deadline has come by a time, or a turn has time to get back.
    pub(super) fn needs_tick(&self, channel: &Channel, due_by: Timestamp, now: Timestamp) -> bool {
        let counted_until = channel.timers().map(|timer| timer.counted_until).min();
        let is_owed_time = counted_until.is_some_and(|counted_until| {
            self.presence.up_since(channel.place.server, now) > Some(counted_until)
        });
        is_owed_time || channel.is_due(due_by)
    }

    /// `None` while the bot is still away. A move that was turned away counts as an absence of no length.
    pub(super) fn absences(
        &self,
        channel: &Channel,
        now: Timestamp,
    ) -> Option<Vec<(GameId, Absence)>> {
        let server = channel.place.server;
        let up_since = self.presence.up_since(server, now)?;
        let failed_at = self.committer.failed_at(channel.place.channel);
        let back_at = up_since.max(failed_at.unwrap_or_default());
        let mut absences = Vec::new();
        for game in &channel.games {
            if let Some(timer) = game.running_timer()
                && timer.counted_until < back_at
            {
                absences
                    .push((game.id, self.presence.absence(server, timer.counted_until, back_at)));
            }
        }
        Some(absences)
    }

    /// A clock that waits stays overdue, and must not keep other channels' alarms from ringing.
    pub(super) fn alarm_for(
        &self,
        server: Option<ServerId>,
        due: Timestamp,
        now: Timestamp,
    ) -> Timestamp {
        if due <= now && self.presence.up_since(server, now).is_none() {
            return now + LOOK_AGAIN_AFTER;
        }
        due
    }
}
