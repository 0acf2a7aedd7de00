//! Answers what a step cannot know from its channel alone.

use std::sync::Arc;

use super::{
    Result, Store, arena_results, assignments, classes, daily, elsewhere,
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
    standing::Mark,
};

const ONE_GAME: &str = "id = $2";
const PUBLIC_RESULTS: &str = "private = 0
    AND purpose IN ('casual', 'friendly', 'rated', 'arena') AND outcome NOT LIKE 'void%'
    ORDER BY ended_at DESC LIMIT $2";
/// As many as a menu holds.
const EARLIER_LISTED: u32 = 25;
const RESULTS_LISTED: i64 = 5;
/// Far more than a person solves, and far fewer than there are.
const MOST_PUZZLES: u32 = 1_000;

impl Store {
    pub async fn look_up(&self, place: Place, query: Query) -> Result<Fact> {
        self.threads.call(access(&query), move |db| look_up(db, place, query.clone())).await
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
        | Query::Ladder(_)
        | Query::LadderIfSet(_)
        | Query::Climb(..)
        | Query::WeeksWon(..)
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
        Query::Ladder(day) | Query::LadderIfSet(day) => Fact::Ladder(daily::ladder(db, day)?),
        Query::Climb(member, day) => Fact::Climb(daily::climb(db, member, day)?),
        Query::WeeksWon(member, today) => {
            Fact::WeeksWon(daily::weeks_won(db, server, member, today.week())?)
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
        Which::Puzzles { member, count } => {
            let latest = "first_member = $2 AND purpose IN ('puzzle', 'rush') ORDER BY ended_at DESC, id DESC";
            find(db, &format!("{latest} LIMIT {}", count.min(MOST_PUZZLES)), member.into())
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
