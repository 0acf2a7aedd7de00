//! Members' names, which are remembered for a short while and never stored.

use std::{collections::HashMap, future::ready, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use moka::sync::Cache;
use serde::Deserialize;
use serenity::http::Route;
use tokio::time::sleep;

use super::Api;
use crate::ids::{MemberId, ServerId};

/// Few enough to leave most of the global rate to boards.
const AT_ONCE: usize = 2;
/// A usual arena is shorter, so its entrants' names are still known at its end.
const REMEMBERED_FOR: Duration = Duration::from_mins(20);
const MOST_REMEMBERED: u64 = 5_000;
const NO_SUCH_MEMBER: u32 = 10_007;

/// A member who has left the server has no name.
pub(in crate::discord) struct NameCache(Cache<(ServerId, MemberId), Option<Arc<str>>>);

#[derive(Deserialize)]
struct Member {
    nick: Option<String>,
    user: User,
}

#[derive(Deserialize)]
struct User {
    global_name: Option<String>,
    username: String,
}

impl Default for NameCache {
    fn default() -> Self {
        Self(Cache::builder().max_capacity(MOST_REMEMBERED).time_to_live(REMEMBERED_FOR).build())
    }
}

impl NameCache {
    /// Remembers a name that came with an event, which spares a request.
    pub fn note(&self, server: ServerId, member: MemberId, name: &str) {
        self.0.insert((server, member), Some(name.into()));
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
        let known = |member: &MemberId| self.names.0.get(&(server, *member));
        let unknown: Vec<MemberId> =
            members.iter().copied().filter(|it| known(it).is_none()).collect();
        let mut names: HashMap<_, _> =
            members.iter().filter_map(|it| Some((*it, known(it)??.to_string()))).collect();
        let fetched = stream::iter(unknown)
            .map(|member| self.fetch_name(server, member))
            .buffer_unordered(AT_ONCE);
        // After one failure the rest would fail too, and each refusal counts towards a ban.
        let fetched = fetched.take_until(sleep(patience)).take_while(|it| ready(it.is_some()));
        names.extend(fetched.filter_map(|it| ready(it.flatten())).collect::<Vec<_>>().await);
        names
    }

    /// `None` after a failure, and `Some(None)` for a member who has left.
    async fn fetch_name(
        &self,
        server: ServerId,
        member: MemberId,
    ) -> Option<Option<(MemberId, String)>> {
        let route = Route::GuildMember { guild_id: server.0.into(), user_id: member.0.into() };
        let name = match self.get(route).await {
            Ok(Member { nick, user }) => Some(nick.or(user.global_name).unwrap_or(user.username)),
            Err(failure) if failure.code() == Some(NO_SUCH_MEMBER) => None,
            Err(_) => return None,
        };
        self.names.0.insert((server, member), name.as_deref().map(Arc::from));
        Some(name.map(|name| (member, name)))
    }
}
