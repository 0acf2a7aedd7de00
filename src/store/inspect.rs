//! Reads every table, for `nimbot doctor`.

use super::{
    Result, Store, arena_results, arenas, assignments, daily, daily_posts,
    damage::Damage,
    engine::{Access, Db, Row, sql},
    facts, leaders, load, owed, polls, rivalries, settings, standing, uptimes,
};

impl Store {
    /// Reads everything that is stored, and lists what cannot be read.
    pub async fn damaged(&self) -> Result<Vec<Damage>> {
        let find = |db: &mut Db| {
            let moved = |row: &Row| {
                let problem = format!("{} (now in damaged_rows)", row.get::<String>("problem")?);
                Ok(Damage { table: row.get("source")?, key: row.get("row_key")?, problem })
            };
            Ok([
                load::CHANNELS.damaged(db, "TRUE")?,
                load::LIVE_GAMES.damaged(db, "ended_at IS NULL")?,
                load::FINISHED_GAMES.damaged(db, "ended_at IS NOT NULL")?,
                load::OFFERS.damaged(db, "TRUE")?,
                settings::SETTINGS.damaged(db, "TRUE")?,
                standing::TOTALS.damaged(db, "TRUE")?,
                standing::RATINGS.damaged(db, "TRUE")?,
                standing::MEMBERS.damaged(db, "TRUE")?,
                standing::LESSONS.damaged(db, "TRUE")?,
                arenas::ARENAS.damaged(db, "TRUE")?,
                arenas::ENTRANTS.damaged(db, "TRUE")?,
                arena_results::FINISHED_ARENAS.damaged(db, "TRUE")?,
                arena_results::STANDINGS.damaged(db, "TRUE")?,
                owed::OWED_RESULTS.damaged(db, "TRUE")?,
                assignments::ASSIGNMENTS.damaged(db, "TRUE")?,
                assignments::TRIES.damaged(db, "TRUE")?,
                polls::POLLS.damaged(db, "TRUE")?,
                polls::VOTES.damaged(db, "TRUE")?,
                arenas::KICKED.damaged(db, "TRUE")?,
                daily_posts::POSTS.damaged(db, "TRUE")?,
                rivalries::RIVALRIES.damaged(db, "TRUE")?,
                leaders::SERVER_MEMBERS.damaged(db, "TRUE")?,
                facts::DAILIES.damaged(db, "TRUE")?,
                daily::ATTEMPTS.damaged(db, "TRUE")?,
                uptimes::UNSHOWN_TURNS.damaged(db, "TRUE")?,
                uptimes::UPTIMES.damaged(db, "TRUE")?,
                db.all(sql!("SELECT * FROM damaged_rows"), moved)?,
            ]
            .concat())
        };
        self.threads.call(Access::LongRead, find).await
    }
}
