//! Members' names, which are fetched for a report and kept nowhere.

use std::{collections::HashMap, time::Duration};

use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serenity::http::Route;
use tokio::time::sleep;

use super::Api;
use crate::ids::{MemberId, ServerId};

/// Few enough to leave most of the global rate to boards.
const AT_ONCE: usize = 2;
/// The report then goes out with the names that it has.
const PATIENCE: Duration = Duration::from_mins(2);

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

impl Api {
    /// As the server shows them. Whoever has left it is left out.
    pub(super) async fn fetch_names(
        &self,
        server: ServerId,
        members: &[MemberId],
    ) -> HashMap<MemberId, String> {
        let name = |member: MemberId| async move {
            let route = Route::GuildMember { guild_id: server.0.into(), user_id: member.0.into() };
            let Member { nick, user } = self.fetch(route).await.ok()?;
            Some((member, nick.or(user.global_name).unwrap_or(user.username)))
        };
        let names = stream::iter(members.to_vec())
            .map(name)
            .buffer_unordered(AT_ONCE)
            .take_until(sleep(PATIENCE));
        names.filter_map(std::future::ready).collect().await
    }
}
