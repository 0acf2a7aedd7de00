//! Answers what a step cannot know from its channel alone.

use std::sync::Arc;

use super::{
    Result, Store, assignments,
    damage::SqlTable,
    elsewhere,
    engine::{Db, sql},
    format::NO_SERVER,
    leaders,
    load::FINISHED_GAMES,
    results, rivalries, standing,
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

const ONE_GAME: &str =
    "SELECT * FROM games WHERE channel_id = $1 AND id = $2 AND outcome IS NOT NULL";
/// Each half reads one end of one index, however many games are stored.
const LATEST_OF_MEMBER: &str = "SELECT * FROM games WHERE channel_id = $1 AND id = (SELECT MAX(id) FROM (
        SELECT MAX(id) AS id FROM games WHERE first_member = $2 AND channel_id = $1 AND outcome IS NOT NULL
        UNION ALL
        SELECT MAX(id) FROM games WHERE second_member = $2 AND channel_id = $1 AND outcome IS NOT NULL
    ) AS latest)";
const PUBLIC_RESULTS: &str = "SELECT * FROM games
    WHERE channel_id = $1 AND ended_at IS NOT NULL AND private = 0
        AND purpose IN ('casual', 'friendly', 'rated', 'arena') AND outcome NOT LIKE 'void%'
    ORDER BY ended_at DESC LIMIT $2";
const RESULTS_LISTED: i64 = 5;

impl Store {
    pub async fn look_up(&self, place: Place, query: Query) -> Result<Fact> {
        self.read(move |db| look_up(db, place, query.clone())).await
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
            Fact::Finished(results::for_report(db, server, &scope, since)?)
        }
        Query::GamesElsewhere(members) => {
            Fact::GamesElsewhere(elsewhere::games(db, place.channel, &members)?)
        }
        Query::Rivalry { member, rival } => Fact::Rivalry(rivalries::find(db, member, rival)?),
        Query::Leaders { ranking, asker, today } => {
            Fact::Leaders(leaders::rank(db, server, ranking, asker, today)?.into())
        }
        Query::Assignment(id) => Fact::Assignment(assignments::find(db, place.channel, id)?),
    })
}

fn finished(db: &mut Db, channel: ChannelId, which: Which) -> Result<Vec<Arc<Finished>>> {
    let games = match which {
        Which::Game(id) => sql!(ONE_GAME, channel, id.0),
        Which::LatestOf(member) | Which::LatestOfOrAny(member) => {
            sql!(LATEST_OF_MEMBER, channel, member)
        }
        Which::RecentResults => sql!(PUBLIC_RESULTS, channel, RESULTS_LISTED),
    };
    let mut games = db.readable(&FINISHED_GAMES, games)?;
    if games.is_empty() && matches!(which, Which::LatestOfOrAny(_)) {
        games = db.readable(&FINISHED_GAMES, sql!(PUBLIC_RESULTS, channel, 1_i64))?;
    }
    Ok(games.into_iter().map(|(_, game)| game).collect())
}

fn daily(db: &mut Db, day: Day) -> Result<Option<Record>> {
    Ok(db.readable(&DAILIES, DAILIES.select(&[day.into()]))?.pop())
}
