//! Reads channels back. A channel's revision is read before its games, so that a change in between
//! shows up as a conflict at the next write.

use std::{collections::HashMap, sync::Arc};

use super::{
    Result, Store,
    arenas::{ARENAS, ENTRANTS, KICKED},
    damage::SqlTable,
    engine::{Access, Db, Row, Sql, sql},
    erased::{ErasedMembers, is_kept},
    error::unreadable,
    format::{self, NO_SERVER},
    shards::{IN_SHARDS, in_shards},
};
use crate::{
    chat::{Channel, JUST_ENDED, Revision},
    ids::{ChannelId, EventId, Place, ServerId},
    referee::{Finished, Game, Offer},
    settings::Shards,
    time::Timestamp,
};

/// The finished games that a query finds, less whatever is being erased of members.
pub(super) fn finished_games(db: &mut Db, query: Sql) -> Result<Vec<Arc<Finished>>> {
    let erased = ErasedMembers::read(db)?;
    Ok(db
        .readable(&FINISHED_GAMES, query)?
        .into_iter()
        .filter_map(|(_, game)| erased.hide_in(game))
        .collect())
}

type Channels = HashMap<ChannelId, Channel>;
/// A table of things that belong to a channel.
type Part<T> = SqlTable<(ChannelId, Arc<T>)>;

pub(super) const CHANNELS: SqlTable<Channel> =
    SqlTable { name: "channels", key: &["id"], read: channel };
pub(super) const LIVE_GAMES: Part<Game> =
    SqlTable { name: "games", key: &["channel_id", "id"], read: |row| part(row, format::game) };
pub(super) const FINISHED_GAMES: Part<Finished> =
    SqlTable { name: "games", key: &["channel_id", "id"], read: |row| part(row, format::finished) };
pub(super) const GAMES: SqlTable<()> =
    SqlTable { name: "games", key: &["channel_id", "id"], read: any_game };
pub(super) const OFFERS: Part<Offer> =
    SqlTable { name: "offers", key: &["channel_id", "id"], read: |row| part(row, format::offer) };

#[derive(Clone, Copy)]
enum Wanted {
    One(ChannelId),
    Active(Shards),
}

impl Store {
    /// A channel that has never been stored comes back empty.
    pub async fn load(&self, place: Place, now: Timestamp) -> Result<Channel> {
        let stored = self.load_all(Access::Read, Wanted::One(place.channel), now).await?.pop();
        let mut channel = stored.unwrap_or(Channel::new(place));
        channel.place.parent = channel.place.parent.or(place.parent);
        // Earlier formats kept no server for a channel in which the bot was a guest.
        if let (None, Some(server)) = (channel.place.server, place.server) {
            let adopt = "UPDATE channels SET server_id = $2 WHERE id = $1";
            self.write(move |db| db.run(sql!(adopt, place.channel, server))).await?;
            channel.place.server = place.server;
        }
        Ok(channel)
    }

    /// Every channel of these shards in which something is going on.
    pub async fn load_active(&self, shards: Shards, now: Timestamp) -> Result<Vec<Channel>> {
        self.load_all(Access::LongRead, Wanted::Active(shards), now).await
    }

    async fn load_all(
        &self,
        access: Access,
        wanted: Wanted,
        now: Timestamp,
    ) -> Result<Vec<Channel>> {
        let load = move |db: &mut Db| assemble(db, wanted, now);
        if let Some(channels) = self.threads.call(access, load).await? {
            return Ok(channels);
        }
        self.threads.call(Access::LongWrite, move |db| mend(db, wanted, now)).await?;
        self.threads
            .call(access, load)
            .await?
            .ok_or_else(|| unreadable("a channel is past mending"))
    }
}

impl Wanted {
    fn channels(self, now: Timestamp) -> Sql {
        let Self::Active(_) = self else { return self.select("channels", "id", "TRUE", None) };
        let active = "id IN (SELECT channel_id FROM games WHERE ended_at IS NULL
                             UNION SELECT channel_id FROM games WHERE ended_at > $4
                             UNION SELECT channel_id FROM offers UNION SELECT channel_id FROM arenas)";
        self.select("channels", "id", active, Some(now - JUST_ENDED))
    }

    /// The time after which a game has just ended. Starting past a channel's erased games saves reading them.
    fn recent_from(self, db: &mut Db, now: Timestamp) -> Result<Timestamp> {
        let Self::One(channel) = self else { return Ok(now - JUST_ENDED) };
        let erased_until =
            db.number(sql!("SELECT erased_until FROM channels WHERE id = $1", channel))?;
        Ok(Timestamp(erased_until).max(now - JUST_ENDED))
    }

    fn rows(self, table: &str, condition: &str) -> Sql {
        self.select(table, "channel_id", condition, None)
    }

    /// The condition may use `since` as `$4`.
    fn select(self, table: &str, id: &str, condition: &str, since: Option<Timestamp>) -> Sql {
        let mut sql = match self {
            Self::One(channel) => {
                let condition = condition.replace("$4", "$2");
                sql!(format!("SELECT * FROM {table} WHERE {id} = $1 AND {condition}"), channel)
            }
            Self::Active(shards) => {
                let channel = format!(
                    "EXISTS (SELECT 1 FROM channels AS own WHERE own.id = {table}.{id} AND {IN_SHARDS})"
                );
                in_shards(format!("SELECT * FROM {table} WHERE {condition} AND {channel}"), shards)
            }
        };
        sql.values.extend(since.map(Into::into));
        sql
    }
}

