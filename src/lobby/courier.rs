//! What the lobby asks of a front end: to carry a reply to a channel.

use std::{
    collections::HashMap,
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use futures_util::future::BoxFuture;
use thiserror::Error;
use tokio::time::Instant;

use crate::{
    ids::{ChannelId, EventId, MemberId, ServerId},
    settings::Barrier,
    view::Reply,
};

/// Short enough that Discord still remembers the nonce.
const RETRY_FOR: Duration = Duration::from_secs(90);
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_factor(1.5)
    .with_max_delay(Duration::from_secs(4))
    .without_max_times();

pub(crate) trait Courier: Send + Sync + 'static {
    fn post<'a>(
        &'a self,
        channel: ChannelId,
        reply: &'a Reply,
        nonce: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>>;

    /// Posts a message, and gives the way to edit it if there is one.
    fn post_to_edit(
        self: Arc<Self>,
        channel: ChannelId,
        reply: &Reply,
        nonce: Nonce,
    ) -> BoxFuture<'_, Result<Option<Arc<dyn Screen>>, SendError>> {
        Box::pin(async move { self.post(channel, reply, nonce).await.map(|()| None) })
    }

    /// The way to edit a message that the bot has posted, if there is one.
    fn message(self: Arc<Self>, _channel: ChannelId, _id: EventId) -> Option<Arc<dyn Screen>> {
        None
    }

    /// What these members are called in a server. Whoever cannot be found in time is left out.
    fn names<'a>(
        &'a self,
        _server: ServerId,
        _members: &'a [MemberId],
        _patience: Duration,
    ) -> BoxFuture<'a, HashMap<MemberId, String>> {
        Box::pin(async { HashMap::new() })
    }

    /// The same for channels.
    fn channel_names<'a>(
        &'a self,
        _server: ServerId,
        _channels: &'a [ChannelId],
    ) -> BoxFuture<'a, HashMap<ChannelId, String>> {
        Box::pin(async { HashMap::new() })
    }
}

/// A message that has arrived, and can be changed.
pub(crate) trait Screen: Send + Sync {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>>;

    /// What finds the message again after a restart, if that can be told.
    fn id(&self) -> BoxFuture<'_, Option<EventId>>;
}

/// The text never holds a URL, as an interaction's has its token in it.
#[derive(Clone, Debug, Error)]
pub(crate) enum SendError {
    /// A timeout, or a 5xx or a 429 that names no time.
    #[error("{0}")]
    Passing(String),
    /// Nothing may be sent there for this long.
    #[error("rate limited for {0:.1?}")]
    Limited(Duration),
    /// A 401, a filter's 403, or any other answer that says nothing of the channel or the message.
    /// It may be gone in a while, but trying again at once would count towards a ban.
    #[error("{0}")]
    Blocked(String),
    /// Discord will never take this message.
    #[error("{0}")]
    Refused(String),
    /// Discord's code says that the channel takes no post of the bot's.
    #[error("{1}")]
    Barred(Barrier, String),
    #[error("the channel no longer exists")]
    ChannelGone,
}

impl SendError {
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Passing(_) | Self::Limited(_))
    }

    /// Whether trying again could not help.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::Barred(..))
    }

    fn least_pause(&self) -> Duration {
        if let Self::Limited(wait) = self { *wait } else { Duration::ZERO }
    }
}

/// Two posts with the same nonce are shown once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Nonce(u64);

/// Sends until it works, is refused, or has failed for too long.
pub(crate) async fn persist<T, F: Future<Output = Result<T, SendError>>>(
    send: impl FnMut() -> F,
) -> Result<T, SendError> {
    persist_with_try_at(None, send).await
}

/// Like [`persist`], with no pause that lasts past a moment when the channel is expected to have room,
/// unless Discord has asked for it.
pub(super) async fn persist_with_try_at<T, F: Future<Output = Result<T, SendError>>>(
    has_room_at: Option<Instant>,
    send: impl FnMut() -> F,
) -> Result<T, SendError> {
    let give_up = Instant::now() + RETRY_FOR;
    let is_worth_retrying = |error: &SendError| {
        let kind = if error.may_pass() { "passing" } else { "refused" };
        metrics::counter!("nimbot_send_failures_total", "kind" => kind).increment(1);
        error.may_pass() && Instant::now() + error.least_pause() < give_up
    };
    let adjust = |error: &SendError, pause: Option<Duration>| {
        let until_room = has_room_at.map(|at| at.saturating_duration_since(Instant::now()));
        let pause = pause.into_iter().chain(until_room.filter(|wait| !wait.is_zero())).min();
        pause.max(Some(error.least_pause()))
    };
    send.retry(PAUSES).when(is_worth_retrying).adjust(adjust).await
}

impl Nonce {
    /// A key gives the same nonce in every build and on every machine, so that a restart or an
    /// upgrade can work it out again. A key is made of integers and `bool`s, in tuples and structs.
    pub fn of(key: impl Hash) -> Self {
        let mut hasher = Fnv1a::default();
        key.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// 64-bit FNV-1a. Each integer goes in as eight little-endian bytes, whatever its type.
struct Fnv1a(u64);

impl Default for Fnv1a {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

/// std hands each signed integer to its unsigned twin.
macro_rules! write_as_u64 {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(&mut self, number: $type) {
            self.write(&(number as u64).to_le_bytes());
        }
    )*};
}

impl Hasher for Fnv1a {
    write_as_u64!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64, write_usize: usize);

    fn write(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl fmt::Display for Nonce {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nonce_is_the_same_in_every_build() {
        let nonce = Nonce::of((ChannelId(50), 7_i64, 3_usize, true));
        assert_eq!(nonce.to_string(), "9300533050158744722");
        assert_eq!(nonce, Nonce::of((50_u8, 7_u16, 3_u32, 1_u64)));
    }

    #[tokio::test(start_paused = true)]
    async fn no_retry_comes_early_and_none_after_the_nonce_is_forgotten() {
        let start = Instant::now();
        let mut tries = Vec::new();
        let send = || {
            tries.push(start.elapsed().as_secs());
            async { Err::<(), _>(SendError::Limited(Duration::from_secs(40))) }
        };
        let has_room_at = Some(start + Duration::from_secs(1));
        assert!(persist_with_try_at(has_room_at, send).await.is_err());
        assert_eq!((tries, start.elapsed().as_secs()), (vec![0, 40, 80], 80));
    }
}
