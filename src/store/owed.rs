//! Results that are stored, and have yet to arrive in their channel.

use super::{
    Result, Store, arena_results,
    damage::SqlTable,
    engine::{Access, Db, Row, sql},
    facts,
    load::CHANNELS,
    shards::{IN_SHARDS, in_shards},
};
use crate::{
    chat::{Event, Which},
    ids::{ChannelId, EventId, Place},
    referee::Serial,
    settings::Shards,
    time::Timestamp,
};

/// At Discord's 50 requests a second, more would hold up those who are playing now.
const MOST_AT_ONCE: u32 = 200;

pub(super) const OWED_RESULTS: SqlTable<Debt> =
    SqlTable { name: "owed_results", key: &["channel_id", "id"], read: debt };

pub(super) struct Debt {
    channel: ChannelId,
    id: Serial,
    posted_lines: usize,
    message: Option<EventId>,
}

#[derive(Debug)]
pub(crate) struct OwedResult {
    pub place: Place,
    pub id: Serial,
    pub result: Event,
    /// The message that a tap has turned into the result, unless the bot stopped first.
    pub message: Option<EventId>,
}

impl Store {
    /// What is still to be posted of the results up to a time, oldest first.
    pub async fn owed_results(
        &self,
        shards: Shards,
        ended_by: Timestamp,
    ) -> Result<Vec<OwedResult>> {
        let find = move |db: &mut Db| {
            let owed = format!(
                "SELECT owed_results.* FROM owed_results JOIN channels ON channels.id = channel_id
                 WHERE {IN_SHARDS} AND ended_at <= $4 ORDER BY ended_at LIMIT {MOST_AT_ONCE}"
            );
            let mut owed = in_shards(owed, shards);
            owed.values.push(ended_by.into());
            let mut results = Vec::new();
            for Debt { channel, id, posted_lines, message } in db.readable(&OWED_RESULTS, owed)? {
                if let Some(stored) =
                    db.readable(&CHANNELS, CHANNELS.select(&[channel.into()]))?.pop()
                    && let Some(result) = result(db, channel, id, posted_lines)?
                {
                    results.push(OwedResult { place: stored.place, id, result, message });
                }
            }
            Ok(results)
        };
        self.threads.call(Access::LongRead, find).await
    }

    /// Notes that a result has arrived up to a line of its standings or, with none given, is owed no longer.
    pub async fn note_posted(
        &self,
        channel: ChannelId,
        id: Serial,
        lines: Option<usize>,
    ) -> Result<()> {
        let note = move |db: &mut Db| match lines {
            Some(lines) => {
                let advance =
                    "UPDATE owed_results SET posted_lines = $3 WHERE channel_id = $1 AND id = $2";
                db.run(sql!(advance, channel, id.0, lines))
            }
            None => db.run(sql!(
                "DELETE FROM owed_results WHERE channel_id = $1 AND id = $2",
                channel,
                id.0
            )),
        };
        self.write(note).await.map(drop)
    }
}

pub(super) fn add(db: &mut Db, channel: ChannelId, id: Serial, ended_at: Timestamp) -> Result<()> {
    let add =
        "INSERT INTO owed_results (channel_id, id, ended_at, posted_lines) VALUES ($1, $2, $3, 0)";
    db.run(sql!(add, channel, id.0, ended_at)).map(drop)
}

pub(super) fn note_message(
    db: &mut Db,
    channel: ChannelId,
    id: Serial,
    message: EventId,
) -> Result<()> {
    let note = "UPDATE owed_results SET message_id = $3 WHERE channel_id = $1 AND id = $2";
    db.run(sql!(note, channel, id.0, message.0)).map(drop)
}

fn debt(row: &Row) -> Result<Debt> {
    Ok(Debt {
        channel: row.get("channel_id")?,
        id: Serial(row.get("id")?),
        posted_lines: row.get("posted_lines")?,
        message: row.get::<Option<u64>>("message_id")?.map(EventId),
    })
}

/// `None` if the result has been erased meanwhile.
fn result(db: &mut Db, channel: ChannelId, id: Serial, from: usize) -> Result<Option<Event>> {
    Ok(match arena_results::find(db, channel, id.into())? {
        Some(result) => Some(Event::ArenaEnded { result, from }),
        None => facts::finished(db, channel, Which::Game(id.into()))?.pop().map(Event::ended),
    })
}
