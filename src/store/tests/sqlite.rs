//! SQLite when it is full, or fails half-way.

use super::StoredScene;
use crate::{
    chat::scene::{ANN, START, channel},
    store::{Location, Store},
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
    store.run("PRAGMA max_page_count = 1000000").await;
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
