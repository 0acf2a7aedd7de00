//! Keeps a shard connected. twilight speaks the protocol for one connection at a time, and when
//! to give one up and open the next is decided here, as twilight would wait for ever on a server
//! that falls silent between its steps.

mod identifies;

use std::{pin::pin, sync::Arc, time::Duration};

use anyhow::{anyhow, bail};
use futures_util::StreamExt;
use secrecy::{ExposeSecret, SecretString};
use tokio::time::{Instant, interval, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;
use twilight_gateway::{
    CloseFrame, Config, ConfigBuilder, Intents, Message, Session, ShardId, ShardState,
};

use super::{
    Api, WHERE_TOKENS_ARE,
    api::socket_address,
    network::{cause_of, quoted},
};
use crate::settings::Shards;
use identifies::{Counter, Identifies};

/// From opening a connection to READY or RESUMED.
const TO_BECOME_READY: Duration = Duration::from_secs(20);
const TO_ANSWER_A_HEARTBEAT: Duration = Duration::from_secs(10);
/// A shard that has never been ready is given up after this long.
const PATIENCE_AT_START: Duration = Duration::from_secs(40);
/// A connection that ends sooner is followed by a longer pause than the last.
const STEADY: Duration = Duration::from_mins(1);
const LONGEST_PAUSE_TO_RESUME: Duration = Duration::from_secs(30);
/// At this pace, a session that never lasts takes 720 of the day's 1,000 identifies.
const LONGEST_PAUSE_TO_IDENTIFY: Duration = Duration::from_mins(2);
/// After this many failures in a row, a resume that gets no answer is not tried again.
const MOST_RESUMES: u32 = 4;

type Shard = twilight_gateway::Shard<Counter>;

/// A listener is told what happens on the sockets, in order.
pub(super) trait Listener: Send + Sync + 'static {
    fn on_event(self: &Arc<Self>, shard: u32, json: &str);
    fn on_connect(&self, shard: u32, is_resumed: bool);
    fn on_disconnect(&self, shard: u32, silent_for: Duration);
}

pub(super) struct Gateway {
    pub shards: Shards,
    config: Config<Counter>,
    identifies: Identifies,
}

