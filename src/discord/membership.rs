//! Tells the store which servers the bot is in, so that the data of those it has left can go in time.

use std::sync::Arc;

use backon::{ExponentialBuilder, Retryable};
use tokio::sync::Mutex;
use tracing::warn;

use super::Bot;
use crate::{
    ids::ServerId,
    settings::{Shard, Shards},
    store::{self, Gone},
};

const RETRIES: ExponentialBuilder = ExponentialBuilder::new().with_max_times(10);

pub(super) struct Membership {
    pub shards: Shards,
    /// Keeps the notes in order, so that an old list never undoes a later joining.
    turn: Mutex<()>,
}

impl Membership {
    pub fn new(shards: Shards) -> Self {
        Self { shards, turn: Mutex::new(()) }
    }
}

impl Bot {
    /// `present` is a shard's whole list, with the servers that are having an outage.
    pub(super) fn note_servers(self: &Arc<Self>, shard: u32, present: Vec<ServerId>) {
        let bot = Arc::clone(self);
        tokio::spawn(async move {
            let _turn = bot.membership.turn.lock().await;
            let listed = Shard { number: shard, total: bot.membership.shards.total() };
            let store = bot.lobby.store();
            let now = bot.lobby.now();
            let note = || store.note_servers(bot.application.get(), listed, present.clone(), now);
            match note.retry(RETRIES).await {
                Ok(left) => left.into_iter().for_each(|left| bot.lobby.clear(Gone::Server(left))),
                Err(error) => warn!(%error, shard, "the list of servers could not be stored"),
            }
        });
    }

    /// Should this fail, the next start finds the server missing.
    pub(super) fn note_leaving(self: &Arc<Self>, server: ServerId) {
        self.servers.forget(server);
        self.threads.forget(Gone::Server(server));
        self.lobby.note_removal(server);
        let bot = Arc::clone(self);
        tokio::spawn(async move {
            let _turn = bot.membership.turn.lock().await;
            let now = bot.lobby.now();
            let note = || bot.lobby.store().note_server_left(bot.application.get(), server, now);
            if let Err(error) = note.retry(RETRIES).await {
                warn!(%error, server = server.0, "leaving a server could not be stored");
            }
        });
    }

    pub(super) fn note_joining(self: &Arc<Self>, server: ServerId) {
        let bot = Arc::clone(self);
        tokio::spawn(async move {
            let _turn = bot.membership.turn.lock().await;
            let note = || bot.lobby.store().note_server_joined(server);
            let complain = |error: &store::Error, _| {
                warn!(%error, server = server.0, "joining a server could not be stored yet");
            };
            // To give up would leave the server's data to be erased while the bot is in it.
            let _ = note.retry(RETRIES.without_max_times()).notify(complain).await;
        });
    }
}
