//! A database that is locked, and one that another process changes.

use std::time::Duration;

use itertools::Itertools;
use tokio::{task::yield_now, time::advance};

use super::world::{ANN, BOB, World, channel};
use crate::{
    ids::{MemberId, Place},
    lobby::inbox::STALLED_AFTER,
    store::{Location, Store},
};

const HERE: Place = channel(1);

#[tokio::test(start_paused = true)]
async fn behind_a_locked_database_looks_are_answered_and_one_failure_tells_everyone() {
    let folder = tempfile::tempdir().unwrap();
    let database = Location::File(folder.path().join("nimbot.db"));
    let mut world = World::on(&database, "").await;
    let pupils = (10..18).map(MemberId).collect_vec();
    for member in pupils.iter().chain([&ANN]) {
        let play = world.slash(*member, "play 13");
        world.ask(HERE, play).await;
    }
    world.say(HERE, ANN, "resign").await;
    let lobby = world.lobby.clone();
    let other = Store::open(&database).await.unwrap();
    other.run("BEGIN IMMEDIATE").await;

    let mut ask = |place, member, text| lobby.ask(place, world.slash(member, text));
    let mut moves = pupils.iter().map(|pupil| ask(HERE, *pupil, "take 1")).collect_vec();
    let looks = [
        (ask(HERE, pupils[0], "board"), "13 matches"),
        (ask(HERE, pupils[1], "record"), "rows 13"),
        (ask(HERE, ANN, "record"), "rows 13"),
        (ask(HERE, ANN, "rules nim"), "Classic Nim"),
        (ask(HERE, ANN, "rules 21"), "21 matches"),
        (ask(HERE, BOB, "help undo"), "undo"),
        (ask(channel(2), BOB, "help undo"), "undo"),
    ];
    yield_now().await;
    advance(STALLED_AFTER + Duration::from_millis(1)).await;
    for (look, expected) in looks {
        assert!(look.await.unwrap().words().contains(expected), "{expected}");
    }
    assert!(moves.iter().all(|answer| answer.is_empty()));

    advance(Duration::from_secs(10)).await;
    let first = moves.remove(0).await.unwrap();
    assert!(first.words().contains("not made"), "{}", first.words());
    for mut answer in moves {
        assert_eq!(answer.try_recv().unwrap().words(), first.words());
    }
    other.run("ROLLBACK").await;
    let games = world.stored(HERE).await.games;
    assert_eq!(games.iter().map(|game| game.played().len()).max(), Some(0));
}

#[tokio::test(start_paused = true)]
async fn a_repeated_look_is_answered_once() {
    let mut world = World::new("").await;
    let help = world.slash(ANN, "help");
    assert!(world.ask(HERE, help.clone()).await.is_some());
    assert!(world.ask(HERE, help).await.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_spectator_gets_the_record_while_no_game_can_be_read() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    world.say(HERE, ANN, "take 2").await;
    world.say(HERE, BOB, "resign").await;
    world.lobby.store().run("ALTER TABLE games RENAME TO hidden").await;
    world.take_shown();
    for member in [ANN, MemberId(10)] {
        world.say(HERE, member, "!nim record").await;
        assert_eq!(world.take_texts(), ["`rows 13 take 1-3 after 2`"]);
    }
}
