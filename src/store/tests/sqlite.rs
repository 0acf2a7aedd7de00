//! SQLite's own ways to fail.

use tempfile::TempDir;

use super::{StoredScene, file, first_format, open};
use crate::{
    chat::scene::{ANN, BOB, START, channel},
    store::{Location, Store, engine::sql, schema},
};

#[tokio::test]
async fn a_full_database_stores_no_part_of_a_step_and_recovers() {
    let store = Store::open(&Location::Memory).await.unwrap();
    let mut stored = StoredScene::new(&store, channel(1));
    stored.say(ANN, "play 13").await;
    store.run("PRAGMA max_page_count = 1").await;
    let long_game = format!("play rows 1000 1000 1000 after{}", " 1:1 2:1 3:1".repeat(900));
    let request = stored.scene.slash(ANN, &long_game);
    let error = stored.carry_out(&request).await.unwrap_err();
    assert!(error.to_string().contains("full"), "{error}");
    assert_eq!(store.load(channel(1), START).await.unwrap(), stored.scene.channel);
    assert!(store.check().await.is_err());
    store.run("PRAGMA max_page_count = 1000000").await;
    store.check().await.unwrap();
    assert!(stored.carry_out(&request).await.unwrap().is_some());
}

#[tokio::test]
async fn a_move_that_fails_half_way_leaves_nothing_behind() {
    let store = Store::open(&Location::Memory).await.unwrap();
    let mut stored = StoredScene::new(&store, channel(1));
    stored.say(ANN, "play 13").await;
    store
        .run("CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'no'); END")
        .await;
    let request = stored.scene.slash(ANN, "take 1");
    assert!(stored.carry_out(&request).await.is_err());
    assert_eq!(store.load(channel(1), START).await.unwrap(), stored.scene.channel);
    store.run("DROP TRIGGER fault").await;
    assert!(stored.carry_out(&request).await.unwrap().is_some());
}

#[tokio::test]
async fn a_step_that_fails_undoes_none_of_those_committed_with_it() {
    let store = open(&Location::Memory).await;
    // This takes the whole transaction with it, as a full disk can.
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON games WHEN NEW.channel_id = 3
                 BEGIN SELECT RAISE(ROLLBACK, 'no'); END";
    store.run(fault).await;
    let play = async |id| {
        let mut stored = StoredScene::new(&store, channel(id));
        let request = stored.scene.slash(BOB, "play 13");
        stored.carry_out(&request).await.is_ok()
    };
    assert_eq!(
        futures_util::future::join_all((1..=5).map(play)).await,
        [true, true, false, true, true]
    );
    assert_eq!(store.number("SELECT COUNT(*) FROM channels").await, 4);
    assert_eq!(store.number("SELECT COUNT(*) FROM games").await, 4);
}

#[tokio::test]
async fn the_first_format_is_upgraded_with_its_history_and_no_damage() {
    let folder = TempDir::new().unwrap();
    let store = open(&first_format(&folder)).await;
    assert_eq!(
        store.number("SELECT COUNT(*) FROM _sqlx_migrations WHERE success").await,
        schema::latest()
    );
    assert_eq!(store.damaged().await.unwrap(), []);
    store.run("UPDATE _sqlx_migrations SET checksum = x'00' WHERE version = 1").await;
    let refusal = Store::open(&file(&folder, "first.db")).await.err().unwrap();
    assert!(format!("{refusal:#}").contains("is not this nimbot's format 1"), "{refusal:#}");
}

#[tokio::test]
async fn a_folder_that_cannot_be_written_is_named_with_the_remedy() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("data"), "a file").unwrap();
    let refusal =
        format!("{:#}", Store::open(&file(&folder, "data/nimbot.db")).await.err().unwrap());
    assert!(refusal.contains("data cannot be written") && refusal.contains("chown"), "{refusal}");
}

#[tokio::test]
async fn every_commit_waits_for_the_disk() {
    const FULL: i64 = 2;
    let folder = TempDir::new().unwrap();
    let store = open(&file(&folder, "nimbot.db")).await;
    assert_eq!(store.write(|db| db.number(sql!("PRAGMA synchronous"))).await.unwrap(), FULL);
}

#[tokio::test]
async fn the_log_is_folded_in_while_writes_go_on_and_gone_at_the_end() {
    let folder = TempDir::new().unwrap();
    let store = open(&file(&folder, "nimbot.db")).await;
    StoredScene::new(&store, channel(1)).say(ANN, "play 13").await;
    let size = |name| std::fs::metadata(folder.path().join(name)).map(|file| file.len());
    let before = size("nimbot.db").unwrap();
    let mut tries = 0..1_000_000;
    while size("nimbot.db").unwrap() == before {
        tries.next().expect("a checkpoint comes");
        // Writes that change nothing never bring on SQLite's own checkpoint.
        store.write(|_| Ok(())).await.unwrap();
    }
    store.close().await;
    assert!(size("nimbot.db-wal").is_err() && store.check().await.is_err());
}

#[tokio::test]
async fn a_members_latest_games_are_found_without_reading_their_channel() {
    use crate::store::{
        Location,
        engine::{Db, sql},
        facts::latest_of_member,
    };

    let store = super::open(&Location::Memory).await;
    let explain = |db: &mut Db| {
        let query = format!("EXPLAIN QUERY PLAN {}", latest_of_member("purpose <> 'rush'", 25));
        db.all(sql!(query, 1_i64, 2_i64), |row| row.get::<String>("detail"))
    };
    let plan = store.read(explain).await.unwrap();
    let reads: Vec<_> = plan.iter().filter(|step| step.contains(" games ")).collect();
    let is_narrow = |step: &&String| step.contains("_member=?") || step.contains(" AND id=?");
    assert!(reads.len() == 3 && reads.iter().all(is_narrow), "{plan:#?}");
}
