//! Erases a member who asks, or a place that is gone.
//!
//! One short transaction deletes everything but the finished games, of which there may be a million,
//! and marks those as erased. Readers then pass over them, while batches delete them.

use std::collections::BTreeSet;

use super::{
    Result, Store,
    engine::{Access, Db, Sql, Value, sql},
    format::NO_SERVER,
    outdated,
    tables::{self, Owner},
};
use crate::ids::{ChannelId, MemberId, Place, ServerId};

/// Few enough rows that a move never waits long behind them.
pub(super) const BATCH: u32 = 25;
const SEATS: [(&str, &str); 2] =
    [("first_member", "second_member"), ("second_member", "first_member")];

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
                       UNION SELECT 1 FROM settings WHERE server_id = $1 AND channel_id = $2
                       UNION SELECT 1 FROM class_members WHERE channel_id = $2";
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

    /// Deletes the games that are marked as erased, a batch at a time.
    pub async fn finish_erasures(&self) -> Result<()> {
        let member = "SELECT member_id FROM erased_members LIMIT 1";
        let channel = "SELECT id FROM channels WHERE erased_until IS NOT NULL LIMIT 1";
        loop {
            // A member has asked, and so does not wait behind a whole server.
            if let Some(member) = self.read(move |db| db.column(sql!(member))).await?.pop() {
                self.write_batch(Access::WriteAlone, move |db| purge_member(db, member)).await?;
            } else if let Some(channel) = self.read(move |db| db.column(sql!(channel))).await?.pop()
            {
                self.write_batch(Access::Write, move |db| purge_channel(db, channel)).await?;
            } else {
                return Ok(());
            }
        }
    }
}

fn channel(db: &mut Db, place: Place) -> Result<Vec<ChannelId>> {
    let server = place.server.unwrap_or(NO_SERVER);
    for table in tables::owned_by(Owner::LooseChannel) {
        db.run(sql!(format!("DELETE FROM {table} WHERE channel_id = $1"), place.channel))?;
    }
    let values = [server.into(), place.channel.into()];
    classes(db, "server_id = $1 AND COALESCE(parent_id, id) = $2", &values)?;
    channels(db, "server_id = $1 AND (id = $2 OR parent_id = $2)", &values)
}

fn server(db: &mut Db, server: ServerId) -> Result<Vec<ChannelId>> {
    for table in tables::owned_by(Owner::Server) {
        db.run(sql!(format!("DELETE FROM {table} WHERE server_id = $1"), server))?;
    }
    classes(db, "server_id = $1", &[server.into()])?;
    channels(db, "server_id = $1", &[server.into()])
}

fn classes(db: &mut Db, condition: &str, values: &[Value]) -> Result<()> {
    for table in tables::owned_by(Owner::Class) {
        let delete = format!(
            "DELETE FROM {table} WHERE channel_id IN (SELECT id FROM channels WHERE {condition})"
        );
        db.run(Sql { text: delete.into(), values: values.to_vec() })?;
    }
    Ok(())
}

fn channels(db: &mut Db, condition: &str, values: &[Value]) -> Result<Vec<ChannelId>> {
    let statement = |text: String| Sql { text: text.into(), values: values.to_vec() };
    let in_them = format!("channel_id IN (SELECT id FROM channels WHERE {condition})");
    for table in tables::owned_by(Owner::Channel).chain(tables::owned_by(Owner::LooseChannel)) {
        db.run(statement(format!("DELETE FROM {table} WHERE {in_them}")))?;
    }
    db.run(statement(format!("DELETE FROM games WHERE {in_them} AND ended_at IS NULL")))?;
    db.column(statement(format!(
        "UPDATE channels SET revision = revision + 1, seen = '[]',
             erased_until = COALESCE((SELECT MAX(ended_at) FROM games WHERE channel_id = channels.id), 0)
         WHERE {condition} RETURNING id"
    )))
}

/// The channel's own row goes last, unless the bot is back and has been used there.
fn purge_channel(db: &mut Db, channel: ChannelId) -> Result<()> {
    // This locks the channel, which keeps out its steps and another process's batch.
    let lock = "UPDATE channels SET seen = seen WHERE id = $1 RETURNING erased_until";
    let until = db.column::<Value>(sql!(lock, channel))?.pop().unwrap_or(Value::Null);
    let batch = "DELETE FROM games WHERE channel_id = $1 AND id IN
                 (SELECT id FROM games WHERE channel_id = $1 AND ended_at <= $2 LIMIT $3)";
    if db.run(sql!(batch, channel, until, BATCH))? < BATCH.into() {
        db.run(sql!("UPDATE channels SET erased_until = NULL WHERE id = $1", channel))?;
        let unused = format!(
            "DELETE FROM channels WHERE id = $1 AND seen = '[]' AND {}",
            tables::channel_is_empty()
        );
        db.run(sql!(unused, channel))?;
    }
    Ok(())
}

