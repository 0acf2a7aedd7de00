//! The only serenity: events in, requests out, tokens and deferral.

mod api;
mod autocomplete;
mod commands;
mod connection;
mod events;
mod fatal;
mod interactions;
mod payload;
#[cfg(test)]
mod tests;
mod threads;

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use parking_lot::Mutex;
use secrecy::SecretString;
use serenity::all::{Client, ClientBuilder, GatewayIntents};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

pub(crate) use api::{Api, WHERE_TOKENS_ARE};
pub(crate) use fatal::ExitOnFatalClose;

use crate::{
    chat::Medium,
    ids::MemberId,
    lobby::{Lobby, Setup, system_time},
    monitor,
    settings::{Settings, Shards},
    store::{Location, Store},
};
use connection::Connection;
use threads::Threads;

pub(crate) const HOW_TO_HEAR_CHAT: &str = "the Message Content intent is off, so the bot cannot hear \
    `!nim` or a bare move. Slash commands, buttons, mentions and direct messages do everything. To turn \
    it on: https://discord.com/developers/applications, your application, Bot, Message Content Intent, then restart";

/// These three keep a stop within five seconds.
const TO_DISCONNECT: Duration = Duration::from_millis(800);
const TO_FINISH_WORK: Duration = Duration::from_secs(3);
const TO_CLOSE_STORE: Duration = Duration::from_millis(500);

struct Bot {
    me: MemberId,
    api: Arc<Api>,
    lobby: Arc<Lobby>,
    connection: Connection,
    threads: Threads,
    /// Interactions that are still to be answered.
    answering: TaskTracker,
}

/// Runs until it is told to stop, or cannot go on.
pub(crate) async fn run(
    settings: Settings,
    token: &SecretString,
    database: &Location,
) -> anyhow::Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let (bot, mut client) = tokio::select! {
        started = Bot::start(settings, token, database) => started?,
        () = &mut stop => return Ok(()),
    };
    let (shards, manager) = (bot.connection.shards, Arc::clone(&client.shard_manager));
    // In spite of its type, serenity's range includes its end.
    let range = *shards.own().start()..*shards.own().end();
    let outcome = tokio::select! {
        ended = client.start_shard_range(range, shards.total()) => Err(fatal::explain(ended)),
        failure = bot.watch(&manager) => Err(failure),
        () = stop => Ok(()),
    };
    info!("stopping");
    let _ = timeout(TO_DISCONNECT, manager.shutdown_all()).await;
    bot.answering.close();
    let finishing = async {
        bot.answering.wait().await;
        bot.lobby.drain().await;
    };
    if timeout(TO_FINISH_WORK, finishing).await.is_err() {
        warn!("some replies are still unsent. Every move that was made is stored");
    }
    let _ = timeout(TO_CLOSE_STORE, bot.lobby.store().close()).await;
    outcome
}

impl Bot {
    async fn start(
        settings: Settings,
        token: &SecretString,
        database: &Location,
    ) -> anyhow::Result<(Arc<Self>, Client)> {
        let store = Store::open(database).await?;
        info!("games are stored in {database}");
        let is_connected = Arc::default();
        if let Some(address) = settings.metrics_addr {
            monitor::serve(address, store.clone(), Arc::clone(&is_connected)).await?;
        }
        let api = Arc::new(Api::new(token, settings.api_url.as_ref())?);
        let application = api.application().await?;
        info!("invite the bot to a server: {}", application.invite_link());
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, application.hears_chat);
        if !application.hears_chat {
            warn!("{HOW_TO_HEAR_CHAT}");
        }
        let (gateway, shards) = loop {
            let gateway = api.gateway().await?;
            let shards = settings.shards.unwrap_or(Shards::all(gateway.shards));
            let Some(wait) = connection::wait_for_identifies(&gateway, shards) else {
                break (gateway, shards);
            };
            let (left, time) =
                (gateway.session_start_limit.remaining, humantime::format_duration(wait));
            warn!(
                "only {left} of today's identifies are left, and using them up would reset the token. Waiting {time}"
            );
            sleep(wait).await;
        };
        let lobby = Lobby::open(Setup {
            settings: Arc::new(settings),
            store,
            shards,
            medium: Medium::Discord,
            hears_chat: application.hears_chat,
            courier: Arc::clone(&api) as _,
            clock: Box::new(system_time),
            dice: Mutex::new(rand::make_rng()),
        });
        let bot = Arc::new(Self {
            me: application.me,
            lobby: lobby.await.with_context(|| format!("cannot load the games from {database}"))?,
            connection: Connection::new(shards, is_connected),
            threads: Threads::default(),
            answering: TaskTracker::new(),
            api,
        });
        let builder = ClientBuilder::new_with_http(bot.api.for_the_gateway(), intents);
        let client = builder.raw_event_handler(events::Handler(Arc::clone(&bot))).await?;
        // Left alone, serenity would fall back to Discord's own gateway.
        *client.ws_url.lock().await = gateway.url;
        tokio::spawn(commands::register(Arc::clone(&bot.api), application.id));
        bot.lobby.repeat_last_words();
        Ok((bot, client))
    }
}

/// Listens from now on, and not only from the first poll.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
