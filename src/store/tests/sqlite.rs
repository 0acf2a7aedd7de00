//! The database as a file: one that is full, and one that an earlier release wrote.

use std::{fmt::Write, fs, path::Path, time::Duration};

use expect_test::expect_file;
use itertools::Itertools;
use tempfile::TempDir;

use super::StoredScene;
use crate::{
    chat::{
        Fact, Query,
        scene::{ANN, BOB, START, channel},
    },
    ids::{MemberId, ServerId},
    referee::{Game, Mode},
    settings::Shards,
    store::{
        Location, Store,
        format::{self, select_games},
    },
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

fn describe(game: &Game) -> String {
    let mode = match &game.mode {
        Mode::Solo(solo) => format!("{:?}, private {}", solo.purpose, solo.private),
        Mode::Duel(duel) => {
            format!("{:?}, score {:?}, undo {:?}", duel.terms.stakes, duel.score.0, duel.takeback)
        }
    };
    let (players, aid) = (game.members().map(|member| member.0), game.aid.0.map(|aid| aid.hints));
    let (given, due) = (game.given, game.deadline().since(START));
    let players = players.format(" ");
    format!("{}, {given} given; {players}; {mode}; hints {aid:?}; due in {due:?}", game.record)
}

/// The file is never written again. Whatever a later release changes, all that is in it must load.
#[tokio::test]
async fn a_database_in_the_first_format_opens_whole_and_plays_on() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("nimbot.db");
    fs::copy(fixtures.join("format-1.db"), &copy).unwrap();
    let store = Store::open(&Location::File(copy)).await.unwrap();

    let mut stored = StoredScene::new(&store, channel(1));
    stored.scene.channel = store.load_active(Shards::all(1), START).await.unwrap().remove(0);
    let mut lines = stored.scene.channel.games.iter().map(|game| describe(game)).collect_vec();
    for offer in &stored.scene.channel.offers {
        lines.push(format!("{} offered: {:?} {:?}", offer.game, offer.side, offer.rematch));
    }
    let ended = sqlx::query(select_games!("WHERE outcome IS NOT NULL ORDER BY id"));
    let ended = ended.fetch_all(&mut *store.db().await.unwrap()).await.unwrap();
    for row in ended {
        let finished = format::finished(&row).unwrap();
        lines.push(format!("{:?}: {}", finished.outcome, describe(&finished.game)));
    }
    let mut contents = lines.join("\n") + "\n";
    for member in [ANN, BOB] {
        let look_up = async |query| store.look_up(channel(1), query).await.unwrap();
        let Fact::Profile(profile) = look_up(Query::Profile(member)).await else { panic!() };
        let Fact::Daily(daily) = look_up(Query::Daily(START.day())).await else { panic!() };
        writeln!(contents, "{:?}\n{}", profile, daily.unwrap()).unwrap();
    }
    let server = &store.load_settings(Shards::all(1)).await.unwrap()[&ServerId(1)];
    let house = server.in_channel(channel(1).channel, &stored.scene.settings.house);
    writeln!(contents, "{}", house.settings().iter().format("; ")).unwrap();
    expect_file![fixtures.join("format-1.txt")].assert_eq(&contents);

    for member in [ANN, MemberId(10), MemberId(11), MemberId(12), MemberId(13)] {
        stored.scene.now = stored.scene.now + Duration::from_secs(1);
        stored.play_out(member).await;
    }
}
