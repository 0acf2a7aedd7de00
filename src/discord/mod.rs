//! The only serenity and twilight: events in, requests out, tokens and deferral.

mod api;
mod autocomplete;
mod commands;
mod connection;
mod events;
mod gateway;
mod incoming;
mod interactions;
mod membership;
mod network;
mod payload;
mod permissions;
mod roots;
mod servers;
mod threads;
mod ticket;

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use parking_lot::Mutex;
use secrecy::SecretString;
use serenity::all::ApplicationId;
use tokio::{task::JoinSet, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::{info, warn};

pub(crate) use api::{Api, TokenRefused, WHERE_TOKENS_ARE};
pub(crate) use network::proxy_note;
pub(crate) use roots::Roots;

use crate::{
    chat::Medium,
    ids::MemberId,
    lobby::{Lobby, Setup, system_time},
    monitor,
    settings::Settings,
    store::{Location, Store},
};
use connection::Connections;
use gateway::Gateway;
use membership::Membership;
use servers::Servers;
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
    application: ApplicationId,
    api: Arc<Api>,
    lobby: Arc<Lobby>,
    connections: Connections,
    servers: Servers,
    membership: Membership,
    threads: Threads,
    /// Interactions that are still to be answered.
    answering: TaskTracker,
}

/// Runs until it is told to stop, or cannot go on.
pub(crate) async fn run(
    settings: Settings,
    token: &SecretString,
    database: &Location,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let mut stop = std::pin::pin!(stop);
    let (bot, gateway) = tokio::select! {
        started = Bot::start(settings, token, database) => started?,
        () = &mut stop => return Ok(()),
    };
    let gateway = Arc::new(gateway);
    let disconnect = CancellationToken::new();
    let mut shards = JoinSet::new();
    for shard in gateway.shards.own() {
        let gateway = gateway.clone();
        let bot = bot.clone();
        let disconnect = disconnect.clone();
        shards.spawn(async move { gateway.serve(shard, &bot, &disconnect).await });
    }
    let outcome = tokio::select! {
        Some(ended) = shards.join_next() => ended.context("a shard has failed, which is a bug").flatten(),
        () = stop => Ok(()),
    };
    info!("stopping");
    disconnect.cancel();
    for shard in gateway.shards.own() {
        bot.lobby.note_disconnected(shard, Duration::ZERO);
    }
    let _ =
        timeout(TO_DISCONNECT, async move { while shards.join_next().await.is_some() {} }).await;
    bot.answering.close();
    let finishing = async {
        bot.answering.wait().await;
        bot.lobby.drain().await;
    };
    if timeout(TO_FINISH_WORK, finishing).await.is_err() {
        warn!("some replies are still unsent. Every move that was made is stored");
    }
    let closing = async {
        bot.lobby.store_uptime().await;
        bot.lobby.store().close().await;
    };
    let _ = timeout(TO_CLOSE_STORE, closing).await;
    outcome
}

impl Bot {
    async fn start(
        settings: Settings,
        token: &SecretString,
        database: &Location,
    ) -> anyhow::Result<(Arc<Self>, Gateway)> {
        let store = Store::open(database).await?;
        info!("games are stored in {database}");
        let is_connected = Arc::default();
        if let Some(address) = settings.metrics_addr {
            monitor::serve(address, store.clone(), Arc::clone(&is_connected)).await?;
        }
        proxy_note(settings.api_url.is_some()).inspect(|note| warn!("{note}"));
        let api = Arc::new(Api::new(token, settings.api_url.as_ref())?);
        let application = api.application().await?;
        info!("invite the bot to a server: {}", application.invite_link());
        let me = api.me().await?;
        let hears_chat = application.hears_chat();
        for fault in application.faults().chain((!hears_chat).then_some(HOW_TO_HEAR_CHAT)) {
            warn!("{fault}");
        }
        let gateway = Gateway::find(Arc::clone(&api), token, settings.shards, hears_chat).await?;
        let shards = gateway.shards;
        let lobby = Lobby::open(Setup {
            settings: Arc::new(settings),
            store,
            shards,
            medium: Medium::Discord,
            hears_chat,
            courier: Arc::clone(&api) as _,
            clock: Box::new(system_time),
            dice: Mutex::new(rand::make_rng()),
        });
        let bot = Arc::new(Self {
            me,
            application: application.id,
            membership: Membership::new(shards),
            lobby: lobby.await.with_context(|| format!("cannot load the games from {database}"))?,
            connections: Connections::new(shards, is_connected),
            servers: Servers::default(),
            threads: Threads::default(),
            answering: TaskTracker::new(),
            api,
        });
        tokio::spawn(commands::register(
            Arc::clone(&bot.api),
            application.id,
            application.can_be_installed_to_a_user(),
        ));
        bot.lobby.repost_after_restart().await;
        Ok((bot, gateway))
    }
}
