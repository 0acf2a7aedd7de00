//! Servers that the bot has left.

use super::{StoredScene, open};
use crate::{
    chat::scene::{ANN, START, channel},
    ids::{Place, ServerId},
    settings::Shard,
    store::{Gone, Location, Store},
    time::DAY,
};

const OURS: u64 = 7;
const ANOTHER: u64 = 8;

on_both! {
    a_server_goes_after_thirty_days_unless_it_comes_back,
    a_removal_that_was_seen_follows_the_same_rule,
    another_bots_token_marks_and_erases_nothing,
    a_shard_misses_only_its_own_servers,
    a_server_that_the_bot_was_never_in_is_not_missing,
}

/// Also plays in a direct conversation, which is never missing.
async fn played_in(location: &Location, servers: &[u64]) -> Store {
    let store = open(location).await;
    for (id, server) in (1..).zip(servers.iter().map(|id| Some(ServerId(*id))).chain([None])) {
        StoredScene::new(&store, Place { server, ..channel(id) }).say(ANN, "play").await;
    }
    for server in servers {
        store.note_server_joined(ServerId(*server)).await.unwrap();
    }
    store
}

async fn connect(store: &Store, application: u64, present: &[u64], day: u32) -> Vec<ServerId> {
    let present = present.iter().copied().map(ServerId).collect();
    store
        .note_servers(application, Shard { number: 0, total: 1 }, present, START + day * DAY)
        .await
        .unwrap()
}

async fn marked(store: &Store) -> i64 {
    store.number("SELECT COUNT(*) FROM missing_servers").await
}

async fn a_server_goes_after_thirty_days_unless_it_comes_back(location: &Location) {
    assert_eq!(connect(&open(location).await, OURS, &[], 0).await, []);
    let store = &played_in(location, &[1, 2, 3]).await;
    assert_eq!(connect(store, OURS, &[], 1).await, []);
    assert_eq!(connect(store, OURS, &[1], 30).await, []);
    store.note_server_joined(ServerId(2)).await.unwrap();
    assert_eq!(store.abandoned_servers(START + 31 * DAY).await.unwrap(), [ServerId(3)]);
    assert_eq!(connect(store, OURS, &[1, 2], 31).await, [ServerId(3)]);
    store.clear(Gone::Server(ServerId(3))).await.unwrap();
    assert_eq!((connect(store, OURS, &[1, 2], 99).await, marked(store).await), (vec![], 0));
}

async fn a_removal_that_was_seen_follows_the_same_rule(location: &Location) {
    let store = &played_in(location, &[1, 2, 3, 4, 5]).await;
    // It is in too few of the servers to own the data.
    connect(store, OURS, &[1, 2], 0).await;
    for server in [1, 2] {
        store.note_server_left(OURS, ServerId(server), START).await.unwrap();
    }
    store.note_server_left(ANOTHER, ServerId(3), START).await.unwrap();
    store.note_server_joined(ServerId(2)).await.unwrap();
    // A game that lapses meanwhile is a step in its channel, and puts nothing off.
    store.run(&format!("UPDATE channels SET revision = {}", (START + 29 * DAY).0)).await;
    assert_eq!(store.abandoned_servers(START + 29 * DAY).await.unwrap(), []);
    assert_eq!(store.abandoned_servers(START + 30 * DAY).await.unwrap(), [ServerId(1)]);
}

async fn another_bots_token_marks_and_erases_nothing(location: &Location) {
    let store = &played_in(location, &[1, 2, 3]).await;
    // No owner is stored yet, as after an upgrade.
    for present in [&[][..], &[9], &[1, 9]] {
        assert_eq!((connect(store, ANOTHER, present, 1).await, marked(store).await), (vec![], 0));
    }
    assert_eq!((connect(store, OURS, &[1, 2], 1).await, marked(store).await), (vec![], 1));
    let store = &open(location).await;
    assert_eq!(store.abandoned_servers(START + 99 * DAY).await.unwrap(), []);
    for present in [&[][..], &[1, 2]] {
        assert_eq!((connect(store, ANOTHER, present, 99).await, marked(store).await), (vec![], 1));
    }
    assert_eq!(connect(store, OURS, &[1, 2], 99).await, [ServerId(3)]);
}

async fn a_shard_misses_only_its_own_servers(location: &Location) {
    connect(&open(location).await, OURS, &[], 0).await;
    let store = played_in(location, &[1 << 22, 2 << 22]).await;
    for (day, expected) in [(1, vec![]), (31, vec![ServerId(1 << 22)])] {
        let abandoned = store
            .note_servers(OURS, Shard { number: 1, total: 2 }, Vec::new(), START + day * DAY)
            .await;
        assert_eq!((abandoned.unwrap(), marked(&store).await), (expected, 1));
    }
}

async fn a_server_that_the_bot_was_never_in_is_not_missing(location: &Location) {
    let store = &open(location).await;
    connect(store, OURS, &[1], 0).await;
    for id in [1, 2] {
        let place = Place { server: Some(ServerId(id)), ..channel(id) };
        StoredScene::new(store, place).say(ANN, "play").await;
    }
    connect(store, OURS, &[], 1).await;
    assert_eq!(connect(store, OURS, &[], 99).await, [ServerId(1)]);
}
