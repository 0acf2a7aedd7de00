//! Deletes what has grown old, a batch at a time.

use std::time::Duration;

use super::{
    Result, Store, Uptime,
    engine::{Access, Db, Value, sql},
    erase::BATCH,
};
use crate::{
    ids::ChannelId,
    referee::Assignment,
    time::{DAY, Timestamp},
};

const POLLS_LAST: Duration = Duration::from_hours(30 * 24);
/// A revision is never behind the time of its step.
const IS_IDLE: &str = "revision BETWEEN 1 AND $1 - 1
    AND NOT EXISTS (SELECT 1 FROM games WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM offers WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM arenas WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM finished_arenas WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM polls WHERE channel_id = channels.id)
    AND NOT EXISTS (SELECT 1 FROM assignments WHERE channel_id = channels.id)";

impl Store {
    /// Deletes the games and arenas that ended before a time, and whatever else has had its day.
    /// Returns the number of games.
    pub async fn prune(&self, ended_before: Timestamp, now: Timestamp) -> Result<u64> {
        let (yesterday, by_id) = (now - DAY, "channel_id, id");
        let games = self.delete_old("games", by_id, "ended_at", ended_before.into(), BATCH).await?;
        for (table, key, column, before, batch) in [
            // An arena takes its standings with it, an assignment its tries, and a poll its votes.
            ("finished_arenas", by_id, "ended_at", ended_before.into(), 5),
            ("owed_results", by_id, "ended_at", ended_before.into(), BATCH),
            ("assignments", by_id, "id", (now - Assignment::LASTS).into(), 5),
            ("polls", by_id, "id", (now - POLLS_LAST).into(), 5),
            ("daily_posts", "channel_id", "day", yesterday.day().into(), BATCH),
            (
                "uptimes",
                "total_shards, shard, began_at",
                "ended_at",
                (now - Uptime::KEPT_FOR).into(),
                BATCH,
            ),
            ("dailies", "day", "day", yesterday.day().into(), BATCH),
            (
                "daily_attempts",
                "member_id, day, channel_id, game_id",
                "day",
                yesterday.day().into(),
                BATCH,
            ),
        ] {
            self.delete_old(table, key, column, before, batch).await?;
        }
        self.delete_idle_channels(yesterday).await.map(|()| games)
    }

    async fn delete_old(
        &self,
        table: &str,
        key: &str,
        column: &str,
        before: Value,
        batch: u32,
    ) -> Result<u64> {
        let text = format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {column} < $1 LIMIT $2)"
        );
        let (statement, mut deleted) = (sql!(text, before, batch), 0);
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
            db.column(sql!(format!("SELECT id FROM channels WHERE {IS_IDLE}"), since))
        };
        let idle: Vec<ChannelId> = self.threads.call(Access::LongRead, find).await?;
        for batch in idle.chunks(BATCH as usize).map(<[_]>::to_vec) {
            let delete = move |db: &mut Db| {
                let one = format!("DELETE FROM channels WHERE id = $2 AND {IS_IDLE}");
                batch.iter().try_for_each(|id| db.run(sql!(one.clone(), since, *id)).map(drop))
            };
            self.write_batch(Access::WriteAlone, delete).await?;
        }
        Ok(())
    }
}
