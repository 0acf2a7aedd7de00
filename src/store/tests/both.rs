//! What must hold on SQLite and on PostgreSQL.

use itertools::Itertools;

use super::{HERE, StoredScene, open, profile};
use crate::{
    chat::scene::{ANN, BOB, START, channel},
    command::Command,
    ids::{ChannelId, MemberId, Place, ServerId},
    settings::{Scope, Setting, SettingsChange, Shards},
    standing::Profile,
    store::{Gone, Location},
    time::DAY,
};

on_both! {
    every_kind_of_game_and_offer_comes_back,
    a_write_from_an_old_revision_changes_nothing,
    endings_add_up_to_a_profile,
    forgetting_leaves_no_trace_and_spares_the_opponent,
    a_shard_loads_its_own_servers,
    settings_come_back_and_go_with_their_place,
    pruning_spares_live_games_and_totals,
}

async fn every_kind_of_game_and_offer_comes_back(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, Place { parent: Some(ChannelId(9)), ..HERE });
    let starts = ["play 31 after 5 easy second private", "learn nim", "puzzle", "play medley"];
    for (member, start) in (10..).map(MemberId).zip(starts) {
        stored.say(member, start).await;
        stored.say(member, "hint").await;
    }
    stored.say(MemberId(9), "daily").await;
    stored.move_best(MemberId(9)).await;
    for terms in ["rated", "random misere rated", "13 rated clock 3d", "pearls nohints clock off"] {
        stored.say(ANN, &format!("challenge {terms}")).await;
        stored.say(BOB, "accept").await;
        stored.play_out(ANN).await;
        if terms.contains("rated") {
            stored.play_out(ANN).await;
        }
    }
    for member in [ANN, BOB] {
        stored.say(member, "rematch").await;
    }
    let game = stored.scene.channel.latest_game_of(ANN).unwrap();
    let mover = game.player(game.to_move()).member().unwrap();
    stored.say(mover, "take 1:1").await;
    stored.say(mover, "undo").await;
    let all = store.load_active(Shards::all(1), START).await.unwrap();
    assert_eq!((all[0].games.len(), &all[..]), (6, &[stored.scene.channel][..]));
}

async fn a_write_from_an_old_revision_changes_nothing(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    let mut rival = StoredScene::new(store, HERE);
    for text in ["play 13", "take 1", "resign"] {
        rival.scene.channel = stored.scene.channel.clone();
        stored.say(ANN, text).await;
        let request = rival.scene.slash(ANN, text);
        assert!(rival.carry_out(&request).await.unwrap().is_none());
        assert_eq!(store.load(HERE, START).await.unwrap(), stored.scene.channel);
    }
    assert_eq!(profile(store, ANN).await.totals[0].tally.played, 1);
}

async fn endings_add_up_to_a_profile(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for start in ["play 13 perfect", "play 13 perfect second", "puzzle", "learn 13"] {
        stored.say(ANN, start).await;
        stored.play_out(ANN).await;
    }
    for streak in [1, 2] {
        stored.scene.now = stored.scene.now + DAY;
        stored.climb(ANN).await;
        assert_eq!(profile(store, ANN).await.streak.length, streak);
    }
    stored.win_match(ANN, BOB).await;
    let ann = profile(store, ANN).await;
    let results = ann.totals.iter().map(|totals| (totals.tally.won, totals.tally.played));
    assert_eq!(results.sorted().collect_vec(), [(1, 2), (2, 2)]);
    assert_eq!((ann.puzzles_solved, ann.puzzle_grade, ann.lessons["13"].0), (1, Some(2), 1));
    assert_eq!((ann.streak.best, ann.rating.unwrap().points()), (2, 1_662));
}

async fn forgetting_leaves_no_trace_and_spares_the_opponent(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for start in ["play 13", "puzzle", "learn 13"] {
        stored.say(ANN, start).await;
        stored.play_out(ANN).await;
    }
    stored.climb(ANN).await;
    let challenge_ann = format!("challenge <@{}>", ANN.0);
    for (member, text) in
        [(ANN, "challenge 13"), (BOB, "accept"), (ANN, "resign"), (BOB, &challenge_ann)]
    {
        stored.say(member, text).await;
    }
    let bob = profile(store, BOB).await;
    let outdated = StoredScene::new(store, channel(2)).say(ANN, "forget me confirm").await.outdated;
    assert_eq!(outdated, [HERE.channel]);
    let other_process = open(location).await;
    for (shards, expected) in [("1/2", &[][..]), ("0/2", &[HERE.channel]), ("0/2", &[])] {
        let told = other_process.take_outdated_channels(shards.parse().unwrap()).await;
        assert_eq!(told.unwrap(), expected);
    }
    assert_eq!((profile(store, ANN).await, profile(store, BOB).await), (Profile::default(), bob));
    let left = store.load(HERE, START).await.unwrap();
    assert!(left.offers.is_empty() && left.revision > stored.scene.channel.revision);
    assert_eq!(left.just_ended[0].game.members().collect_vec(), [BOB]);
    assert_eq!(store.number("SELECT COUNT(*) FROM games").await, 1);
}

async fn a_shard_loads_its_own_servers(location: &Location) {
    let store = &open(location).await;
    let servers = (1..=5).map(|id| Some(ServerId((1 << 60) + (id << 22))));
    for (id, server) in (0..).zip([None].into_iter().chain(servers)) {
        StoredScene::new(store, Place { server, ..channel(id + 10) }).say(ANN, "play").await;
    }
    for (shards, expected) in
        [("0/2", [10, 12, 14]), ("1/2", [11, 13, 15]), ("1-2/4", [11, 12, 15])]
    {
        let loaded = store.load_active(shards.parse().unwrap(), START).await.unwrap();
        let ids = loaded.iter().map(|channel| channel.place.channel.0).sorted().collect_vec();
        assert_eq!(ids, expected, "{shards}");
    }
}

async fn settings_come_back_and_go_with_their_place(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for (scope, setting) in [
        (Scope::Server, Setting::Hints(true)),
        (Scope::Server, Setting::Hints(false)),
        (Scope::Channel(HERE.channel), Setting::Unaddressed(false)),
    ] {
        let change = SettingsChange { scope, reset: false, settings: vec![setting] };
        let request = stored.scene.request(ANN, Command::Settings(change));
        stored.carry_out(&request).await.unwrap();
    }
    let switches = async || {
        let servers = store.load_settings(Shards::all(1)).await.unwrap();
        let house =
            servers.get(&ServerId(1))?.in_channel(HERE.channel, &stored.scene.settings.house);
        Some((house.hints, house.unaddressed))
    };
    assert_eq!(switches().await, Some((false, false)));
    assert_eq!(store.clear(Gone::Channel(HERE)).await.unwrap(), [HERE.channel]);
    assert_eq!(switches().await, Some((false, true)));
    store.clear(Gone::Server(ServerId(1))).await.unwrap();
    assert_eq!(switches().await, None);
}

async fn pruning_spares_live_games_and_totals(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for text in ["play", "resign", "play"] {
        stored.say(ANN, text).await;
    }
    let before = profile(store, ANN).await;
    let later = START + 9 * DAY;
    assert_eq!(store.prune(START, later).await.unwrap(), 0);
    assert_eq!(store.prune(START + DAY, later).await.unwrap(), 1);
    assert_eq!(store.load(HERE, later).await.unwrap().games, stored.scene.channel.games);
    assert_eq!(profile(store, ANN).await, before);
}
