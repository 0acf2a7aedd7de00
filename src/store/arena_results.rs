//! The standings of arenas that have ended.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Result,
    damage::SqlTable,
    engine::{Db, Sql, sql},
};
use crate::{
    ids::{ChannelId, MemberId},
    referee::{ArenaId, ArenaResult, Score},
    rules::GameChoice,
    time::Timestamp,
};

pub(super) const FINISHED_ARENAS: SqlTable<(ArenaId, GameChoice, Timestamp)> = SqlTable {
    name: "finished_arenas",
    key: &["channel_id", "id"],
    read: |row| Ok((ArenaId(row.get("id")?), row.parse("game")?, row.get("ended_at")?)),
};
pub(super) const STANDINGS: SqlTable<(MemberId, Score)> = SqlTable {
    name: "standings",
    key: &["channel_id", "arena_id", "member_id"],
    read: |row| {
        let score =
            Score { points: row.get("points")?, played: row.get("played")?, won: row.get("won")? };
        Ok((row.get("member_id")?, score))
    },
};

pub(super) fn put(db: &mut Db, channel: ChannelId, result: &ArenaResult) -> Result<()> {
    let arena =
        "INSERT INTO finished_arenas (channel_id, id, game, ended_at) VALUES ($1, $2, $3, $4)";
    db.run(sql!(arena, channel, result.id.0, result.game.to_string(), result.at))?;
    let crown = "INSERT INTO members (id, arenas_won) VALUES ($1, 1)
                 ON CONFLICT (id) DO UPDATE SET arenas_won = members.arenas_won + 1";
    let winners = result.standings.iter().filter(|line| line.place == 1 && line.result.points > 0);
    for winner in winners.map(|line| line.member).sorted() {
        db.run(sql!(crown, winner))?;
    }
    let put = "INSERT INTO standings (channel_id, arena_id, member_id, points, played, won) VALUES ($1, $2, $3, $4, $5, $6)";
    result.standings.iter().try_for_each(|line| {
        let Score { points, played, won } = line.result;
        db.run(sql!(put, channel, result.id.0, line.member, points, played, won)).map(drop)
    })
}

pub(super) fn latest(db: &mut Db, channel: ChannelId) -> Result<Option<Arc<ArenaResult>>> {
    read(
        db,
        channel,
        sql!(
            "SELECT * FROM finished_arenas WHERE channel_id = $1 ORDER BY id DESC LIMIT 1",
            channel
        ),
    )
}

pub(super) fn find(
    db: &mut Db,
    channel: ChannelId,
    id: ArenaId,
) -> Result<Option<Arc<ArenaResult>>> {
    read(db, channel, FINISHED_ARENAS.select(&[channel.into(), id.0.into()]))
}

fn read(db: &mut Db, channel: ChannelId, query: Sql) -> Result<Option<Arc<ArenaResult>>> {
    let Some((id, game, at)) = db.readable(&FINISHED_ARENAS, query)?.pop() else { return Ok(None) };
    let scores = db.readable(&STANDINGS, STANDINGS.select(&[channel.into(), id.0.into()]))?;
    Ok(Some(ArenaResult::new(id, game, at, scores).into()))
}