/// Returns the channels that knew the member.
pub(super) fn member(db: &mut Db, member: MemberId) -> Result<Vec<ChannelId>> {
    let channels = channels_that_know(db, member)?;
    channels.iter().try_for_each(|channel| outdated::mark(db, *channel))?;
    for erase in [
        // A game stays only for the sake of an opponent.
        "DELETE FROM games WHERE first_member = $1 AND ended_at IS NULL AND second_member IS NULL",
        "DELETE FROM games WHERE second_member = $1 AND ended_at IS NULL AND first_member IS NULL",
        "UPDATE games SET first_member = NULL WHERE first_member = $1 AND ended_at IS NULL",
        "UPDATE games SET second_member = NULL WHERE second_member = $1 AND ended_at IS NULL",
        "INSERT INTO erased_members VALUES ($1, COALESCE((SELECT MAX(ended_at) FROM games), 0))
         ON CONFLICT (member_id) DO UPDATE SET erased_until = excluded.erased_until",
        // The lines below the member's move up. One may then be posted twice, but none is left out.
        "UPDATE owed_results SET posted_lines = posted_lines - 1 WHERE posted_lines > 0
         AND (channel_id, id) IN (SELECT channel_id, arena_id FROM standings WHERE member_id = $1)",
    ] {
        db.run(sql!(erase, member))?;
    }
    for table in tables::all() {
        let name = table.name();
        for owner in table.owners {
            let erase = match owner {
                Owner::Member(column) => format!("DELETE FROM {name} WHERE {column} = $1"),
                Owner::Mention(column) => {
                    format!("UPDATE {name} SET {column} = NULL WHERE {column} = $1")
                }
                _ => continue,
            };
            db.run(sql!(erase, member))?;
        }
    }
    // A damaged rivalry or entrant names a second member.
    let naming =
        "DELETE FROM damaged_rows WHERE source IN ('rivalries', 'entrants') AND contents LIKE $1";
    db.run(sql!(naming, format!("% {},%", member.0)))?;
    purge_member(db, member)?;
    Ok(channels.into_iter().collect())
}

/// It steps through the index a channel at a time, and so never reads all of the member's games.
fn channels_that_know(db: &mut Db, member: MemberId) -> Result<BTreeSet<ChannelId>> {
    let mut found = BTreeSet::new();
    let is_in_channel = |owner: &Owner| matches!(owner, Owner::Channel | Owner::Row(_));
    for table in tables::all().filter(|table| table.owners.iter().any(is_in_channel)) {
        for column in table.owners.iter().filter_map(|owner| owner.member_column()) {
            let naming =
                format!("SELECT DISTINCT channel_id FROM {} WHERE {column} = $1", table.name());
            found.extend(db.column::<ChannelId>(sql!(naming, member))?);
        }
    }
    for (seat, _) in SEATS {
        let next =
            format!("SELECT MIN(channel_id) FROM games WHERE {seat} = $1 AND channel_id > $2");
        let mut last = ChannelId(0);
        while let Some(Some(channel)) = db.column(sql!(next.clone(), member, last))?.pop() {
            found.insert(channel);
            last = channel;
        }
    }
    Ok(found)
}

fn purge_member(db: &mut Db, member: MemberId) -> Result<()> {
    let mut is_done = true;
    for (seat, other) in SEATS {
        // The `+ 0` keeps the planner to the member's index.
        let batch = format!(
            "SELECT channel_id, id, {other} FROM games WHERE {seat} = $1
             AND ended_at + 0 <= (SELECT erased_until FROM erased_members WHERE member_id = $1) LIMIT $2"
        );
        let games = db.all(sql!(batch, member, BATCH), |row| Ok(row.values.clone()))?;
        is_done &= games.len() < BATCH as usize;
        for mut key in games {
            let verb = match key.pop() {
                Some(Value::Null) => "DELETE FROM games".to_owned(),
                _ => format!("UPDATE games SET {seat} = NULL"),
            };
            db.run(Sql {
                text: format!("{verb} WHERE channel_id = $1 AND id = $2").into(),
                values: key,
            })?;
        }
    }
    if is_done {
        db.run(sql!("DELETE FROM erased_members WHERE member_id = $1", member))?;
    }
    Ok(())
}
