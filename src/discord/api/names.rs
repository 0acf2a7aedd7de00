//! Members' and channels' names, which are remembered for a short while and never stored.
//!
//! The gateway gives a hundred at once. Fetching gives about five a second, and stands in where
//! the gateway is down, is busy, or is another server's that does not answer.

use std::{collections::HashMap, future::ready, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use itertools::Itertools;
use moka::{policy::EvictionPolicy, sync::Cache};
use parking_lot::Mutex;
use serde_json::json;
use serenity::http::Route;
use tokio::{
    sync::{Notify, mpsc},
    time::sleep,
};

use super::Api;
use crate::{
    discord::incoming::{IncomingChannel, MemberChunk, NamedMember},
    ids::{ChannelId, MemberId, ServerId},
    settings::Shard,
};

const REQUEST_MEMBERS: u8 = 8;
const MOST_IN_A_REQUEST: usize = 100;
const MOST_REQUESTS_WAITING: usize = 16;
const GATEWAYS_HEAD_START: Duration = Duration::from_millis(300);
/// Few enough to leave most of the global rate to boards.
const FETCHED_AT_ONCE: usize = 2;
/// A usual arena is shorter, so its entrants' names are still known at its end.
const REMEMBERED_FOR: Duration = Duration::from_mins(20);
const MOST_REMEMBERED: u64 = 5_000;
const NO_SUCH_MEMBER: u32 = 10_007;

pub(in crate::discord) struct NameCache {
    /// A member who has left the server has no name.
    known: Cache<(ServerId, MemberId), Option<Arc<str>>>,
    channels: Cache<ChannelId, Arc<str>>,
    sockets: Mutex<Vec<(Shard, mpsc::Sender<String>)>>,
    chunk_arrived: Notify,
}

impl Default for NameCache {
    fn default() -> Self {
        // The default policy may turn a new name away, which a list is just waiting for.
        let known = Cache::builder().eviction_policy(EvictionPolicy::lru());
        Self {
            known: known.max_capacity(MOST_REMEMBERED).time_to_live(REMEMBERED_FOR).build(),
            channels: Cache::builder()
                .eviction_policy(EvictionPolicy::lru())
                .max_capacity(MOST_REMEMBERED)
                .time_to_live(REMEMBERED_FOR)
                .build(),
            sockets: Mutex::default(),
            chunk_arrived: Notify::new(),
        }
    }
}

impl NameCache {
    /// Remembers a name that came with an event, which spares a request.
    pub fn note(&self, server: ServerId, member: MemberId, name: &str) {
        self.known.insert((server, member), Some(name.into()));
    }

    pub fn note_channel(&self, channel: &IncomingChannel) {
        if let Some(name) = &channel.name {
            self.channels.insert(ChannelId(channel.id.get()), name.as_str().into());
        }
    }

    pub fn note_chunk(&self, chunk: &MemberChunk) {
        let server = ServerId(chunk.guild_id.get());
        for member in &chunk.members {
            self.known.insert((server, member.user.id()), member.name().map(Arc::from));
        }
        for gone in &chunk.not_found {
            self.known.insert((server, MemberId(gone.get())), None);
        }
        self.chunk_arrived.notify_waiters();
    }

    /// The frames that a shard has to send.
    pub fn requests_for(&self, shard: Shard) -> mpsc::Receiver<String> {
        let (sender, requests) = mpsc::channel(MOST_REQUESTS_WAITING);
        self.sockets.lock().push((shard, sender));
        requests
    }

    fn lacks(&self, server: ServerId, member: MemberId) -> bool {
        !self.known.contains_key(&(server, member))
    }

    async fn ask_the_gateway(&self, server: ServerId, members: &[MemberId]) {
        let unknown = members.iter().filter(|member| self.lacks(server, **member));
        let ids = unknown.map(|member| member.0.to_string()).collect_vec();
        let sockets = self.sockets.lock().clone();
        if let Some((_, socket)) = sockets.iter().find(|(shard, _)| shard.holds(Some(server))) {
            for ids in ids.chunks(MOST_IN_A_REQUEST) {
                let request = json!({ "guild_id": server.0.to_string(), "user_ids": ids });
                let _ = socket.try_send(json!({ "op": REQUEST_MEMBERS, "d": request }).to_string());
            }
        }
        loop {
            let next_chunk = self.chunk_arrived.notified();
            if !members.iter().any(|member| self.lacks(server, *member)) {
                return;
            }
            next_chunk.await;
        }
    }
}

impl Api {
    /// The names that the server shows, of those who are still in it.
    pub(super) async fn find_names(
        &self,
        server: ServerId,
        members: &[MemberId],
        patience: Duration,
    ) -> HashMap<MemberId, String> {
        tokio::select! {
            () = self.names.ask_the_gateway(server, members) => {}
            () = self.fetch_what_is_left(server, members) => {}
            () = sleep(patience) => {}
        }
        let name = |member| self.names.known.get(&(server, member)).flatten();
        members.iter().filter_map(|member| Some((*member, name(*member)?.to_string()))).collect()
    }

    /// An admin's command has brought the name of its own channel. Any other takes one request for the server.
    pub(super) async fn find_channel_names(
        &self,
        server: ServerId,
        channels: &[ChannelId],
    ) -> HashMap<ChannelId, String> {
        let known = &self.names.channels;
        if !channels.iter().all(|channel| known.contains_key(channel)) {
            let all = self
                .get::<Vec<IncomingChannel>>(Route::GuildChannels { guild_id: server.0.into() });
            for channel in all.await.unwrap_or_default() {
                self.names.note_channel(&channel);
            }
        }
        channels.iter().filter_map(|id| Some((*id, known.get(id)?.to_string()))).collect()
    }

    async fn fetch_what_is_left(&self, server: ServerId, members: &[MemberId]) {
        sleep(GATEWAYS_HEAD_START).await;
        let fetches = stream::iter(members.to_vec())
            .filter(|member| ready(self.names.lacks(server, *member)))
            .map(|member| self.fetch_name(server, member))
            .buffer_unordered(FETCHED_AT_ONCE);
        // After one failure the rest would fail too, and each refusal counts towards a ban.
        fetches.all(ready).await;
    }

    /// Returns whether Discord has answered.
    async fn fetch_name(&self, server: ServerId, member: MemberId) -> bool {
        let route = Route::GuildMember { guild_id: server.0.into(), user_id: member.0.into() };
        let name = match self.get::<NamedMember>(route).await {
            Ok(found) => found.name().map(Arc::from),
            Err(failure) if failure.code() == Some(NO_SUCH_MEMBER) => None,
            Err(_) => return false,
        };
        self.names.known.insert((server, member), name);
        true
    }
}
