//! One connection to the gateway, from its opening until it breaks.

use std::{pin::pin, sync::Arc, time::Duration};

use futures_util::StreamExt;
use serde_json::json;
use tokio::{
    sync::mpsc,
    time::{Instant, interval},
};
use tokio_util::sync::CancellationToken;
use tracing::warn;
use twilight_gateway::{CloseFrame, Message, Session, ShardState};

use super::identifies::Counter;
use crate::{
    discord::{
        api::socket_address,
        network::{cause_of, quoted},
    },
    lobby::{LONGEST_BLINK, system_time},
    time::Timestamp,
};

/// From opening a connection to READY or RESUMED.
const TO_BECOME_READY: Duration = Duration::from_secs(20);
const TO_ANSWER_A_HEARTBEAT: Duration = Duration::from_secs(10);
/// After this many failures in a row, a resume that gets no answer is not tried again.
const MOST_RESUMES: u32 = 4;
const HEARTBEAT: u8 = 1;

pub(super) type Socket = twilight_gateway::Shard<Counter>;

/// A listener is told what happens on the sockets, in order.
pub(in crate::discord) trait Listener: Send + Sync + 'static {
    fn on_event(self: &Arc<Self>, shard: u32, json: &str);
    fn on_connect(&self, shard: u32, is_resumed: bool);
    fn on_disconnect(&self, shard: u32, silent_for: Duration);
}

/// What it takes to have the events since a break sent again.
pub(super) struct Resumption {
    pub session: Session,
    pub address: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Break {
    #[error("close {0}{1}")]
    Closed(u16, String),
    #[error("the connection was lost")]
    Lost,
    #[error("the gateway is out of reach: {0}")]
    Unreachable(String),
    #[error("the gateway does not answer")]
    Silent,
    #[error("the gateway asked for a new connection")]
    Asked,
    #[error("the bot is stopping")]
    Stopped,
}

impl Break {
    pub fn remedy(&self) -> &'static str {
        match self {
            // These say that the bot has sent something wrong.
            Self::Closed(4001..=4003 | 4005, _) => {
                "Discord does not understand this nimbot, so upgrade it"
            }
            Self::Closed(..) | Self::Asked => "See https://discordstatus.com",
            Self::Lost | Self::Unreachable(_) | Self::Silent | Self::Stopped => {
                "Check that this machine can reach the gateway without a proxy, and https://discordstatus.com"
            }
        }
    }
}

/// One socket. Dropping it, unlike closing it, leaves its session open to a resume.
pub(super) struct Connection {
    pub shard: Socket,
    opened: Instant,
    pub last_heard: Instant,
    pub ready_since: Option<Instant>,
    has_asked_to_resume: bool,
    /// The time of day, which unlike an `Instant` goes on while the machine sleeps.
    looked_at: Timestamp,
    /// When a heartbeat went out of turn.
    probed_at: Option<Instant>,
}

impl Connection {
    pub fn open(shard: Socket) -> Self {
        let now = Instant::now();
        Self {
            shard,
            opened: now,
            last_heard: now,
            ready_since: None,
            has_asked_to_resume: false,
            looked_at: system_time(),
            probed_at: None,
        }
    }

    pub async fn read(
        &mut self,
        listener: &Arc<impl Listener>,
        requests: &mut mpsc::Receiver<String>,
        stop: &CancellationToken,
    ) -> Break {
        let number = self.shard.id().number();
        let mut stopped = pin!(stop.cancelled());
        let mut looks = interval(Duration::from_secs(1));
        loop {
            let has_room = self.has_room_to_send();
            let received = tokio::select! {
                biased;
                () = &mut stopped => return self.close().await,
                received = self.shard.next() => received,
                Some(request) = requests.recv(), if has_room => {
                    self.shard.send(request);
                    continue;
                }
                _ = looks.tick() => {
                    self.probe_after_a_sleep();
                    if self.is_overdue() {
                        return Break::Silent;
                    }
                    continue;
                }
            };
            let (json, state) = match (received, self.shard.state()) {
                (Some(Ok(Message::Text(json))), state) => (json, state),
                // twilight makes up a 1006 for a connection that has ended with no word.
                (Some(Ok(Message::Close(Some(frame)))), _) if frame.code != 1006 => {
                    self.last_heard = Instant::now();
                    let reason = (!frame.reason.is_empty())
                        .then(|| format!(", {:?}", quoted(&frame.reason)));
                    return Break::Closed(frame.code, reason.unwrap_or_default());
                }
                (Some(Ok(Message::Close(_))) | None, _) => return Break::Lost,
                (Some(Err(error)), ShardState::Disconnected { .. }) => {
                    return Break::Unreachable(cause_of(&error));
                }
                // The error would quote the frame, and with it what a member wrote.
                (Some(Err(_)), _) => {
                    warn!(shard = number, "a frame from the gateway could not be read");
                    continue;
                }
            };
            self.last_heard = Instant::now();
            match state {
                ShardState::Disconnected { .. } => return Break::Asked,
                ShardState::Resuming => self.has_asked_to_resume = true,
                ShardState::Active if self.ready_since.is_none() => {
                    self.ready_since = Some(self.last_heard);
                    listener.on_connect(number, self.has_asked_to_resume);
                }
                _ => {}
            }
            listener.on_event(number, &json);
        }
    }

    /// twilight keeps to the gateway's rate, with a queue that has no bound.
    fn has_room_to_send(&self) -> bool {
        self.ready_since.is_some()
            && self.shard.ratelimiter().is_none_or(|rate| rate.available() > 0)
    }

    /// A socket seldom survives a sleep, and a short clock could run out before the next heartbeat shows that.
    fn probe_after_a_sleep(&mut self) {
        let now = system_time();
        if now.since(self.looked_at) > LONGEST_BLINK && self.ready_since.is_some() {
            let sequence = self.shard.session().map(Session::sequence);
            self.shard.send(json!({ "op": HEARTBEAT, "d": sequence }).to_string());
            self.probed_at = Some(Instant::now());
        }
        self.looked_at = now;
    }

    fn is_overdue(&self) -> bool {
        let heartbeats = [self.shard.latency().sent().map(Instant::from_std), self.probed_at];
        let unanswered =
            heartbeats.into_iter().flatten().filter(|sent| *sent > self.last_heard).min();
        (self.ready_since.is_none() && self.opened.elapsed() > TO_BECOME_READY)
            || unanswered.is_some_and(|sent| sent.elapsed() > TO_ANSWER_A_HEARTBEAT)
    }

    /// Ends the session, so that the bot shows as offline at once.
    async fn close(&mut self) -> Break {
        if self.shard.state().is_identified() {
            self.shard.close(CloseFrame::NORMAL);
            while let Some(Ok(Message::Text(_))) = self.shard.next().await {}
        }
        Break::Stopped
    }

    pub fn into_resumption(self, cause: &Break, failures: u32) -> Option<Resumption> {
        let has_failed = self.ready_since.is_none();
        let is_refused = matches!(cause, Break::Closed(4007 | 4009, _))
            || (has_failed && self.has_asked_to_resume && failures > MOST_RESUMES);
        if is_refused {
            return None;
        }
        let session = self.shard.session()?.clone();
        // Where the session's own address has failed, the main one takes a resume too.
        let address =
            if has_failed { None } else { self.shard.resume_url().and_then(socket_address) };
        Some(Resumption { session, address })
    }
}
