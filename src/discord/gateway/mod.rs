//! Keeps a shard connected. twilight speaks the protocol for one connection at a time, and when
//! to give one up and open the next is decided here, as twilight would wait for ever on a server
//! that falls silent between its steps.

mod identifies;
mod socket;

use std::{sync::Arc, time::Duration};

use anyhow::{anyhow, bail};
use secrecy::{ExposeSecret, SecretString};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;
use twilight_gateway::{Config, ConfigBuilder, Intents, ShardId, ShardState};

pub(super) use socket::Listener;

use super::{Api, WHERE_TOKENS_ARE};
use crate::settings::{Shard, Shards};
use identifies::{Counter, Identifies};
use socket::{Break, Connection, Resumption, Socket};

/// A shard that has never been ready is given up after this long.
const PATIENCE_AT_START: Duration = Duration::from_secs(40);
/// A connection that ends sooner is followed by a longer pause than the last.
const STEADY: Duration = Duration::from_mins(1);
const LONGEST_PAUSE_TO_RESUME: Duration = Duration::from_secs(30);
/// At this pace, a session that never lasts takes 720 of the day's 1,000 identifies.
const LONGEST_PAUSE_TO_IDENTIFY: Duration = Duration::from_mins(2);

pub(super) struct Gateway {
    pub shards: Shards,
    api: Arc<Api>,
    config: Config<Counter>,
    identifies: Identifies,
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
        let identifies = Identifies::new(Arc::clone(&api), shards, &info.session_start_limit);
        let config = ConfigBuilder::new(token.expose_secret().to_owned(), intents)
            .proxy_url(info.url)
            .queue(identifies.counter())
            .build();
        Ok(Self { shards, api, config, identifies })
    }

    /// Returns when it is told to stop, or with what no retry can mend.
    pub async fn serve(
        &self,
        number: u32,
        listener: &Arc<impl Listener>,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let mut resumption = None;
        let mut failures = 0;
        let mut first_try = None;
        let mut has_been_ready = false;
        let mut requests =
            self.api.names.requests_for(Shard { number, total: self.shards.total() });
        loop {
            let waiting = self.wait_to_connect(number, failures, resumption.is_some());
            if stop.run_until_cancelled(waiting).await.is_none() {
                return Ok(());
            }
            let first_try = *first_try.get_or_insert_with(Instant::now);
            let mut connection = Connection::open(self.shard(number, resumption));
            let cause = connection.read(listener, &mut requests, stop).await;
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

    fn shard(&self, number: u32, resumption: Option<Resumption>) -> Socket {
        let mut config = ConfigBuilder::from(self.config.clone());
        if let Some(Resumption { session, address }) = resumption {
            config = config.session(session);
            if let Some(address) = address {
                config = config.resume_url(address);
            }
        }
        Socket::with_config(ShardId::new(number, self.shards.total()), config.build())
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
