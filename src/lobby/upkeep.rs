//! What the lobby does unasked: ringing alarms, pruning, and clearing places that are gone.

use std::{sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use tokio::time::sleep;
use tracing::{info, warn};

use super::{
    Lobby,
    slot::{Job, Slot},
};
use crate::{settings::SettingsChange, store::Gone};

const BEAT: Duration = Duration::from_secs(1);
/// After a long stop, overdue channels must not crowd out the members who are playing now.
const WOKEN_AT_ONCE: usize = 200;
const RETRY_AFTER_FAILURE: Duration = Duration::from_secs(5);
const PRUNE_EVERY: Duration = Duration::from_hours(1);

impl Lobby {
    /// Runs for as long as the bot does.
    pub async fn keep_house(self: Arc<Self>) {
        let beating = async {
            loop {
                self.beat();
                sleep(BEAT).await;
            }
        };
        let pruning = async {
            loop {
                self.prune().await;
                sleep(PRUNE_EVERY).await;
            }
        };
        tokio::join!(beating, pruning);
    }

    pub(super) fn beat(self: &Arc<Self>) {
        let now = self.now();
        let room = WOKEN_AT_ONCE.saturating_sub(self.outbox.busy_channels() + self.workers.len());
        let due: Vec<_> = self
            .alarms
            .lock()
            .iter()
            .take_while(|(at, _)| *at <= now)
            .take(room)
            .copied()
            .collect();
        for alarm @ (_, channel) in due {
            self.alarms.lock().remove(&alarm);
            self.channels.entry(channel).and_modify(|slot| slot.alarm = None);
            self.nudge(channel, Job::Wake);
        }
        self.flood.sweep(now);
        self.outbox.sweep();
    }

    /// A channel with no alarm has nothing going on.
    pub(super) fn set_alarm(&self, slot: &mut Slot) {
        let retry = slot.failed_at.map(|failure| failure + RETRY_AFTER_FAILURE);
        let wanted = match slot.channel.deadline() {
            _ if !slot.is_current => Some(self.now() + RETRY_AFTER_FAILURE),
            Some(deadline) => retry.max(Some(deadline)),
            None => None,
        };
        let (channel, mut alarms) = (slot.channel.place.channel, self.alarms.lock());
        if let Some(old) = std::mem::replace(&mut slot.alarm, wanted) {
            alarms.remove(&(old, channel));
        }
        alarms.extend(wanted.map(|at| (at, channel)));
    }

    pub(super) async fn prune(&self) {
        let now = self.now();
        match self.store().prune(now - self.settings().keep_finished_games, now).await {
            Ok(0) => {}
            Ok(games) => info!(games, "pruned old games"),
            Err(error) => warn!(%error, "pruning failed, and will be tried again in an hour"),
        }
    }

    /// Erases all that belonged to a deleted channel, or to a server that has removed the bot.
    pub fn clear(self: &Arc<Self>, gone: Gone) {
        let lobby = Arc::clone(self);
        self.workers.spawn(async move {
            let clear = || lobby.store().clear(gone);
            let channels = match clear.retry(ExponentialBuilder::new().with_max_times(10)).await {
                Ok(channels) => channels,
                Err(error) => {
                    return warn!(%error, ?gone, "could not be cleared, so its games will lapse");
                }
            };
            match gone {
                Gone::Server(server) => drop(lobby.servers.remove(&server)),
                Gone::Channel(place) => {
                    if let Some(mut settings) =
                        place.server.and_then(|server| lobby.servers.get_mut(&server))
                    {
                        Arc::make_mut(&mut settings)
                            .apply(&SettingsChange::reset_of(place.channel));
                    }
                }
            }
            channels.into_iter().for_each(|channel| lobby.nudge(channel, Job::Reload));
        });
    }
}
