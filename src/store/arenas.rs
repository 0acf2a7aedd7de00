//! A channel's open arena, and its entrants.

use std::time::Duration;

use super::{
    Result, arena_results,
    damage::SqlTable,
    engine::{Db, Row, sql},
};
use crate::{
    chat::ArenaWrite,
    ids::{ChannelId, MemberId},
    referee::{Arena, ArenaId, Entrant, Typist},
    time::Timestamp,
};

/// An arena is read without its entrants.
pub(super) const ARENAS: SqlTable<(ChannelId, Arena)> =
    SqlTable { name: "arenas", key: &["channel_id"], read: arena };
pub(super) const ENTRANTS: SqlTable<(ChannelId, Entrant)> =
    SqlTable { name: "entrants", key: &["channel_id", "member_id"], read: entrant };

pub(super) const KICKED: SqlTable<(ChannelId, MemberId)> = SqlTable {
    name: "kicked",
    key: &["channel_id", "member_id"],
    read: |row| Ok((row.get("channel_id")?, row.get("member_id")?)),
};

pub(super) fn apply(db: &mut Db, channel: ChannelId, write: &ArenaWrite) -> Result<()> {
    match write {
        ArenaWrite::Opened(arena) => open(db, channel, arena),
        ArenaWrite::Started { ends } => start(db, channel, *ends),
        ArenaWrite::GrewLarge => {
            db.run(sql!("UPDATE arenas SET is_large = 1 WHERE channel_id = $1", channel)).map(drop)
        }
        ArenaWrite::Closed => close(db, channel),
        ArenaWrite::Result { result, .. } => arena_results::put(db, channel, result),
        ArenaWrite::Entrant(entrant) => put_entrant(db, channel, *entrant),
        ArenaWrite::EntrantLeft(member) => remove_entrant(db, channel, *member),
        ArenaWrite::Kicked(member) => db
            .run(sql!(
                "INSERT INTO kicked (channel_id, member_id) VALUES ($1, $2)",
                channel,
                *member
            ))
            .map(drop),
    }
}

fn open(db: &mut Db, channel: ChannelId, arena: &Arena) -> Result<()> {
    db.move_if_damaged(&ARENAS, &[channel.into()])?;
    db.run(sql!(
        "INSERT INTO arenas (channel_id, id, member_id, game, clock, seconds, started, closes_at)
         VALUES ($1, $2, $3, $4, $5, $6, 0, $7)",
        channel,
        arena.id.0,
        arena.organiser,
        arena.game.to_string(),
        arena.clock.to_string(),
        arena.length.as_secs(),
        arena.closes,
    ))
    .map(drop)
}

fn start(db: &mut Db, channel: ChannelId, ends: Timestamp) -> Result<()> {
    db.run(sql!(
        "UPDATE arenas SET started = 1, closes_at = $2 WHERE channel_id = $1",
        channel,
        ends
    ))
    .map(drop)
}

/// Deletes the arena and its entrants.
fn close(db: &mut Db, channel: ChannelId) -> Result<()> {
    db.run(sql!("DELETE FROM arenas WHERE channel_id = $1", channel)).map(drop)
}

fn put_entrant(db: &mut Db, channel: ChannelId, entrant: Entrant) -> Result<()> {
    let Entrant {
        member,
        ready_since,
        busy_until,
        last_opponent,
        points,
        played,
        won,
        favoured,
        typist,
    } = entrant;
    let told_at = if let Typist::ToBeTold(at) = typist { Some(at) } else { None };
    db.move_if_damaged(&ENTRANTS, &[channel.into(), member.into()])?;
    let put = "INSERT INTO entrants (channel_id, member_id, ready_since, last_opponent, points, played, won, favoured,
                                     busy_until, told_at, told)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
               ON CONFLICT (channel_id, member_id) DO UPDATE SET
                   ready_since = $3, last_opponent = $4, points = $5, played = $6, won = $7, favoured = $8,
                   busy_until = $9, told_at = $10, told = $11";
    db.run(sql!(
        put,
        channel,
        member,
        ready_since,
        last_opponent,
        points,
        played,
        won,
        favoured,
        busy_until,
        told_at,
        typist == Typist::Told
    ))
    .map(drop)
}

fn remove_entrant(db: &mut Db, channel: ChannelId, member: MemberId) -> Result<()> {
    db.run(sql!("DELETE FROM entrants WHERE channel_id = $1 AND member_id = $2", channel, member))
        .map(drop)
}

fn arena(row: &Row) -> Result<(ChannelId, Arena)> {
    let arena = Arena {
        id: ArenaId(row.get("id")?),
        organiser: row.get("member_id")?,
        game: row.parse("game")?,
        clock: row.parse("clock")?,
        length: Duration::from_secs(row.get("seconds")?),
        has_started: row.get("started")?,
        is_large: row.get("is_large")?,
        closes: row.get("closes_at")?,
        entrants: Vec::new(),
        kicked: Default::default(),
    };
    Ok((row.get("channel_id")?, arena))
}

fn entrant(row: &Row) -> Result<(ChannelId, Entrant)> {
    let entrant = Entrant {
        member: row.get("member_id")?,
        ready_since: row.get("ready_since")?,
        busy_until: row.get("busy_until")?,
        last_opponent: row.get("last_opponent")?,
        points: row.get("points")?,
        played: row.get("played")?,
        won: row.get("won")?,
        favoured: row.get("favoured")?,
        typist: match (row.get("told")?, row.get("told_at")?) {
            (true, _) => Typist::Told,
            (false, Some(at)) => Typist::ToBeTold(at),
            (false, None) => Typist::HasNotTyped,
        },
    };
    Ok((row.get("channel_id")?, entrant))
}
