//! What a later start needs to keep clocks fair: when each shard was up, and what it had yet to show.

use std::time::Duration;

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, Row, sql},
    shards::{IN_SHARDS, in_shards},
};
use crate::{
    ids::{ChannelId, ServerId},
    referee::GameId,
    settings::{Shard, Shards},
    time::Timestamp,
};

/// A time in which a shard could hear a move and store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Uptime {
    pub shard: Shard,
    pub began: Timestamp,
    pub ended: Timestamp,
}

impl Uptime {
    /// Well over the longest clock. Forgetting one could only give a turn more time.
    pub const KEPT_FOR: Duration = Duration::from_hours(7 * 24);
}

pub(super) const UPTIMES: SqlTable<Uptime> =
    SqlTable { name: "uptimes", key: &["total_shards", "shard", "began_at"], read: uptime };

/// A turn whose board or warning has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnshownTurn {
    pub channel: ChannelId,
    pub server: ServerId,
    pub game: GameId,
    pub started: Timestamp,
}

pub(super) const UNSHOWN_TURNS: SqlTable<UnshownTurn> =
    SqlTable { name: "unshown_turns", key: &["channel_id", "game_id"], read: unshown_turn };

impl Store {
    /// This has every shard's, as the total may have changed since.
    pub async fn load_uptimes(&self) -> Result<Vec<Uptime>> {
        let load = |db: &mut Db| db.readable(&UPTIMES, sql!("SELECT * FROM uptimes"));
        self.threads.call(Access::LongRead, load).await
    }

    pub async fn load_unshown_turns(&self, shards: Shards) -> Result<Vec<UnshownTurn>> {
        let own = in_shards(format!("SELECT * FROM unshown_turns WHERE {IN_SHARDS}"), shards);
        self.threads
            .call(Access::LongRead, move |db| db.readable(&UNSHOWN_TURNS, own.clone()))
            .await
    }

    /// Adds these uptimes or moves their ends, and replaces the shards' unshown turns.
    pub async fn note_uptimes(
        &self,
        shards: Shards,
        uptimes: Vec<Uptime>,
        unshown: Vec<UnshownTurn>,
    ) -> Result<()> {
        let put =
            "INSERT INTO uptimes (total_shards, shard, began_at, ended_at) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (total_shards, shard, began_at) DO UPDATE SET ended_at = $4";
        let add = "INSERT INTO unshown_turns (channel_id, game_id, server_id, started_at)
                   VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.write(move |db| {
            for Uptime { shard, began, ended } in &uptimes {
                db.run(sql!(put, shard.total, shard.number, *began, *ended))?;
            }
            db.run(in_shards(format!("DELETE FROM unshown_turns WHERE {IN_SHARDS}"), shards))?;
            for turn in &unshown {
                db.run(sql!(add, turn.channel, turn.game.0, turn.server, turn.started))?;
            }
            Ok(())
        })
        .await
    }
}

fn unshown_turn(row: &Row) -> Result<UnshownTurn> {
    Ok(UnshownTurn {
        channel: row.get("channel_id")?,
        server: row.get("server_id")?,
        game: GameId(row.get("game_id")?),
        started: row.get("started_at")?,
    })
}

fn uptime(row: &Row) -> Result<Uptime> {
    let shard = Shard { number: row.get("shard")?, total: row.get("total_shards")? };
    Ok(Uptime { shard, began: row.get("began_at")?, ended: row.get("ended_at")? })
}
