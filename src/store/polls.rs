//! The questions that have been put to a class, and its votes.

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, Row, sql},
    shards::{IN_SHARDS, in_shards},
};
use crate::{
    ids::{ChannelId, EventId, MemberId, Place},
    referee::{Ballot, Poll, PollId, Vote},
    settings::Shards,
    time::Timestamp,
};

pub(super) const POLLS: SqlTable<Poll> =
    SqlTable { name: "polls", key: &["channel_id", "id"], read: poll };
const CLOSED_POLLS: SqlTable<ClosedPoll> =
    SqlTable { name: POLLS.name, key: POLLS.key, read: closed_poll };
pub(super) const VOTES: SqlTable<Vote> = SqlTable {
    name: "votes",
    key: &["channel_id", "poll_id", "member_id"],
    read: |row| row.parse("vote"),
};

/// A poll whose post may not yet show that it has closed.
pub(crate) struct ClosedPoll {
    pub place: Place,
    pub poll: Poll,
    pub voters: u32,
    pub post: EventId,
}

impl Store {
    pub async fn closed_polls(&self, shards: Shards, now: Timestamp) -> Result<Vec<ClosedPoll>> {
        let find = move |db: &mut Db| {
            let closed = format!(
                "SELECT polls.*, server_id, parent_id,
                     (SELECT COUNT(*) FROM votes WHERE channel_id = polls.channel_id AND poll_id = polls.id) AS voters
                 FROM polls JOIN channels ON channels.id = channel_id
                 WHERE {IN_SHARDS} AND message_id IS NOT NULL AND closes_at <= $4"
            );
            let mut closed = in_shards(closed, shards);
            closed.values.push(now.into());
            db.readable(&CLOSED_POLLS, closed)
        };
        self.threads.call(Access::LongRead, find).await
    }

    pub async fn note_post_of(
        &self,
        channel: ChannelId,
        poll: PollId,
        post: EventId,
    ) -> Result<()> {
        self.write(move |db| note_post(db, channel, poll, Some(post))).await
    }

    pub async fn note_shown_as_closed(&self, channel: ChannelId, poll: PollId) -> Result<()> {
        let note = "UPDATE polls SET message_id = NULL WHERE channel_id = $1 AND id = $2";
        self.write(move |db| db.run(sql!(note, channel, poll.0)).map(drop)).await
    }
}

pub(super) fn note_post(
    db: &mut Db,
    channel: ChannelId,
    poll: PollId,
    post: Option<EventId>,
) -> Result<()> {
    let note =
        "UPDATE polls SET message_id = $3 WHERE channel_id = $1 AND id = $2 AND message_id IS NULL";
    db.run(sql!(note, channel, poll.0, post.map(|post| post.0))).map(drop)
}

pub(super) fn put(db: &mut Db, place: Place, poll: &Poll) -> Result<()> {
    let Poll { channel, id, record, at, closes, is_revealed } = poll;
    let put = "INSERT INTO polls (channel_id, id, home_id, record, at_number, closes_at, revealed)
               VALUES ($1, $2, $3, $4, $5, $6, $7)
               ON CONFLICT (channel_id, id) DO UPDATE SET closes_at = $6, revealed = $7";
    db.run(sql!(put, *channel, id.0, place.home(), record.to_string(), *at, *closes, *is_revealed))
        .map(drop)
}

pub(super) fn vote(
    db: &mut Db,
    channel: ChannelId,
    poll: PollId,
    member: MemberId,
    vote: Vote,
) -> Result<()> {
    let put = "INSERT INTO votes (channel_id, poll_id, member_id, vote) VALUES ($1, $2, $3, $4)
               ON CONFLICT (channel_id, poll_id, member_id) DO UPDATE SET vote = $4";
    db.run(sql!(put, channel, poll.0, member, vote.to_string())).map(drop)
}

pub(super) fn ballot(
    db: &mut Db,
    channel: ChannelId,
    id: PollId,
    member: MemberId,
) -> Result<Option<Ballot>> {
    let Some(poll) = db.readable(&POLLS, POLLS.select(&[channel.into(), id.0.into()]))?.pop()
    else {
        return Ok(None);
    };
    let count = "SELECT vote, COUNT(*) AS voters, COUNT(CASE WHEN member_id = $3 THEN 1 END) AS own
                 FROM votes WHERE channel_id = $1 AND poll_id = $2 GROUP BY vote";
    let mut ballot = Ballot { poll, counts: Default::default(), own: None };
    db.each(sql!(count, channel, id.0, member), |row| {
        // `nimbot doctor` lists a vote that cannot be read.
        if let Ok(vote) = row.parse("vote") {
            ballot.counts.insert(vote, row.get("voters")?);
            if row.get("own")? {
                ballot.own = Some(vote);
            }
        }
        Ok(())
    })?;
    Ok(Some(ballot))
}

pub(super) fn open(
    db: &mut Db,
    place: Place,
    member: MemberId,
    now: Timestamp,
) -> Result<Vec<Poll>> {
    let open = "SELECT * FROM polls WHERE closes_at > $1 AND revealed = 0 AND (home_id = $2 OR EXISTS
                (SELECT 1 FROM votes WHERE channel_id = polls.channel_id AND poll_id = polls.id AND member_id = $3))";
    db.readable(&POLLS, sql!(open, now, place.home(), member))
}

fn closed_poll(row: &Row) -> Result<ClosedPoll> {
    let poll = poll(row)?;
    let place = Place {
        channel: poll.channel,
        server: row.get("server_id")?,
        parent: row.get("parent_id")?,
    };
    Ok(ClosedPoll {
        place,
        poll,
        voters: row.get("voters")?,
        post: EventId(row.get("message_id")?),
    })
}

fn poll(row: &Row) -> Result<Poll> {
    Ok(Poll {
        channel: row.get("channel_id")?,
        id: PollId(row.get("id")?),
        record: row.parse("record")?,
        at: row.get("at_number")?,
        closes: row.get("closes_at")?,
        is_revealed: row.get("revealed")?,
    })
}
