//! Which channels have had the day's puzzle posted.

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, sql},
    settings,
    shards::{IN_SHARDS, in_shards},
};
use crate::{
    ids::{ChannelId, ServerId},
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

    /// Notes that a channel is owed a day's post no longer.
    pub async fn note_daily_posted(
        &self,
        server: ServerId,
        channel: ChannelId,
        day: Day,
    ) -> Result<()> {
        let note = "INSERT INTO daily_posts (channel_id, server_id, day) VALUES ($1, $2, $3)
                    ON CONFLICT (channel_id) DO UPDATE SET day = $3 WHERE daily_posts.day < $3";
        self.write(move |db| db.run(sql!(note, channel, server, day)).map(drop)).await
    }

    /// Changes a setting outside any step.
    pub async fn change_settings(&self, server: ServerId, change: SettingsChange) -> Result<()> {
        self.write(move |db| settings::change(db, server, &change)).await
    }
}
