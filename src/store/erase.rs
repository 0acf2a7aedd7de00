//! Everything that deletes: for a member who asks, for a place that is gone, and with age.

use sqlx::{AnyConnection, Connection, query, query_scalar};

use super::{Store, columns::NO_SERVER, settings};
use crate::{
    ids::{ChannelId, MemberId, Place, ServerId},
    settings::SettingsChange,
    time::{DAY, Timestamp},
};

/// Few enough that a move never waits long behind them.
const PRUNED_AT_ONCE: i64 = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gone {
    /// A channel takes its threads with it.
    Channel(Place),
    Server(ServerId),
}

impl Store {
    /// Returns the channels that were stored. Members' own totals belong to no place, and stay.
    pub async fn clear(&self, gone: Gone) -> sqlx::Result<Vec<ChannelId>> {
        let mut db = self.db().await?;
        let mut db = db.begin().await?;
        let channels = match gone {
            Gone::Channel(place) => {
                let server = place.server.unwrap_or(NO_SERVER);
                settings::change(&mut db, server, &SettingsChange::reset_of(place.channel)).await?;
                query_scalar("DELETE FROM channels WHERE server_id = $1 AND (id = $2 OR parent_id = $2) RETURNING id")
                    .bind(server)
                    .bind(place.channel)
            }
            Gone::Server(server) => {
                for sql in [
                    "DELETE FROM settings WHERE server_id = $1",
                    "DELETE FROM ratings WHERE server_id = $1",
                ] {
                    query(sql).bind(server).execute(&mut *db).await?;
                }
                query_scalar("DELETE FROM channels WHERE server_id = $1 RETURNING id").bind(server)
            }
        };
        let channels = channels.fetch_all(&mut *db).await?;
        db.commit().await?;
        Ok(channels)
    }

    /// Deletes games that ended before a time, then old puzzles and channels that hold nothing.
    pub async fn prune(&self, ended_before: Timestamp, now: Timestamp) -> sqlx::Result<u64> {
        let games = "DELETE FROM games WHERE (channel_id, id) IN
                         (SELECT channel_id, id FROM games WHERE ended_at < $1 LIMIT $2)";
        let mut pruned = 0;
        loop {
            let batch = query(games)
                .bind(ended_before.0)
                .bind(PRUNED_AT_ONCE)
                .execute(&mut *self.db().await?)
                .await?;
            match batch.rows_affected() {
                0 => break,
                count => pruned += count,
            }
        }
        let yesterday = now - DAY;
        query("DELETE FROM dailies WHERE day < $1")
            .bind(yesterday.day().0)
            .execute(&mut *self.db().await?)
            .await?;
        // A revision is never behind the time of its step.
        query(
            "DELETE FROM channels WHERE revision < $1
                 AND NOT EXISTS (SELECT 1 FROM games WHERE channel_id = channels.id)
                 AND NOT EXISTS (SELECT 1 FROM offers WHERE channel_id = channels.id)",
        )
        .bind(yesterday.0)
        .execute(&mut *self.db().await?)
        .await?;
        Ok(pruned)
    }
}

/// Returns the channels that knew the member.
pub(super) async fn member(
    db: &mut AnyConnection,
    member: MemberId,
) -> sqlx::Result<Vec<ChannelId>> {
    // This comes first, so that no process can write the member back from its memory.
    let outdate = "UPDATE channels SET revision = revision + 1 WHERE id IN (
                       SELECT channel_id FROM games WHERE first_member = $1 OR second_member = $1
                       UNION SELECT channel_id FROM offers WHERE from_member = $1 OR to_member = $1
                   ) RETURNING id";
    let channels = query_scalar(outdate).bind(member).fetch_all(&mut *db).await?;
    for sql in [
        // A game stays only for the sake of an opponent.
        "DELETE FROM games WHERE (first_member = $1 AND second_member IS NULL)
                              OR (second_member = $1 AND first_member IS NULL)",
        "UPDATE games SET first_member = NULL WHERE first_member = $1",
        "UPDATE games SET second_member = NULL WHERE second_member = $1",
        "DELETE FROM offers WHERE from_member = $1 OR to_member = $1",
        "DELETE FROM totals WHERE member_id = $1",
        "DELETE FROM ratings WHERE member_id = $1",
        "DELETE FROM lessons WHERE member_id = $1",
        "DELETE FROM members WHERE id = $1",
    ] {
        query(sql).bind(member).execute(&mut *db).await?;
    }
    Ok(channels)
}
