//! Discord's rate limits. serenity's limiter ignores a proxy, has no global pace, and sleeps
//! without bound.

use std::{collections::HashMap, num::NonZeroU32, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use serenity::http::RatelimitingBucket;
use tokio::time::{Instant, sleep};

use crate::lobby::SendError;

/// This rate and the burst stay under Discord's 50 requests in any one second.
const PER_SECOND: NonZeroU32 = NonZeroU32::new(44).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// A send sits out a wait up to this long. It reports a longer one, for its caller to judge.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
/// No header closes a route for longer than this.
const LONGEST_CLOSURE: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    /// Every route, as after a ban by Cloudflare.
    Everything,
    /// Every route but the answers to interactions.
    Global,
    Route(RatelimitingBucket),
}

pub(super) struct Limits {
    /// When each bucket that Discord has closed opens again.
    closed_until: Mutex<HashMap<Bucket, Instant>>,
    /// `None` where a proxy sets the pace. The lock serves those who wait in the order they came.
    pace: Option<tokio::sync::Mutex<DefaultDirectRateLimiter>>,
}

impl Limits {
    pub fn new(sets_the_pace: bool) -> Self {
        let quota = Quota::per_second(PER_SECOND).allow_burst(BURST);
        let pace = sets_the_pace.then(|| RateLimiter::direct(quota).into());
        Self { closed_until: Mutex::default(), pace }
    }

    /// With no route, the request answers an interaction, which only a ban holds up.
    pub async fn wait_for_turn(&self, route: Option<Bucket>) -> Result<(), SendError> {
        loop {
            match self.wait_for(route) {
                Some(wait) if wait > LONGEST_WAIT => return Err(SendError::Limited(wait)),
                Some(wait) => sleep(wait).await,
                None => {}
            }
            if let (Some(pace), Some(_)) = (&self.pace, route) {
                pace.lock().await.until_ready().await;
            }
            // Another request may have been told to wait in the meantime.
            if self.wait_for(route).is_none() {
                return Ok(());
            }
        }
    }

    /// Closes a route whose last request for now has been made, which spares a 429.
    pub fn note_headers(&self, route: Bucket, headers: &HeaderMap) {
        if self.pace.is_some()
            && number(headers, "x-ratelimit-remaining") == Some(0.0)
            && let Some(wait) = number(headers, "x-ratelimit-reset-after").and_then(seconds)
        {
            self.close(route, wait);
        }
    }

    pub fn close(&self, scope: Bucket, wait: Duration) {
        let now = Instant::now();
        let mut closed = self.closed_until.lock();
        // Sweeping just before the map would grow keeps it small, at little cost for each entry.
        if closed.len() == closed.capacity() {
            closed.retain(|_, until| *until > now);
        }
        let until = closed.entry(scope).or_insert(now);
        *until = (now + wait).max(*until);
    }

    fn wait_for(&self, route: Option<Bucket>) -> Option<Duration> {
        let closed = self.closed_until.lock();
        let buckets =
            route.into_iter().flat_map(|route| [route, Bucket::Global]).chain([Bucket::Everything]);
        let until = *buckets.filter_map(|bucket| closed.get(&bucket)).max()?;
        Some(until - Instant::now()).filter(|wait| !wait.is_zero())
    }
}

pub(super) fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

pub(super) fn seconds(number: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(number).ok().map(|wait| wait.min(LONGEST_CLOSURE))
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};
    use serenity::http::Route;

    use super::*;

    fn channel(id: u64) -> Bucket {
        Bucket::Route(Route::ChannelMessages { channel_id: id.into() }.ratelimiting_bucket())
    }

    #[tokio::test(start_paused = true)]
    async fn a_closed_route_holds_up_only_itself_and_a_global_limit_all() {
        let limits = Limits::new(false);
        let start = Instant::now();
        limits.close(channel(1), Duration::from_secs(2));
        limits.close(channel(1), Duration::from_secs(1));
        for (id, waited) in [(2, 0), (1, 2)] {
            limits.wait_for_turn(Some(channel(id))).await.unwrap();
            assert_eq!(start.elapsed().as_secs(), waited);
        }
        limits.close(Bucket::Global, Duration::from_mins(1));
        let refused = limits.wait_for_turn(Some(channel(2))).await;
        assert!(matches!(refused, Err(SendError::Limited(wait)) if wait.as_secs() == 60));
    }

    #[tokio::test(start_paused = true)]
    async fn routes_that_have_opened_again_are_forgotten() {
        let limits = Limits::new(false);
        for id in 1..1_000 {
            limits.close(channel(id), Duration::from_secs(1));
            sleep(Duration::from_secs(1)).await;
        }
        assert!(limits.closed_until.lock().len() < 10);
    }

    #[tokio::test]
    async fn fifty_requests_never_fit_in_a_second_unless_a_proxy_sets_the_pace() {
        let fifty = async |limits: Limits| {
            join_all((1..=50).map(|id| limits.wait_for_turn(Some(channel(id))))).await;
        };
        assert!(fifty(Limits::new(false)).now_or_never().is_some());
        let start = Instant::now();
        fifty(Limits::new(true)).await;
        assert!(start.elapsed() > Duration::from_secs(1));
    }
}
