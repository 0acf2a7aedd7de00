//! Answers what a step cannot know from its channel alone.

use std::sync::Arc;

use super::{
    Result, Store, arena_results, assignments,
    damage::SqlTable,
    elsewhere,
    engine::{Access, Db, Value, sql},
    erased::is_kept,
    format::NO_SERVER,
    leaders,
    load::finished_games,
    polls, results, rivalries, standing,
};
use crate::{
    chat::{Fact, Query, Which},
    ids::{ChannelId, Place},
    referee::Finished,
    rules::Record,
    time::Day,
};

pub(super) const DAILIES: SqlTable<Record> =
    SqlTable { name: "dailies", key: &["day"], read: |row| row.parse("record") };

const ONE_GAME: &str = "id = $2";
const PUBLIC_RESULTS: &str = "private = 0
    AND purpose IN ('casual', 'friendly', 'rated', 'arena') AND outcome NOT LIKE 'void%'
    ORDER BY ended_at DESC LIMIT $2";
/// As many as a menu holds.
const EARLIER_LISTED: u32 = 25;
const RESULTS_LISTED: i64 = 5;
/// Far more than a person solves, and far fewer than there are.
const MOST_RUSH_PUZZLES: u32 = 1_000;

impl Store {
    pub async fn look_up(&self, place: Place, query: Query) -> Result<Fact> {
        self.threads.call(access(&query), move |db| look_up(db, place, query.clone())).await
    }

    /// Returns the day's puzzle, which is this one unless another process was quicker.
    pub async fn propose_daily(&self, day: Day, puzzle: &Record) -> Result<Option<Record>> {
        let puzzle = puzzle.to_string();
        self.write(move |db| {
            db.move_if_damaged(&DAILIES, &[day.into()])?;
            let insert = "INSERT INTO dailies (day, record) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            db.run(sql!(insert, day, &*puzzle))?;
            daily(db, day)
        })
        .await
    }
}

/// Whatever has a row for each member of a server must not keep a move's reads waiting.
fn access(query: &Query) -> Access {
    match query {
        Query::Results { .. } | Query::Leaders { .. } | Query::Marks(_) => Access::LongRead,
        Query::Finished(_)
        | Query::Profile(_)
        | Query::Rivalry { .. }
        | Query::GamesElsewhere(_)
        | Query::Daily(_)
        | Query::DailyIfSet(_)
        | Query::DailyResult(..)
        | Query::Assignment(_)
        | Query::OpenTasks { .. }
        | Query::Ballot { .. }
        | Query::OpenPolls { .. }
        | Query::LatestArena => Access::Read,
    }
}

fn look_up(db: &mut Db, place: Place, query: Query) -> Result<Fact> {
    let server = place.server.unwrap_or(NO_SERVER);
    Ok(match query {
        Query::Finished(which) => Fact::Finished(finished(db, place.channel, which)?),
        Query::Profile(member) => Fact::Profile(standing::profile(db, server, member)?.into()),
        Query::Daily(day) | Query::DailyIfSet(day) => Fact::Daily(daily(db, day)?.map(Box::new)),
        Query::DailyResult(member, day) => {
            Fact::DailyResult(standing::daily_result(db, member, day)?)
        }
        Query::Results { scope, since } => {
            Fact::Classwork(results::for_report(db, server, &scope, since)?.into())
        }
        Query::GamesElsewhere(members) => {
            Fact::GamesElsewhere(elsewhere::games(db, place.channel, &members)?)
        }
        Query::Rivalry { member, rival } => Fact::Rivalry(rivalries::find(db, member, rival)?),
        Query::Leaders { ranking, asker, today } => {
            Fact::Leaders(leaders::rank(db, server, ranking, asker, today)?.into())
        }
        Query::LatestArena => Fact::LatestArena(arena_results::latest(db, place.channel)?),
        Query::Assignment(id) => Fact::Assignment(assignments::find(db, place, id)?),
        Query::Marks(id) => Fact::Marks(assignments::marks(db, place, id)?),
        Query::OpenTasks { member, now } => Fact::Marks(assignments::open(db, place, member, now)?),
        Query::Ballot { poll, member } => {
            Fact::Ballot(polls::ballot(db, place.channel, poll, member)?.map(Box::new))
        }
        Query::OpenPolls { member, now } => Fact::Polls(polls::open(db, place, member, now)?),
    })
}

pub(super) fn finished(
    db: &mut Db,
    channel: ChannelId,
    which: Which,
) -> Result<Vec<Arc<Finished>>> {
    let mut find = |condition: &str, value: Value| {
        let query = format!(
            "SELECT * FROM games WHERE channel_id = $1 AND {} AND {condition}",
            is_kept("$1")
        );
        finished_games(db, sql!(query, channel, value))
    };
    match which {
        Which::Game(id) => find(ONE_GAME, id.0.into()),
        Which::RecentResults => find(PUBLIC_RESULTS, RESULTS_LISTED.into()),
        Which::RushPuzzles { member, count } => {
            let latest = "first_member = $2 AND purpose = 'rush' ORDER BY ended_at DESC, id DESC";
            find(&format!("{latest} LIMIT {}", count.min(MOST_RUSH_PUZZLES)), member.into())
        }
        Which::EarlierOf(member) => {
            let mut own = find(
                &latest_of_member("purpose NOT IN ('lesson', 'rush')", EARLIER_LISTED),
                member.into(),
            )?;
            own.retain(|finished| finished.game.side_of(member).is_some());
            Ok(own)
        }
        Which::LatestOf(member) | Which::LatestOfOrAny(member) => {
            let mut own = find(&latest_of_member("TRUE", 1), member.into())?;
            own.retain(|finished| finished.game.side_of(member).is_some());
            match which {
                Which::LatestOfOrAny(_) if own.is_empty() => find(PUBLIC_RESULTS, 1_i64.into()),
                _ => Ok(own),
            }
        }
    }
}

/// Selects the last games of a member's to have ended. Each half reads one end of one index.
fn latest_of_member(condition: &str, most: u32) -> String {
    let latest = format!("ORDER BY ended_at DESC, id DESC LIMIT {most}");
    let half = |seat| {
        format!(
            "SELECT id, ended_at FROM (SELECT id, ended_at FROM games WHERE {seat}_member = $2
             AND channel_id = $1 AND ended_at > 0 AND {condition} {latest}) AS as_{seat}"
        )
    };
    let both = format!("{} UNION ALL {}", half("first"), half("second"));
    format!("id IN (SELECT id FROM ({both}) AS own {latest}) ORDER BY ended_at + 0 DESC, id DESC")
}

fn daily(db: &mut Db, day: Day) -> Result<Option<Record>> {
    Ok(db.readable(&DAILIES, DAILIES.select(&[day.into()]))?.pop())
}
