//! Answers what a step cannot know from its channel alone.

use std::sync::Arc;

use super::{
    Result, Store, arena_results, assignments, classes,
    damage::SqlTable,
    elsewhere,
    engine::{Access, Db, Value, sql},
    erased::is_kept,
    format::NO_SERVER,
    leaders,
    load::finished_games,
    marks, polls, results, rivalries, standing,
};
use crate::{
    chat::{Fact, Query, Which},
    ids::{ChannelId, MemberId, Place},
    referee::Finished,
    rules::Record,
    standing::Mark,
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
        Query::Results(_) | Query::Leaders { .. } | Query::Class | Query::Marks(_) => {
            Access::LongRead
        }
        Query::Finished(_)
        | Query::Profile(_)
        | Query::Rivalry { .. }
        | Query::GamesElsewhere(_)
        | Query::Daily(_)
        | Query::DailyIfSet(_)
        | Query::DailyResult(..)
        | Query::Role(_)
        | Query::Tasks
        | Query::Assignment(_)
        | Query::OwnMark(..)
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
        Query::Results(scope) => Fact::Classwork(results::for_report(db, server, &scope)?),
        Query::GamesElsewhere(members) => {
            Fact::GamesElsewhere(elsewhere::games(db, place.channel, &members)?)
        }
        Query::Rivalry { member, rival } => Fact::Rivalry(rivalries::find(db, member, rival)?),
        Query::Leaders { ranking, asker, today } => {
            Fact::Leaders(leaders::rank(db, server, ranking, asker, today)?.into())
        }
        Query::LatestArena => Fact::LatestArena(arena_results::latest(db, place.channel)?),
        Query::Class => Fact::Class(classes::class(db, place.home())?),
        Query::Role(member) => Fact::Role(classes::role(db, place.home(), member)?),
        Query::Tasks => Fact::Assignments(assignments::all(db, place)?),
        Query::Assignment(id) => {
            Fact::Assignments(Vec::from_iter(assignments::find(db, place, id)?))
        }
        Query::Marks(id) => {
            let pupils: Vec<_> = classes::class(db, place.home())?.pupils().collect();
            match assignments::find(db, place, id)? {
                Some(assignment) => {
                    Fact::Marks(Some(marks::of_class(db, assignment, &pupils)?.into()))
                }
                None => Fact::Marks(None),
            }
        }
        Query::OwnMark(id, member) => match assignments::find(db, place, id)? {
            Some(assignment) => Fact::Mark(marks::of_member(db, &assignment, member)?),
            None => Fact::Mark(Mark::default()),
        },
        Query::OpenTasks { member, now } => {
            Fact::Assignments(assignments::open(db, place, member, now)?)
        }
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
    let find = |db: &mut Db, condition: &str, value: Value| {
        let kept = is_kept("$1");
        let query = format!("SELECT * FROM games WHERE channel_id = $1 AND {kept} AND {condition}");
        finished_games(db, sql!(query, channel, value))
    };
    let latest_of = |db: &mut Db, member: MemberId, condition: &str, most: u32| {
        let mut own = finished_games(db, sql!(latest_of_member(condition, most), channel, member))?;
        own.retain(|finished| finished.game.side_of(member).is_some());
        Result::Ok(own)
    };
    match which {
        Which::Game(id) => find(db, ONE_GAME, id.0.into()),
        Which::RecentResults => find(db, PUBLIC_RESULTS, RESULTS_LISTED.into()),
        Which::RushPuzzles { member, count } => {
            let latest = "first_member = $2 AND purpose = 'rush' ORDER BY ended_at DESC, id DESC";
            find(db, &format!("{latest} LIMIT {}", count.min(MOST_RUSH_PUZZLES)), member.into())
        }
        Which::EarlierOf(member) => {
            latest_of(db, member, "purpose NOT IN ('lesson', 'rush')", EARLIER_LISTED)
        }
        Which::LatestOf(member) => latest_of(db, member, "TRUE", 1),
        Which::LatestOfOrAny(member) => {
            let own = latest_of(db, member, "TRUE", 1)?;
            if own.is_empty() { find(db, PUBLIC_RESULTS, 1_i64.into()) } else { Ok(own) }
        }
    }
}

/// Selects the last games of member `$2` to have ended in channel `$1`. Each half reads one end of
/// one index, and the `+ 0` keeps the planner from reading the whole channel in order.
pub(super) fn latest_of_member(condition: &str, most: u32) -> String {
    let kept = is_kept("$1");
    let latest = format!("ORDER BY ended_at DESC, id DESC LIMIT {most}");
    let half = |seat| {
        format!(
            "SELECT id, ended_at FROM (SELECT id, ended_at FROM games WHERE {seat}_member = $2
             AND channel_id = $1 AND {kept} AND {condition} {latest}) AS as_{seat}"
        )
    };
    let both = format!("{} UNION ALL {}", half("first"), half("second"));
    format!(
        "SELECT * FROM games WHERE channel_id = $1 AND id IN (SELECT id FROM ({both}) AS own {latest})
         ORDER BY ended_at + 0 DESC, id DESC"
    )
}

fn daily(db: &mut Db, day: Day) -> Result<Option<Record>> {
    Ok(db.readable(&DAILIES, DAILIES.select(&[day.into()]))?.pop())
}
