//! Deletes what has grown old, a batch at a time.

use super::{
    Result, Store,
    engine::{Access, Db, Value, sql},
    erase::BATCH,
    tables::{self, Lifetime, Table},
};
use crate::{
    ids::ChannelId,
    time::{DAY, Timestamp},
};

/// Each of these rows takes many others with it.
const BATCH_OF_PARENTS: u32 = 5;

impl Store {
    /// Deletes the games and arenas that ended before a time, and whatever else has had its day.
    /// Returns the number of games.
    pub async fn prune(&self, ended_before: Timestamp, now: Timestamp) -> Result<u64> {
        let yesterday = now - DAY;
        let mut games = 0;
        for table in tables::all() {
            let (column, before) = match table.lifetime {
                Lifetime::OfOwners => continue,
                Lifetime::OfResults => ("ended_at", ended_before.into()),
                Lifetime::For(span, column) => (column, (now - span).into()),
                Lifetime::TwoDays => ("day", yesterday.day().into()),
            };
            let deleted = self.delete_old(table, column, before).await?;
            if table.name() == "games" {
                games = deleted;
            }
        }
        self.delete_idle_channels(yesterday).await?;
        Ok(games)
    }

    async fn delete_old(&self, table: &Table, column: &str, before: Value) -> Result<u64> {
        let batch = if table.has_children() { BATCH_OF_PARENTS } else { BATCH };
        let name = table.name();
        let key = table.rows.key().join(", ");
        let text = format!(
            "DELETE FROM {name} WHERE ({key}) IN (SELECT {key} FROM {name} WHERE {column} < $1 LIMIT $2)"
        );
        let statement = sql!(text, before, batch);
        let mut deleted = 0;
        loop {
            let statement = statement.clone();
            match self.write_batch(Access::Write, move |db| db.run(statement.clone())).await? {
                0 => return Ok(deleted),
                count => deleted += count,
            }
        }
    }

    /// The search reads every channel, so it runs beside the writers.
    async fn delete_idle_channels(&self, since: Timestamp) -> Result<()> {
        let find = move |db: &mut Db| {
            db.column(sql!(format!("SELECT id FROM channels WHERE {}", is_idle()), since))
        };
        let idle: Vec<ChannelId> = self.threads.call(Access::LongRead, find).await?;
        for batch in idle.chunks(BATCH as usize).map(<[_]>::to_vec) {
            let delete = move |db: &mut Db| {
                let one = format!("DELETE FROM channels WHERE id = $2 AND {}", is_idle());
                batch.iter().try_for_each(|id| db.run(sql!(one.clone(), since, *id)).map(drop))
            };
            self.write_batch(Access::WriteAlone, delete).await?;
        }
        Ok(())
    }
}

/// The condition that a channel holds nothing, and has had no step since `$1`. A revision is never behind its step's time.
fn is_idle() -> String {
    format!("revision BETWEEN 1 AND $1 - 1 AND {}", tables::channel_is_empty())
}
