//! Everything that deletes: for a member who asks, for a place that is gone, and with age.

use std::time::Duration;

use super::{
    Result, Store,
    engine::{Access, Db, Value, sql},
    format::NO_SERVER,
    servers::{IN_SHARDS, in_shards},
    settings,
};
use crate::{
    ids::{ChannelId, MemberId, Place, ServerId},
    settings::{SettingsChange, Shards},
    time::{DAY, Timestamp},
};

/// Few enough that a move never waits long behind them.
const PRUNED_AT_ONCE: i64 = 100;

const ASSIGNMENTS_LAST: Duration = Duration::from_hours(365 * 24);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gone {
    /// A channel takes its threads with it.
    Channel(Place),
    Server(ServerId),
}

impl Store {
    /// Returns the channels that were stored. Members' own totals belong to no place, and stay.
    pub async fn clear(&self, gone: Gone) -> Result<Vec<ChannelId>> {
        // Most deleted channels never saw the bot, and need not hold up any writer.
        if let Gone::Channel(Place { channel, server, .. }) = gone {
            let any = "SELECT 1 FROM channels WHERE server_id = $1 AND (id = $2 OR parent_id = $2)
                       UNION SELECT 1 FROM settings WHERE server_id = $1 AND channel_id = $2";
            let server = server.unwrap_or(NO_SERVER);
            if self.read(move |db| db.number(sql!(any, server, channel))).await? == 0 {
                return Ok(Vec::new());
            }
        }
        let clear = move |db: &mut Db| match gone {
            Gone::Channel(place) => channel(db, place),
            Gone::Server(id) => server(db, id),
        };
        self.threads.call(Access::LongWrite, clear).await
    }

    /// Deletes games that ended before a time, then old puzzles, assignments and channels that hold nothing.
    pub async fn prune(&self, ended_before: Timestamp, now: Timestamp) -> Result<u64> {
        let games = "DELETE FROM games WHERE (channel_id, id) IN
                         (SELECT channel_id, id FROM games WHERE ended_at < $1 LIMIT $2)";
        let mut pruned = 0;
        while let count @ 1.. =
            self.write(move |db| db.run(sql!(games, ended_before, PRUNED_AT_ONCE))).await?
        {
            pruned += count;
        }
        let yesterday = now - DAY;
        // A revision is never behind the time of its step.
        let channels = "DELETE FROM channels WHERE revision BETWEEN 1 AND $1 - 1
                            AND NOT EXISTS (SELECT 1 FROM games WHERE channel_id = channels.id)
                            AND NOT EXISTS (SELECT 1 FROM offers WHERE channel_id = channels.id)
                            AND NOT EXISTS (SELECT 1 FROM arenas WHERE channel_id = channels.id)
                            AND NOT EXISTS (SELECT 1 FROM assignments WHERE channel_id = channels.id)";
        let the_rest = move |db: &mut Db| {
            db.run(sql!("DELETE FROM dailies WHERE day < $1", yesterday.day()))?;
            db.run(sql!("DELETE FROM daily_attempts WHERE day < $1", yesterday.day()))?;
            db.run(sql!("DELETE FROM assignments WHERE id < $1", now - ASSIGNMENTS_LAST))?;
            db.run(sql!(channels, yesterday))
        };
        self.threads.call(Access::LongWrite, the_rest).await.map(|_| pruned)
    }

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

fn channel(db: &mut Db, place: Place) -> Result<Vec<ChannelId>> {
    let server = place.server.unwrap_or(NO_SERVER);
    settings::change(db, server, &SettingsChange::reset_of(place.channel))?;
    let delete =
        "DELETE FROM channels WHERE server_id = $1 AND (id = $2 OR parent_id = $2) RETURNING id";
    let channels: Vec<ChannelId> = db.column(sql!(delete, server, place.channel))?;
    for channel in &channels {
        db.run(sql!("DELETE FROM damaged_rows WHERE channel_id = $1", *channel))?;
    }
    Ok(channels)
}

fn server(db: &mut Db, server: ServerId) -> Result<Vec<ChannelId>> {
    for table in ["settings", "ratings", "server_members", "missing_servers", "damaged_rows"] {
        db.run(sql!(format!("DELETE FROM {table} WHERE server_id = $1"), server))?;
    }
    db.column(sql!("DELETE FROM channels WHERE server_id = $1 RETURNING id", server))
}

/// Makes every process load the channels that meet a condition again, so that none can write back
/// what it has in memory. Returns them.
pub(super) fn outdate(db: &mut Db, condition: &str, value: Value) -> Result<Vec<ChannelId>> {
    let announce = format!(
        "INSERT INTO outdated_channels SELECT id, server_id FROM channels WHERE {condition} ON CONFLICT DO NOTHING"
    );
    db.run(sql!(announce, value.clone()))?;
    db.column(sql!(
        format!("UPDATE channels SET revision = revision + 1 WHERE {condition} RETURNING id"),
        value
    ))
}

/// Returns the channels that knew the member.
pub(super) fn member(db: &mut Db, member: MemberId) -> Result<Vec<ChannelId>> {
    let theirs = "id IN (SELECT channel_id FROM games WHERE first_member = $1 OR second_member = $1
                         UNION SELECT channel_id FROM offers WHERE from_member = $1 OR to_member = $1
                         UNION SELECT channel_id FROM arenas WHERE member_id = $1
                         UNION SELECT channel_id FROM entrants WHERE member_id = $1 OR last_opponent = $1)";
    let channels = outdate(db, theirs, member.into())?;
    for erase in [
        // A game stays only for the sake of an opponent.
        "DELETE FROM games WHERE (first_member = $1 AND second_member IS NULL)
                              OR (second_member = $1 AND first_member IS NULL)",
        "UPDATE games SET first_member = NULL WHERE first_member = $1",
        "UPDATE games SET second_member = NULL WHERE second_member = $1",
        "DELETE FROM offers WHERE from_member = $1 OR to_member = $1",
        "UPDATE arenas SET member_id = NULL WHERE member_id = $1",
        "UPDATE entrants SET last_opponent = NULL WHERE last_opponent = $1",
        "DELETE FROM entrants WHERE member_id = $1",
        "DELETE FROM rivalries WHERE member_id = $1 OR rival_id = $1",
        "DELETE FROM server_members WHERE member_id = $1",
        "DELETE FROM totals WHERE member_id = $1",
        "DELETE FROM ratings WHERE member_id = $1",
        "DELETE FROM lessons WHERE member_id = $1",
        "DELETE FROM daily_attempts WHERE member_id = $1",
        "DELETE FROM damaged_rows WHERE member_id = $1",
        "DELETE FROM members WHERE id = $1",
    ] {
        db.run(sql!(erase, member))?;
    }
    // A damaged rivalry or entrant names a second member.
    let naming =
        "DELETE FROM damaged_rows WHERE source IN ('rivalries', 'entrants') AND contents LIKE $1";
    db.run(sql!(naming, format!("% {},%", member.0)))?;
    Ok(channels)
}