/// What it takes to have the events since a break sent again.
struct Resumption {
    session: Session,
    address: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum Break {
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
    fn remedy(&self) -> &'static str {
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

impl Gateway {
    /// Asks Discord where the gateway is and, unless they are given, how many shards it advises.
    pub async fn find(
        api: Arc<Api>,
        token: &SecretString,
        shards: Option<Shards>,
        hears_chat: bool,
    ) -> anyhow::Result<Self> {
        let info = api.gateway().await?;
        let shards = shards.unwrap_or(Shards::all(info.shards));
        let mut intents = Intents::GUILDS | Intents::GUILD_MESSAGES | Intents::DIRECT_MESSAGES;
        intents.set(Intents::MESSAGE_CONTENT, hears_chat);
        let identifies = Identifies::new(api, shards, &info.session_start_limit);
        let config = ConfigBuilder::new(token.expose_secret().to_owned(), intents)
            .proxy_url(info.url)
            .queue(identifies.counter())
            .build();
        Ok(Self { shards, config, identifies })
    }

    /// Returns when it is told to stop, or with what no retry can mend.
    pub async fn serve(
        &self,
        number: u32,
        listener: &Arc<impl Listener>,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let (mut resumption, mut failures) = (None, 0);
        let (mut first_try, mut has_been_ready) = (None, false);
        loop {
            let waiting = self.wait_to_connect(number, failures, resumption.is_some());
            if stop.run_until_cancelled(waiting).await.is_none() {
                return Ok(());
            }
            let first_try = *first_try.get_or_insert_with(Instant::now);
            let mut connection = Connection::open(self.shard(number, resumption));
            let cause = connection.read(listener, stop).await;
            match cause {
                Break::Stopped => return Ok(()),
                Break::Closed(code, _) if connection.shard.state() == ShardState::FatallyClosed => {
                    return Err(explain_fatal(code, &cause));
                }
                _ => warn!(shard = number, %cause, "disconnected, and trying again"),
            }
            if let Some(since) = connection.ready_since {
                listener.on_disconnect(number, connection.last_heard.elapsed());
                has_been_ready = true;
                failures = if since.elapsed() < STEADY { failures } else { 0 };
            }
            failures += 1;
            if !has_been_ready && first_try.elapsed() >= PATIENCE_AT_START {
                bail!(
                    "shard {number} of {} never became ready: {cause}. {}",
                    self.shards,
                    cause.remedy()
                );
            }
            resumption = connection.into_resumption(&cause, failures);
        }
    }

    async fn wait_to_connect(&self, number: u32, failures: u32, can_resume: bool) {
        sleep(pause(failures, can_resume)).await;
        if !can_resume {
            self.identifies.wait_for_turn(number).await;
        }
    }

    fn shard(&self, number: u32, resumption: Option<Resumption>) -> Shard {
        let mut config = ConfigBuilder::from(self.config.clone());
        if let Some(Resumption { session, address }) = resumption {
            config = config.session(session);
            if let Some(address) = address {
                config = config.resume_url(address);
            }
        }
        Shard::with_config(ShardId::new(number, self.shards.total()), config.build())
    }
}

/// One socket. Dropping it, unlike closing it, leaves its session open to a resume.
struct Connection {
    shard: Shard,
    opened: Instant,
    last_heard: Instant,
    ready_since: Option<Instant>,
    has_asked_to_resume: bool,
}

impl Connection {
    fn open(shard: Shard) -> Self {
        let now = Instant::now();
        Self { shard, opened: now, last_heard: now, ready_since: None, has_asked_to_resume: false }
    }

    async fn read(&mut self, listener: &Arc<impl Listener>, stop: &CancellationToken) -> Break {
        let number = self.shard.id().number();
        let (mut stopped, mut looks) = (pin!(stop.cancelled()), interval(Duration::from_secs(1)));
        loop {
            let received = tokio::select! {
                biased;
                () = &mut stopped => return self.close().await,
                received = self.shard.next() => received,
                _ = looks.tick() => match self.is_overdue() {
                    true => return Break::Silent,
                    false => continue,
                },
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

    fn is_overdue(&self) -> bool {
        let unanswered =
            self.shard.latency().sent().filter(|sent| *sent > self.last_heard.into_std());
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

    fn into_resumption(self, cause: &Break, failures: u32) -> Option<Resumption> {
        let has_failed = self.ready_since.is_none();
        let is_refused = matches!(cause, Break::Closed(4007 | 4009, _))
            || (has_failed && self.has_asked_to_resume && failures > MOST_RESUMES);
        let session = self.shard.session().filter(|_| !is_refused)?.clone();
        // Where the session's own address has failed, the main one takes a resume too.
        let address = self.shard.resume_url().filter(|_| !has_failed).and_then(socket_address);
        Some(Resumption { session, address })
    }
}

/// None after one break, then one second, and then twice the last.
fn pause(failures: u32, can_resume: bool) -> Duration {
    let longest = if can_resume { LONGEST_PAUSE_TO_RESUME } else { LONGEST_PAUSE_TO_IDENTIFY };
    Duration::from_secs((1 << failures.min(16)) / 4).min(longest)
}

fn explain_fatal(code: u16, cause: &Break) -> anyhow::Error {
    let (fault, remedy) = match code {
        4004 => ("refuses the token in DISCORD_TOKEN", WHERE_TOKENS_ARE),
        4010 => ("refuses this shard", "Check NIMBOT_SHARDS"),
        4011 => ("needs more shards", "Raise the total in NIMBOT_SHARDS, or restart without it"),
        4014 => (
            "no longer allows the Message Content intent",
            "Start the bot again, and it does without",
        ),
        _ => ("does not know the bot's version or intents", "Upgrade nimbot"),
    };
    anyhow!("Discord's gateway {fault} ({cause}). {remedy}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_grow_until_a_day_of_new_sessions_fits_the_budget() {
        let seconds =
            |can_resume| [0, 1, 2, 3, 4, 8, 1_000].map(|count| pause(count, can_resume).as_secs());
        assert_eq!(seconds(true), [0, 0, 1, 2, 4, 30, 30]);
        assert_eq!(seconds(false), [0, 0, 1, 2, 4, 64, 120]);
        assert!((0..900).map(|count| pause(count, false)).sum::<Duration>().as_secs() > 86_400);
    }
}
