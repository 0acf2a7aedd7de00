//! Reads channels back. A channel's revision is read before its games, so that a change in between
//! shows up as a conflict at the next write.

use std::{collections::HashMap, sync::Arc};

use futures_util::TryStreamExt;
use sqlx::{Row, query};

use super::{
    Store,
    columns::{NO_SERVER, Query, for_shards, from_json, in_own_shards},
    format::{self, select_games},
    patiently,
};
use crate::{
    chat::{Channel, JUST_ENDED, Revision},
    ids::{ChannelId, EventId, Place},
    settings::Shards,
    time::Timestamp,
};

/// One query for each part of some channels.
struct Parts {
    channels: Query,
    live_games: Query,
    ended_games: Query,
    offers: Query,
}

impl Store {
    /// A channel that has never been stored comes back empty.
    pub async fn load(&self, place: Place, now: Timestamp) -> sqlx::Result<Channel> {
        let here = |sql: &'static str| query(sql).bind(place.channel);
        let parts = Parts {
            channels: here(
                "SELECT id, server_id, parent_id, revision, seen FROM channels WHERE id = $1",
            ),
            live_games: here(select_games!("WHERE channel_id = $1 AND ended_at IS NULL")),
            ended_games: here(select_games!("WHERE channel_id = $1 AND ended_at > $2"))
                .bind((now - JUST_ENDED).0),
            offers: here("SELECT * FROM offers WHERE channel_id = $1"),
        };
        let mut channel =
            patiently(self.assemble(parts, now)).await?.pop().unwrap_or(Channel::new(place));
        channel.place.parent = channel.place.parent.or(place.parent);
        Ok(channel)
    }

    /// Every channel of these shards in which something is going on.
    pub async fn load_active(&self, shards: Shards, now: Timestamp) -> sqlx::Result<Vec<Channel>> {
        let since = (now - JUST_ENDED).0;
        let channels = concat!(
            "SELECT id, server_id, parent_id, revision, seen FROM channels WHERE",
            in_own_shards!(),
            "AND id IN (SELECT channel_id FROM games WHERE ended_at IS NULL
                        UNION SELECT channel_id FROM games WHERE ended_at > $4
                        UNION SELECT channel_id FROM offers)"
        );
        let parts = Parts {
            channels: for_shards(channels, shards).bind(since),
            live_games: for_shards(
                select_games!("WHERE ended_at IS NULL AND", in_own_shards!()),
                shards,
            ),
            ended_games: for_shards(
                select_games!("WHERE ended_at > $4 AND", in_own_shards!()),
                shards,
            )
            .bind(since),
            offers: query("SELECT * FROM offers"),
        };
        self.assemble(parts, now).await
    }

    async fn assemble(&self, parts: Parts, now: Timestamp) -> sqlx::Result<Vec<Channel>> {
        let mut db = self.db().await?;
        let mut channels: HashMap<ChannelId, Channel> = HashMap::new();
        let mut rows = parts.channels.fetch(&mut *db);
        while let Some(row) = rows.try_next().await? {
            let server = Some(row.try_get("server_id")?).filter(|server| *server != NO_SERVER);
            let place =
                Place { channel: row.try_get("id")?, server, parent: row.try_get("parent_id")? };
            let seen =
                from_json::<Vec<u64>>(row.try_get("seen")?)?.into_iter().map(EventId).collect();
            let revision = Revision(row.try_get("revision")?);
            channels.insert(place.channel, Channel { revision, seen, ..Channel::new(place) });
        }
        drop(rows);
        if channels.is_empty() {
            return Ok(Vec::new());
        }
        type Add = fn(&mut Channel, &sqlx::any::AnyRow) -> sqlx::Result<()>;
        let lists: [(Query, Add); 3] = [
            (parts.live_games, |channel, row| {
                format::game(row).map(|game| channel.games.push(Arc::new(game)))
            }),
            (parts.offers, |channel, row| {
                format::offer(row).map(|offer| channel.offers.push(Arc::new(offer)))
            }),
            (parts.ended_games, |channel, row| {
                channel.note_ending(Arc::new(format::finished(row)?));
                Ok(())
            }),
        ];
        for (list, add) in lists {
            let mut rows = list.fetch(&mut *db);
            while let Some(row) = rows.try_next().await? {
                if let Some(channel) = channels.get_mut(&row.try_get("channel_id")?) {
                    add(channel, &row)?;
                }
            }
        }
        let in_order = |mut channel: Channel| {
            channel.games.sort_by_key(|game| game.id);
            channel.offers.sort_by_key(|offer| offer.id);
            channel.just_ended.sort_by_key(|ended| (ended.at, ended.game.id));
            channel.tidy(now);
            channel
        };
        Ok(channels.into_values().map(in_order).collect())
    }
}
