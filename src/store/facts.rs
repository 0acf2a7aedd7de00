//! Answers what a step cannot know from its channel alone.

use std::sync::Arc;

use sqlx::{query, query_scalar};

use super::{
    Store,
    columns::{self, NO_SERVER, parse},
    format::{self, select_games},
    patiently, standing,
};
use crate::{
    chat::{Fact, Query, Which},
    ids::Place,
    referee::Finished,
    rules::Record,
    time::Day,
};

/// Each half reads one end of one index, however many games are stored.
const LATEST_OF_MEMBER: &str = select_games!(
    "WHERE channel_id = $1 AND id = (SELECT MAX(id) FROM (
         SELECT MAX(id) AS id FROM games WHERE first_member = $2 AND channel_id = $1 AND outcome IS NOT NULL
         UNION ALL
         SELECT MAX(id) FROM games WHERE second_member = $2 AND channel_id = $1 AND outcome IS NOT NULL
     ) AS latest)"
);
const PUBLIC_RESULTS: &str = select_games!(
    "WHERE channel_id = $1 AND ended_at IS NOT NULL AND private = 0
         AND purpose IN ('casual', 'friendly', 'rated') AND outcome NOT LIKE 'void%'
     ORDER BY ended_at DESC LIMIT $2"
);
const RESULTS_LISTED: i64 = 5;

impl Store {
    pub async fn look_up(&self, place: Place, question: Query) -> sqlx::Result<Fact> {
        let server = place.server.unwrap_or(NO_SERVER);
        patiently(async {
            Ok(match question {
                Query::Finished(which) => Fact::Finished(self.which(place, which).await?),
                Query::Profile(member) => Fact::Profile(
                    standing::profile(&mut *self.db().await?, server, member).await?.into(),
                ),
                Query::Daily(day) => Fact::Daily(self.daily(day).await?.map(Box::new)),
                Query::Leaders => {
                    Fact::Leaders(standing::leaders(&mut *self.db().await?, server).await?)
                }
            })
        })
        .await
    }

    async fn which(&self, place: Place, which: Which) -> sqlx::Result<Vec<Arc<Finished>>> {
        let here = |sql: &'static str| query(sql).bind(place.channel);
        match which {
            Which::Game(id) => {
                let sql =
                    select_games!("WHERE channel_id = $1 AND id = $2 AND outcome IS NOT NULL");
                self.finished(here(sql).bind(id.0)).await
            }
            Which::LatestOf(member) | Which::LatestOfOrAny(member) => {
                let own = self.finished(here(LATEST_OF_MEMBER).bind(member)).await?;
                if own.is_empty() && matches!(which, Which::LatestOfOrAny(_)) {
                    return self.finished(here(PUBLIC_RESULTS).bind(1_i64)).await;
                }
                Ok(own)
            }
            Which::RecentResults => self.finished(here(PUBLIC_RESULTS).bind(RESULTS_LISTED)).await,
        }
    }

    async fn finished(&self, games: columns::Query) -> sqlx::Result<Vec<Arc<Finished>>> {
        let rows = games.fetch_all(&mut *self.db().await?).await?;
        rows.iter().map(|row| format::finished(row).map(Arc::new)).collect()
    }

    async fn daily(&self, day: Day) -> sqlx::Result<Option<Record>> {
        let stored = query_scalar("SELECT record FROM dailies WHERE day = $1").bind(day.0);
        stored
            .fetch_optional(&mut *self.db().await?)
            .await?
            .map(|record: String| parse(&record))
            .transpose()
    }

    /// Returns the day's puzzle, which is this one unless another process was quicker.
    pub async fn propose_daily(&self, day: Day, puzzle: &Record) -> sqlx::Result<Option<Record>> {
        let insert =
            query("INSERT INTO dailies (day, record) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        patiently(insert.bind(day.0).bind(puzzle.to_string()).execute(&mut *self.db().await?))
            .await?;
        patiently(self.daily(day)).await
    }
}
