//! Channels that have been changed in the store by anything but a step of their own.

use super::{
    Result, Store,
    engine::{Access, Db, sql},
    shards::{IN_SHARDS, in_shards},
};
use crate::{ids::ChannelId, settings::Shards};

impl Store {
    /// The channels of these shards that another channel's step, in any process, has changed since the last call.
    pub async fn take_outdated_channels(&self, shards: Shards) -> Result<Vec<ChannelId>> {
        let find = move || format!("SELECT channel_id FROM outdated_channels WHERE {IN_SHARDS}");
        if self.read(move |db| db.column::<ChannelId>(in_shards(find(), shards))).await?.is_empty()
        {
            return Ok(Vec::new());
        }
        let take = move |db: &mut Db| {
            let delete =
                format!("DELETE FROM outdated_channels WHERE {IN_SHARDS} RETURNING channel_id");
            db.column(in_shards(delete, shards))
        };
        self.threads.call(Access::WriteAlone, take).await
    }
}

/// Makes every process load a channel again, so that none can write back what it has in memory.
pub(super) fn mark(db: &mut Db, channel: ChannelId) -> Result<()> {
    db.run(sql!("UPDATE channels SET revision = revision + 1 WHERE id = $1", channel))?;
    let announce = "INSERT INTO outdated_channels SELECT id, server_id FROM channels WHERE id = $1 ON CONFLICT DO NOTHING";
    db.run(sql!(announce, channel)).map(drop)
}
