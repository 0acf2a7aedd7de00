//! Moving to another database.

use std::{fs, time::Duration};

use itertools::Itertools;
use tempfile::TempDir;

use super::{HERE, StoredScene, file, first_format, open, profile};
use crate::{
    chat::scene::{ANN, BOB, START},
    ids::MemberId,
    settings::Shard,
    standing::Passed,
    store::{
        Access, Location, Store,
        claim::Claim,
        copy::{CopyProgress, Stage},
        schema,
    },
};

on_both! {
    the_first_format_goes_there_and_back_and_plays_on,
    a_failed_copy_leaves_nothing_and_can_be_run_again,
    a_game_a_match_and_an_arena_are_finished_in_the_copy,
    a_database_that_a_bot_is_using_is_neither_source_nor_target,
    no_table_is_left_out,
    an_upgrade_keeps_lessons,
}

async fn copy(from: &Location, to: &Location) -> Result<Vec<CopyProgress>, String> {
    let from = from.clone();
    let to = to.clone();
    let mut reports = Vec::new();
    let copy =
        move || crate::store::copy(&from, &to, |report| reports.push(report)).map(|_| reports);
    tokio::task::spawn_blocking(copy).await.unwrap().map_err(|error| format!("{error:#}"))
}

async fn the_first_format_goes_there_and_back_and_plays_on(there: &Location) {
    let folder = TempDir::new().unwrap();
    let source = first_format(&folder);
    let back = file(&folder, "new/back.db");
    let bytes = || fs::read(source.file().unwrap()).unwrap();
    let before = bytes();
    // The bot has been started on the target, and nobody has played.
    let unused = open(there).await;
    unused.note_servers(1, Shard { number: 0, total: 1 }, Vec::new(), START).await.unwrap();
    unused.close().await;
    let reports = copy(&source, there).await.unwrap();
    assert!(reports.contains(&CopyProgress {
        table: "games",
        stage: Stage::Comparing,
        done: 17,
        total: 17
    }));
    assert!(bytes() == before);
    assert!(copy(&source, there).await.unwrap_err().contains("already has data"));
    assert!(copy(there, there).await.unwrap_err().contains("both the source and the target"));
    copy(there, &back).await.unwrap();

    let original = open(&source).await;
    for store in [&open(there).await, &open(&back).await] {
        let mut stored = StoredScene::new(store, HERE);
        stored.scene.channel = store.load(HERE, START).await.unwrap();
        assert_eq!(stored.scene.channel, original.load(HERE, START).await.unwrap());
        assert_eq!(profile(store, ANN).await.rating, profile(&original, ANN).await.rating);
        stored.scene.now = START + Duration::from_secs(1);
        stored.play_out(ANN).await;
    }
}

async fn a_failed_copy_leaves_nothing_and_can_be_run_again(target: &Location) {
    let folder = TempDir::new().unwrap();
    let source = first_format(&folder);
    let store = open(&source).await;
    let more =
        "WITH RECURSIVE days (day) AS (SELECT 1 UNION ALL SELECT day + 1 FROM days LIMIT 600)
                INSERT INTO members (id, puzzle_grade) SELECT day, NULLIF(day % 3, 0) FROM days";
    store.run(more).await;
    store.run("UPDATE members SET streak_day = 'Tuesday' WHERE id = 599").await;
    store.close().await;
    let failure = copy(&source, target).await.unwrap_err();
    assert!(failure.contains("table members") && failure.contains("streak_day"), "{failure}");
    let store = open(&source).await;
    store.run("UPDATE members SET streak_day = 0 WHERE id = 599").await;
    store.close().await;
    copy(&source, target).await.unwrap();
    let count = "SELECT COUNT(*) FROM members";
    assert_eq!(open(target).await.number(count).await, open(&source).await.number(count).await);
}

async fn an_upgrade_keeps_lessons(target: &Location) {
    let folder = TempDir::new().unwrap();
    let source = first_format(&folder);
    let old = source.clone();
    let add = move || crate::store::Db::open(&old)?.script("UPDATE lessons SET passed = 3");
    tokio::task::spawn_blocking(add).await.unwrap().unwrap();
    copy(&source, target).await.unwrap();
    let store = open(target).await;
    assert_eq!(profile(&store, ANN).await.lessons["13"], Passed(0b111));
}

async fn a_game_a_match_and_an_arena_are_finished_in_the_copy(target: &Location) {
    let folder = TempDir::new().unwrap();
    let source = file(&folder, "source.db");
    let [cat, dan, eve] = [10, 11, 12].map(MemberId);
    let store = &open(&source).await;
    let mut before = StoredScene::new(store, HERE);
    for (member, text) in [
        (eve, "play 13 perfect"),
        (ANN, "challenge random kayles rated"),
        (BOB, "accept"),
        (eve, "arena 13"),
        (cat, "join"),
        (dan, "join"),
        (eve, "arena start"),
    ] {
        before.say(member, text).await;
    }
    for member in [eve, ANN, cat] {
        before.move_best(member).await;
    }
    store.close().await;
    copy(&source, target).await.unwrap();

    let store = &open(target).await;
    let mut after = StoredScene::new(store, HERE);
    after.scene = before.scene;
    assert_eq!(store.load(HERE, START).await.unwrap(), after.scene.channel);
    for member in [eve, ANN, ANN, cat] {
        after.play_out(member).await;
    }
    let standings = after.scene.channel.arena.as_ref().unwrap().standings();
    assert_eq!(standings.iter().map(|line| line.result.points).collect_vec(), [2, 0]);
    after.say(eve, "arena end").await;
    assert!(after.scene.channel.arena.is_none() && after.scene.channel.games.is_empty());
    assert_eq!(profile(store, eve).await.totals[0].tally.won, 1);
    let rating = profile(store, ANN).await.rating.unwrap();
    assert_eq!((rating.points(), rating.matches), (1_500, 1));
}

async fn a_database_that_a_bot_is_using_is_neither_source_nor_target(used: &Location) {
    let folder = TempDir::new().unwrap();
    let store = open(used).await;
    for (from, to) in [(used, &file(&folder, "new.db")), (&first_format(&folder), used)] {
        let refusal = copy(from, to).await.unwrap_err();
        assert!(refusal.contains(&format!("a bot is using {used}")), "{refusal}");
    }
    store.close().await;

    let claimed = used.clone();
    let claim = tokio::task::spawn_blocking(move || Claim::alone(&claimed)).await.unwrap().unwrap();
    let refusal = format!("{:#}", Store::open(used).await.err().unwrap());
    assert!(refusal.contains("is working on it"), "{refusal}");
    tokio::task::spawn_blocking(|| drop(claim)).await.unwrap();
    copy(used, &file(&folder, "new.db")).await.unwrap();
}

async fn no_table_is_left_out(location: &Location) {
    let stored = open(location).await.threads.call(Access::LongRead, schema::stored_tables).await;
    let copied = schema::tables(schema::latest()).into_iter().chain([schema::HISTORY]);
    assert_eq!(stored.unwrap().into_iter().sorted().collect_vec(), copied.sorted().collect_vec());
}
