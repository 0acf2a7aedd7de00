//! When a shard may start a new session. Discord takes one identify in five seconds from each
//! bucket of shards, and resets the token of a bot that uses up the day's allowance.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::oneshot,
    time::{Instant, sleep, sleep_until},
};
use tracing::warn;
use twilight_gateway::queue::Queue;

use crate::{
    discord::{Api, api::SessionLimit},
    lobby::system_time,
    settings::Shards,
};

/// How many of the day's identifies are left unused, beyond one for each shard.
const SPARE: u64 = 20;
/// Discord's five seconds, and a margin for connections that take longer than others to open.
const SLOT: Duration = Duration::from_millis(5_500);
/// How long Discord's count is used before it is asked for again.
const FRESH_FOR: Duration = Duration::from_secs(1);

pub(super) struct Identifies {
    api: Arc<Api>,
    shards: Shards,
    budget: Arc<Mutex<Budget>>,
    /// Held while asking, so that shards share one answer.
    asked_at: tokio::sync::Mutex<Instant>,
    schedule: Mutex<Schedule>,
}

impl Identifies {
    pub fn new(api: Arc<Api>, shards: Shards, limit: &SessionLimit) -> Self {
        let now = Instant::now();
        Self {
            api,
            shards,
            budget: Arc::new(Mutex::new(Budget::new(limit, now))),
            asked_at: now.into(),
            schedule: Mutex::new(Schedule::new(shards, limit.max_concurrency.get())),
        }
    }

    pub fn counter(&self) -> Counter {
        Counter(Arc::clone(&self.budget))
    }

    pub async fn wait_for_turn(&self, shard: u32) {
        self.wait_for_budget().await;
        let wall_clock = Duration::from_millis(system_time().0.unsigned_abs());
        let turn = self.schedule.lock().book(shard, Instant::now(), wall_clock);
        sleep_until(turn).await;
    }

    async fn wait_for_budget(&self) {
        let mut asked_at = self.asked_at.lock().await;
        loop {
            // Other processes draw on the same allowance. With no answer, our own count serves.
            if asked_at.elapsed() >= FRESH_FOR {
                if let Ok(info) = self.api.gateway().await {
                    self.budget.lock().update(&info.session_start_limit, Instant::now());
                }
                *asked_at = Instant::now();
            }
            let Budget { left, resets_at } = *self.budget.lock();
            if left >= SPARE + self.shards.own().count() as u64 {
                return;
            }
            let wait = Duration::from_secs((resets_at - Instant::now()).as_secs()) + FRESH_FOR;
            warn!(
                "only {left} of today's identifies are left, and using them up would reset the token. Waiting {}",
                humantime::format_duration(wait)
            );
            sleep(wait).await;
        }
    }
}

/// twilight calls this just before each identify. The waiting has been done by then, with no
/// socket open.
#[derive(Clone)]
pub(super) struct Counter(Arc<Mutex<Budget>>);

impl Queue for Counter {
    fn enqueue(&self, _shard: u32) -> oneshot::Receiver<()> {
        let mut budget = self.0.lock();
        budget.left = budget.left.saturating_sub(1);
        let (allow, allowed) = oneshot::channel();
        let _ = allow.send(());
        allowed
    }
}

#[derive(Clone, Copy)]
struct Budget {
    left: u64,
    resets_at: Instant,
}

impl Budget {
    fn new(limit: &SessionLimit, now: Instant) -> Self {
        let resets_at = now + Duration::from_millis(limit.reset_after.into());
        Self { left: limit.remaining, resets_at }
    }

    /// Until the day is over, a count that has missed some of our identifies is not believed.
    fn update(&mut self, limit: &SessionLimit, now: Instant) {
        if now < self.resets_at {
            self.left = self.left.min(limit.remaining);
        } else {
            *self = Self::new(limit, now);
        }
    }
}

struct Schedule {
    shards: Shards,
    buckets: u32,
    free_at: HashMap<u32, Instant>,
}

impl Schedule {
    fn new(shards: Shards, buckets: u32) -> Self {
        Self { shards, buckets, free_at: HashMap::new() }
    }

    /// Processes share nothing but the time of day. So where others hold shards too, the shards
    /// of a bucket take the clock's slots in rotation.
    fn book(&mut self, shard: u32, now: Instant, wall_clock: Duration) -> Instant {
        let free_at = self.free_at.entry(shard % self.buckets).or_insert(now);
        let mut turn = now.max(*free_at);
        let rounds = self.shards.total().div_ceil(self.buckets);
        if rounds > 1 && self.shards != Shards::all(self.shards.total()) {
            let period = SLOT * rounds;
            let own_slot = SLOT * (shard / self.buckets);
            let late = (wall_clock + period - own_slot).as_millis() % period.as_millis();
            turn = now + period - Duration::from_millis(late as u64);
        }
        *free_at = turn + SLOT;
        turn
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::*;

    #[test]
    fn one_process_starts_at_once_and_spaces_each_bucket() {
        let mut schedule = Schedule::new(Shards::all(4), 2);
        let now = Instant::now();
        let turns = [0, 1, 2, 3, 0].map(|shard| schedule.book(shard, now, Duration::ZERO) - now);
        assert_eq!(turns, [0, 0, 1, 1, 2].map(|slots| SLOT * slots));
    }

    #[test]
    fn processes_never_identify_together_whenever_they_start() {
        let epoch = Instant::now();
        let turn = |shard: u32, started: u64| {
            let started = Duration::from_millis(started);
            let mut schedule = Schedule::new(format!("{shard}/3").parse().unwrap(), 1);
            let turn = schedule.book(shard, epoch + started, started) - epoch;
            assert!(turn >= started && turn <= started + SLOT * 3);
            turn
        };
        let starts = || (0..40_000).step_by(1_375);
        for (one, other) in itertools::iproduct!(starts(), starts()) {
            for (first, second) in [(0, 1), (0, 2), (1, 2)] {
                assert!(turn(first, one).abs_diff(turn(second, other)) >= SLOT);
            }
        }
    }

    #[test]
    fn every_identify_counts_whatever_discord_reports() {
        let limit = |remaining| SessionLimit {
            remaining,
            reset_after: 60_000,
            max_concurrency: NonZeroU32::MIN,
        };
        let now = Instant::now();
        let counter = Counter(Arc::new(Mutex::new(Budget::new(&limit(30), now))));
        assert_eq!(counter.enqueue(0).try_recv(), Ok(()));
        for (seconds, reported, left) in [(1, 30, 29), (2, 25, 25), (60, 1_000, 1_000)] {
            counter.0.lock().update(&limit(reported), now + Duration::from_secs(seconds));
            assert_eq!(counter.0.lock().left, left);
        }
    }
}
