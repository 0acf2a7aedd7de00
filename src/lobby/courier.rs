//! What the lobby asks of a front end: to carry a reply to a channel.

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use futures_util::future::BoxFuture;
use thiserror::Error;
use tokio::time::Instant;

use crate::{ids::ChannelId, view::Reply};

/// Short enough that Discord still remembers the nonce.
const RETRY_FOR: Duration = Duration::from_secs(90);
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_factor(1.5)
    .with_max_delay(Duration::from_secs(4))
    .without_max_times();

pub(crate) trait Courier: Send + Sync {
    fn post<'a>(
        &'a self,
        channel: ChannelId,
        reply: &'a Reply,
        nonce: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>>;
}

/// The text never holds a URL, as an interaction's has its token in it.
#[derive(Clone, Debug, Error)]
pub(crate) enum SendError {
    /// A timeout, a 5xx or a 429.
    #[error("{0}")]
    Passing(String),
    #[error("{0}")]
    Refused(String),
    #[error("the channel no longer exists")]
    ChannelGone,
}

/// Two posts with the same nonce are shown once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Nonce(u64);

/// Sends until it works, is refused, or has failed for too long.
pub(crate) async fn persist<F: Future<Output = Result<(), SendError>>>(
    send: impl FnMut() -> F,
) -> Result<(), SendError> {
    persist_with_try_at(None, send).await
}

/// The same, with no pause that lasts past a moment when the channel is expected to have room.
pub(super) async fn persist_with_try_at<F: Future<Output = Result<(), SendError>>>(
    has_room_at: Option<Instant>,
    send: impl FnMut() -> F,
) -> Result<(), SendError> {
    let give_up = Instant::now() + RETRY_FOR;
    let is_worth_retrying = |error: &SendError| {
        let is_passing = matches!(error, SendError::Passing(_));
        let kind = if is_passing { "passing" } else { "refused" };
        metrics::counter!("nimbot_send_failures_total", "kind" => kind).increment(1);
        is_passing && Instant::now() < give_up
    };
    let shorten = |_: &SendError, pause: Option<Duration>| {
        let until_room = has_room_at.map(|at| at.saturating_duration_since(Instant::now()));
        pause.into_iter().chain(until_room.filter(|wait| !wait.is_zero())).min()
    };
    send.retry(PAUSES).when(is_worth_retrying).adjust(shorten).await
}

impl Nonce {
    pub fn of(key: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl fmt::Display for Nonce {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
