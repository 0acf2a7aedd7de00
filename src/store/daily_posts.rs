//! Which channels have had the day's puzzle posted.

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, sql},
    servers::{IN_SHARDS, in_shards},
    settings,
};
use crate::{
    ids::{ChannelId, MemberId, ServerId},
    settings::{SettingsChange, Shards},
    time::Day,
};

pub(super) const POSTS: SqlTable<Day> =
    SqlTable { name: "daily_posts", key: &["channel_id"], read: |row| row.get("day") };

impl Store {
    /// The channels that want a day's post, and have not had it.
    pub async fn awaiting_daily(
        &self,
        shards: Shards,
        day: Day,
    ) -> Result<Vec<(ServerId, ChannelId)>> {
        let find = move |db: &mut Db| {
            let waiting = format!(
                "SELECT server_id, channel_id FROM settings WHERE name = 'daily' AND value = 'on' AND {IN_SHARDS}
                 AND server_id NOT IN (SELECT server_id FROM missing_servers)
                 AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE channel_id = settings.channel_id AND day >= $4)"
            );
            let mut waiting = in_shards(waiting, shards);
            waiting.values.push(day.into());
            db.all(waiting, |row| Ok((row.get("server_id")?, row.get("channel_id")?)))
        };
        self.threads.call(Access::LongRead, find).await
    }

    /// Takes a day's post on, and returns those in the server who solved the day before's puzzle.
    /// `None` if it has been taken on already.
    pub async fn claim_daily(
        &self,
        server: ServerId,
        channel: ChannelId,
        day: Day,
    ) -> Result<Option<Vec<MemberId>>> {
        let claim = "INSERT INTO daily_posts (channel_id, server_id, day) VALUES ($1, $2, $3)
                     ON CONFLICT (channel_id) DO UPDATE SET day = $3 WHERE daily_posts.day < $3";
        let solvers =
            "SELECT id FROM server_members JOIN members ON id = member_id WHERE server_id = $1
                       AND (streak_day = $2 - 1 OR (streak_day = $2 AND streak_length > 1))
                       ORDER BY streak_length DESC, id";
        // The longer work comes first and beside the writers, and a failure then claims nothing.
        let solvers = self
            .threads
            .call(Access::LongRead, move |db| db.column(sql!(solvers, server, day)))
            .await?;
        let claimed = self.write(move |db| db.run(sql!(claim, channel, server, day))).await?;
        Ok((claimed == 1).then_some(solvers))
    }

    /// Gives a post up that has not arrived, and makes a change that keeps it from being tried again.
    pub async fn release_daily(
        &self,
        server: ServerId,
        channel: ChannelId,
        stop: Option<SettingsChange>,
    ) -> Result<()> {
        self.write(move |db| {
            db.run(sql!("DELETE FROM daily_posts WHERE channel_id = $1", channel))?;
            stop.iter().try_for_each(|change| settings::change(db, server, change))
        })
        .await
    }
}