/// Reads the channels, or gives `None` if a channel's own row is damaged.
fn assemble(db: &mut Db, wanted: Wanted, now: Timestamp) -> Result<Option<Vec<Channel>>> {
    let mut channels = HashMap::new();
    let damaged = db.each_readable(&CHANNELS, wanted.channels(now), |channel| {
        channels.insert(channel.place.channel, channel);
    })?;
    if damaged > 0 {
        return Ok(None);
    }
    if !channels.is_empty() {
        add_games(db, &mut channels, wanted, now)?;
        add_offers(db, &mut channels, wanted)?;
        add_arenas(db, &mut channels, wanted)?;
    }
    Ok(Some(channels.into_values().map(|channel| in_order(channel, now)).collect()))
}

fn add_games(db: &mut Db, channels: &mut Channels, wanted: Wanted, now: Timestamp) -> Result<()> {
    let erased = ErasedMembers::read(db)?;
    let is_recent = format!("ended_at > $4 AND {}", is_kept("games.channel_id"));
    let ended =
        wanted.select("games", "channel_id", &is_recent, Some(wanted.recent_from(db, now)?));
    let live = wanted.rows("games", "ended_at IS NULL");
    add(db, channels, &LIVE_GAMES, live, |channel, game| channel.games.push(game))?;
    add(db, channels, &FINISHED_GAMES, ended, |channel, finished| {
        if let Some(finished) = erased.hide_in(finished) {
            channel.note_ending(finished);
        }
    })
}

fn add_offers(db: &mut Db, channels: &mut Channels, wanted: Wanted) -> Result<()> {
    let open = wanted.rows("offers", "declined = 0");
    add(db, channels, &OFFERS, open, |channel, offer| channel.offers.push(offer))?;
    let declined = wanted.rows("offers", "declined <> 0");
    add(db, channels, &OFFERS, declined, |channel, offer| channel.declined.push(offer))
}

fn add_arenas(db: &mut Db, channels: &mut Channels, wanted: Wanted) -> Result<()> {
    add(db, channels, &ARENAS, wanted.rows("arenas", "TRUE"), |channel, arena| {
        channel.arena = Some(arena.into());
    })?;
    if channels.values().all(|channel| channel.arena.is_none()) {
        return Ok(());
    }
    add(db, channels, &ENTRANTS, wanted.rows("entrants", "TRUE"), |channel, entrant| {
        if let Some(arena) = &mut channel.arena {
            Arc::make_mut(arena).entrants.push(entrant);
        }
    })?;
    add(db, channels, &KICKED, wanted.rows("kicked", "TRUE"), |channel, member| {
        if let Some(arena) = &mut channel.arena {
            Arc::make_mut(arena).kick(member);
        }
    })
}

fn in_order(mut channel: Channel, now: Timestamp) -> Channel {
    channel.games.sort_by_key(|game| game.id);
    channel.offers.sort_by_key(|offer| offer.id);
    channel.declined.sort_by_key(|offer| offer.id);
    if let Some(arena) = &mut channel.arena {
        Arc::make_mut(arena).entrants.sort_by_key(|entrant| entrant.member);
    }
    channel.tidy(now);
    channel
}

fn add<T>(
    db: &mut Db,
    channels: &mut Channels,
    table: &SqlTable<(ChannelId, T)>,
    rows: Sql,
    add: impl Fn(&mut Channel, T),
) -> Result<()> {
    db.each_readable(table, rows, |(id, part)| {
        if let Some(channel) = channels.get_mut(&id) {
            add(channel, part);
        }
    })?;
    Ok(())
}

fn part<T>(row: &Row, read: fn(&Row) -> Result<T>) -> Result<(ChannelId, Arc<T>)> {
    Ok((row.get("channel_id")?, Arc::new(read(row)?)))
}

fn any_game(row: &Row) -> Result<()> {
    match row.get::<Option<Timestamp>>("ended_at")? {
        Some(_) => (FINISHED_GAMES.read)(row).map(drop),
        None => (LIVE_GAMES.read)(row).map(drop),
    }
}

fn channel(row: &Row) -> Result<Channel> {
    let server = Some(row.get("server_id")?).filter(|server| *server != NO_SERVER);
    let place = Place { channel: row.get("id")?, server, parent: row.get("parent_id")? };
    let seen = row.json::<Vec<u64>>("seen")?.into_iter().map(EventId).collect();
    match row.get("revision")? {
        ..=0 => Err(unreadable("revision: it is not above 0")),
        revision => Ok(Channel { revision: Revision(revision), seen, ..Channel::new(place) }),
    }
}

/// What can still be read of a damaged channel.
struct Remains {
    id: Option<ChannelId>,
    server: Option<ServerId>,
    parent: Option<ChannelId>,
    revision: i64,
}

impl Remains {
    fn of(row: &Row) -> Self {
        Self {
            id: row.get("id").ok(),
            server: row.get("server_id").ok(),
            parent: row.get("parent_id").ok(),
            revision: row.get("revision").unwrap_or(0),
        }
    }
}

/// A channel's own row holds nothing that a player would miss. So a damaged one is copied aside
/// and written afresh, and the channel's games go on.
fn mend(db: &mut Db, wanted: Wanted, now: Timestamp) -> Result<()> {
    let damaged = db.all(wanted.channels(now), |row| {
        Ok(if channel(row).is_ok() { None } else { Some(Remains::of(row)) })
    })?;
    for Remains { id, server, parent, revision } in damaged.into_iter().flatten() {
        db.keep_if_damaged(&CHANNELS, &[id.into()])?;
        let afresh = "UPDATE channels SET revision = $2, seen = '[]', parent_id = $3,
                          server_id = COALESCE($4, (SELECT MIN(server_id) FROM games WHERE channel_id = $1), 0)
                      WHERE id = $1";
        db.run(sql!(afresh, id, now.0.max(revision.saturating_add(1)), parent, server))?;
    }
    Ok(())
}
