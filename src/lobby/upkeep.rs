//! What the lobby does unasked: ringing alarms, following other processes, pruning and clearing.

use std::{iter, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use itertools::Itertools;
use tokio::time::sleep;
use tracing::{debug, info, warn};

use super::{Lobby, inbox::Job, replies::Replies};
use crate::{ids::ServerId, store::Gone};

const BEAT: Duration = Duration::from_secs(1);
/// After a kill, a turn gets back up to this much too much.
const STORE_UPTIME_EVERY: Duration = Duration::from_secs(5);
const FOLLOW_EVERY: Duration = Duration::from_secs(2);
/// How often work that a restart or a failure has cut short is taken up again.
const RESUME_EVERY: Duration = Duration::from_mins(1);
/// Often enough that a post which a crash has cut short goes again while Discord knows its nonce.
const LOOK_FOR_DAILIES_EVERY: Duration = Duration::from_secs(10);
const PRUNE_EVERY: Duration = Duration::from_hours(1);
/// After a long stop, overdue channels must not crowd out the members who are playing now.
const WOKEN_AT_ONCE: usize = 200;
/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(2);
/// How long before the last stored move a message may still have been waiting to go out.
const IN_FLIGHT: Duration = Duration::from_secs(15);
/// Channels. At Discord's 50 requests a second, more would hold up those who are playing now.
const MOST_REPEATED: usize = 200;

impl Lobby {
    /// Runs for as long as the bot does.
    pub async fn run_upkeep(self: Arc<Self>) {
        tokio::join!(
            every(BEAT, || async { self.beat() }),
            every(STORE_UPTIME_EVERY, || self.store_uptime()),
            every(FOLLOW_EVERY, || self.follow_other_processes()),
            every(RESUME_EVERY, || self.post_overdue_results()),
            every(RESUME_EVERY, || self.close_polls()),
            every(RESUME_EVERY, || self.finish_erasures()),
            every(RESUME_EVERY, || self.clear_abandoned_servers()),
            every(PRUNE_EVERY, || self.prune()),
            every(LOOK_FOR_DAILIES_EVERY, || self.post_dailies()),
        );
    }

    pub(super) fn beat(self: &Arc<Self>) {
        let now = self.now();
        let busy = self.outbox.busy_channels() + self.inboxes.busy_channels();
        self.wake_the_warned_after_a_return(now);
        let due = iter::from_fn(|| self.alarms.take_due(now));
        for channel in due.take(WOKEN_AT_ONCE.saturating_sub(busy)) {
            self.nudge(channel, Job::Wake(now));
        }
        for place in self.live.sweep() {
            self.edit_what_is_due(place);
        }
        self.flood.sweep(now);
        self.double_taps.sweep(now);
        self.outbox.sweep();
    }

    /// Another process may have erased a member who is playing here, or counted a hint of theirs.
    pub(super) async fn follow_other_processes(self: &Arc<Self>) {
        match self.store().take_outdated_channels(self.shards).await {
            Ok(channels) => channels.into_iter().for_each(|channel| self.reload(channel)),
            Err(error) => {
                debug!(%error, "cannot ask for changes by other processes, and will try again");
            }
        }
    }

    /// One task at a time does this, so that a move waits behind one batch at most.
    pub(super) async fn finish_erasures(self: &Arc<Self>) {
        let _turn = self.erasing.lock().await;
        if let Err(error) = self.store().finish_erasures().await {
            warn!(%error, "erased games could not be deleted. They stay hidden until the next try");
        }
    }

    /// A stop need not wait for this, as the next start carries on.
    pub(super) fn start_erasing(self: &Arc<Self>) {
        let lobby = Arc::clone(self);
        tokio::spawn(async move { lobby.finish_erasures().await });
    }

    pub(super) async fn prune(self: &Arc<Self>) {
        let now = self.now();
        match self.store().prune(now - self.settings().keep_finished_games, now).await {
            Ok(0) => {}
            Ok(games) => info!(games, "pruned old games"),
            Err(error) => warn!(%error, "pruning failed, and will be tried again in an hour"),
        }
    }

    pub(super) async fn clear_abandoned_servers(self: &Arc<Self>) {
        let now = self.now();
        // A bot that is only just back may have yet to hear that it was invited again.
        let is_settled = |server: &ServerId| self.is_up_for(RESUME_EVERY, *server);
        match self.store().abandoned_servers(now).await {
            Ok(servers) => {
                for server in servers.into_iter().filter(is_settled) {
                    self.clear(Gone::Server(server));
                }
            }
            Err(error) => debug!(%error, "cannot ask which servers have gone, and will try again"),
        }
    }

    /// Erases all that belonged to a deleted channel, or to a server that the bot has long left.
    pub fn clear(self: &Arc<Self>, gone: Gone) {
        let lobby = Arc::clone(self);
        self.workers.spawn(async move {
            let clear = || lobby.store().clear(gone);
            match clear.retry(ExponentialBuilder::new().with_max_times(10)).await {
                Ok(channels) => {
                    lobby.decider.rules.clear(gone);
                    if !channels.is_empty() {
                        lobby.start_erasing();
                    }
                    for channel in channels {
                        lobby.reload(channel);
                    }
                }
                Err(error) => warn!(%error, ?gone, "could not be cleared, so its games will lapse"),
            }
        });
    }

    /// Posts the results that are owed, and again the boards from just before the last stop. Discord
    /// drops all that had arrived.
    pub async fn repost_after_restart(self: &Arc<Self>) {
        self.post_owed_results(self.now()).await;
        let channels = self.committer.all().filter_map(|known| Some((known.last_move()?, known)));
        let latest = channels.k_largest_by_key(MOST_REPEATED, |(at, _)| *at).collect_vec();
        let Some((last_move, _)) = latest.first() else { return };
        let since = (*last_move - IN_FLIGHT).max(self.now() - NONCE_LIFE);
        for (_, channel) in &latest {
            Replies::new(self, channel.place).announce(
                &channel.posted_since(since),
                channel.revision,
                None,
            );
        }
        for channel in self.committer.all().collect_vec() {
            Replies::new(self, channel.place).announce_afresh(&channel.lost_seats(self.now()));
        }
    }
}

async fn every<F: Future<Output = ()>>(pause: Duration, task: impl Fn() -> F) {
    loop {
        task().await;
        sleep(pause).await;
    }
}
