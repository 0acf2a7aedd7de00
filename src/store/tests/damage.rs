//! Unreadable rows are kept and listed, and stop nothing else.

use itertools::Itertools;

use super::{HERE, StoredScene, open, profile};
use crate::{
    chat::scene::{ANN, BOB, START, channel},
    settings::Shards,
    store::{Location, Store},
    time::DAY,
};

on_both! {
    damaged_games_offers_and_settings_stay_while_the_rest_is_served,
    a_damaged_channel_plays_on,
    damaged_standing_is_moved_aside_and_erased_with_its_member,
}

async fn listed(store: &Store) -> Vec<String> {
    store.damaged().await.unwrap().iter().map(ToString::to_string).collect()
}

async fn damaged_games_offers_and_settings_stay_while_the_rest_is_served(location: &Location) {
    let store = &open(location).await;
    let mut damaged = StoredScene::new(store, HERE);
    let mut sound = StoredScene::new(store, channel(2));
    sound.say(ANN, "play 13").await;
    damaged.say(ANN, "play 13").await;
    damaged.say(BOB, "challenge 13").await;
    let damage =
        "UPDATE games SET record = 'rows ??' WHERE channel_id = 1; UPDATE offers SET details = '{';
                  INSERT INTO settings VALUES (1, 0, 'hints', 'perhaps'), (2, 0, 'hints', 'off')";
    store.run(damage).await;
    let loaded = store.load_active(Shards::all(1), START).await.unwrap();
    assert_eq!(
        loaded.iter().filter(|channel| channel.deadline().is_some()).collect_vec(),
        [&sound.scene.channel]
    );
    assert_eq!(store.load_settings(Shards::all(1)).await.unwrap().len(), 1);

    let before = listed(store).await;
    let starts =
        ["games (channel_id 1, id ", "offers (channel_id 1, id ", "settings (server_id 1, "];
    assert!(
        before.iter().zip_eq(starts).all(|(line, start)| line.starts_with(start)),
        "{before:?}"
    );
    damaged.scene.channel = store.load(HERE, START).await.unwrap();
    damaged.say(ANN, "play 13").await;
    damaged.play_out(ANN).await;
    assert_eq!(store.prune(START + 99 * DAY, START + 999 * DAY).await.unwrap(), 1);
    assert_eq!(listed(store).await, before);
}

async fn a_damaged_channel_plays_on(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    stored.say(ANN, "play matches 99").await;
    let wrong_kinds = ["revision = 'x'", "server_id = 'x'", "seen = x'ff'"];
    let damages = ["seen = 'oops'", "revision = 0"]
        .iter()
        .chain(wrong_kinds.iter().filter(|_| !location.is_postgres()));
    for (count, damage) in (1..).zip(damages) {
        store.run(&format!("UPDATE channels SET {damage}")).await;
        stored.scene.now = stored.scene.now + DAY / 100;
        let loaded = store.load_active(Shards::all(1), stored.scene.now).await.unwrap().remove(0);
        assert_eq!((loaded.place, &loaded.games), (HERE, &stored.scene.channel.games));
        stored.scene.channel = loaded;
        stored.say(ANN, "take 1").await;
        assert_eq!(listed(store).await.len(), count);
    }
    assert_eq!(
        store.number("SELECT COUNT(*) FROM damaged_rows WHERE contents LIKE '%oops%'").await,
        1
    );
}

async fn damaged_standing_is_moved_aside_and_erased_with_its_member(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    let mut play = async || {
        stored.climb(ANN).await;
        stored.say(ANN, "learn 13").await;
        stored.play_out(ANN).await;
        stored.win_match(ANN, BOB).await;
    };
    play().await;
    let sound = profile(store, ANN).await;
    let damage =
        "UPDATE totals SET won = -1; UPDATE ratings SET games = -1; UPDATE lessons SET passed_bits = -1;
                  UPDATE members SET streak_best = -1; UPDATE ladders SET rungs = '?'; UPDATE climbs SET answered = -1";
    store.run(damage).await;
    assert_eq!((profile(store, ANN).await, listed(store).await.len()), (Default::default(), 8));
    play().await;
    assert_eq!((profile(store, ANN).await, listed(store).await.len()), (sound, 8));
    stored.say(ANN, "forget me confirm").await;
    assert_eq!(listed(store).await.len(), 3);
}
