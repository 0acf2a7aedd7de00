//! When each shard was up, so that a later start knows how long the bot was away.

use std::time::Duration;

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, Row, sql},
};
use crate::{settings::Shard, time::Timestamp};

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

impl Store {
    /// This has every shard's, as the total may have changed since.
    pub async fn load_uptimes(&self) -> Result<Vec<Uptime>> {
        let load = |db: &mut Db| db.readable(&UPTIMES, sql!("SELECT * FROM uptimes"));
        self.threads.call(Access::LongRead, load).await
    }

    /// Adds these, or moves their ends.
    pub async fn note_uptimes(&self, uptimes: Vec<Uptime>) -> Result<()> {
        let put =
            "INSERT INTO uptimes (total_shards, shard, began_at, ended_at) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (total_shards, shard, began_at) DO UPDATE SET ended_at = $4";
        self.write(move |db| {
            for Uptime { shard, began, ended } in &uptimes {
                db.run(sql!(put, shard.total, shard.number, *began, *ended))?;
            }
            Ok(())
        })
        .await
    }
}

fn uptime(row: &Row) -> Result<Uptime> {
    let shard = Shard { number: row.get("shard")?, total: row.get("total_shards")? };
    Ok(Uptime { shard, began: row.get("began_at")?, ended: row.get("ended_at")? })
}
