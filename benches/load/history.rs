//! SQLite databases with a long past.

use crate::{
    database::Database,
    line,
    rig::{Bot, FIRST_ID, IN_FLIGHT, Rig},
};

/// The bot plays a game in each channel of server 0, and SQL repeats those under earlier ids and times.
pub async fn many_games(games: u64) -> anyhow::Result<Database> {
    let mut rig = Rig::start_on(Bot::Nimbot, Database::sqlite()).await;
    let game = |channel| line(channel, 0, "!nim play 13 after 3 3 3 3 second");
    rig.converse((0..IN_FLIGHT).map(game), "I win").await;
    let database = rig.stop().await;
    let db = rusqlite::Connection::open(database.file().expect("it is a file"))?;
    db.execute_batch(
        "PRAGMA cache_size = -500000; BEGIN; CREATE TEMP TABLE more AS SELECT * FROM games",
    )?;
    for _ in 1..games / IN_FLIGHT {
        db.execute_batch("UPDATE more SET id = id - 60000, ended_at = ended_at - 60000; INSERT INTO games SELECT * FROM more")?;
    }
    db.execute_batch("COMMIT")?;
    Ok(database)
}

/// In server 0, each of 100,000 members has a best rush.
pub async fn many_members() -> anyhow::Result<Database> {
    let database = many_games(IN_FLIGHT).await?;
    let db = rusqlite::Connection::open(database.file().expect("it is a file"))?;
    db.execute_batch(&format!(
        "WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 100000)
         INSERT INTO members (id, best_rush) SELECT id, 1 + id % 997 FROM ids;
         INSERT INTO server_members SELECT {FIRST_ID}, id FROM members WHERE best_rush > 0"
    ))?;
    Ok(database)
}
