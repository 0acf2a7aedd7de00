//! Erasures that take many batches, and long reads.

use std::sync::mpsc;

use super::{HERE, StoredScene, open, profile};
use crate::{
    chat::{
        Fact, Query, Which,
        scene::{ANN, BOB, START, channel},
    },
    ids::{MemberId, ServerId},
    standing::ReportScope,
    store::{Access, Gone, Location, Store, engine::sql, erase::BATCH},
    time::DAY,
};

const MANY: i64 = 3 * BATCH as i64 + 7;
const ALL_GAMES: &str = "SELECT COUNT(*) FROM games";

on_both! {
    a_servers_games_are_out_of_reach_at_once_and_go_after_a_restart,
    a_members_games_are_out_of_reach_at_once_and_go_after_a_restart,
    a_long_read_holds_up_no_move,
}

/// Repeats every stored game under earlier ids, until there are [`MANY`] of each.
async fn multiply(store: &Store) {
    let copy = "UPDATE more SET id = id - 1000; INSERT INTO games SELECT * FROM more;"
        .repeat(MANY as usize - 1);
    store
        .run(&format!("BEGIN; CREATE TEMP TABLE more AS SELECT * FROM games; {copy} COMMIT"))
        .await;
}

/// The players of each game that a query can reach.
async fn reached(store: &Store, query: Query) -> Vec<Vec<MemberId>> {
    let games = match store.look_up(HERE, query).await.unwrap() {
        Fact::Finished(games) => games,
        Fact::Classwork(Some(work)) => work.into_iter().flat_map(|class| class.finished).collect(),
        other => panic!("{other:?}"),
    };
    games.iter().map(|it| it.game.members().collect()).collect()
}

fn report() -> Query {
    Query::Results(ReportScope { class: None, game: None, days: 7, until: START })
}

async fn a_servers_games_are_out_of_reach_at_once_and_go_after_a_restart(location: &Location) {
    let store = open(location).await;
    let mut stored = StoredScene::new(&store, HERE);
    stored.say(ANN, "play 13").await;
    stored.play_out(ANN).await;
    multiply(&store).await;
    assert_eq!(reached(&store, report()).await.len() as i64, MANY);

    store.clear(Gone::Server(ServerId(1))).await.unwrap();
    assert_eq!(store.number(ALL_GAMES).await, MANY);
    for query in
        [report(), Query::Finished(Which::LatestOf(ANN)), Query::Finished(Which::RecentResults)]
    {
        assert!(reached(&store, query).await.is_empty());
    }
    assert!(store.load(HERE, START).await.unwrap().just_ended.is_empty());
    store.close().await;

    // The bot is added again before the erasure has finished.
    let store = open(location).await;
    let mut stored = StoredScene::new(&store, HERE);
    stored.scene.channel = store.load(HERE, START).await.unwrap();
    stored.scene.now = START + DAY;
    stored.say(BOB, "play 13").await;
    stored.play_out(BOB).await;
    store.finish_erasures().await.unwrap();
    assert_eq!(
        (reached(&store, report()).await, store.number(ALL_GAMES).await),
        (vec![vec![BOB]], 1)
    );
    store.clear(Gone::Server(ServerId(1))).await.unwrap();
    store.finish_erasures().await.unwrap();
    assert_eq!(store.number("SELECT COUNT(*) FROM channels").await, 0);
}

async fn a_members_games_are_out_of_reach_at_once_and_go_after_a_restart(location: &Location) {
    let store = open(location).await;
    let mut stored = StoredScene::new(&store, HERE);
    stored.say(ANN, "play 13").await;
    stored.play_out(ANN).await;
    stored.say(ANN, "challenge 13").await;
    stored.say(BOB, "accept").await;
    stored.play_out(ANN).await;
    multiply(&store).await;

    StoredScene::new(&store, channel(2)).say(ANN, "forget me confirm").await;
    let naming_ann = format!("{ALL_GAMES} WHERE {} IN (first_member, second_member)", ANN.0);
    assert!(store.number(&naming_ann).await > 0, "it took one batch");
    let only_bobs = vec![vec![BOB]; MANY as usize];
    assert_eq!(reached(&store, report()).await, only_bobs);
    assert!(reached(&store, Query::Finished(Which::LatestOf(ANN))).await.is_empty());
    store.close().await;

    // She plays again before the erasure has finished.
    let store = open(location).await;
    let mut stored = StoredScene::new(&store, channel(3));
    stored.scene.now = START + DAY;
    stored.say(ANN, "play 13").await;
    stored.play_out(ANN).await;
    store.finish_erasures().await.unwrap();
    assert_eq!((store.number(&naming_ann).await, store.number(ALL_GAMES).await), (1, MANY + 1));
    assert_eq!(profile(&store, ANN).await.totals[0].tally.played, 1);
    assert_eq!(store.number("SELECT COUNT(*) FROM erased_members").await, 0);
}

async fn a_long_read_holds_up_no_move(location: &Location) {
    let store = open(location).await;
    let (release, released) = mpsc::channel();
    let read = store.threads.call(Access::LongRead, move |db| {
        released.recv().unwrap();
        db.number(sql!(ALL_GAMES))
    });
    let play = async {
        StoredScene::new(&store, HERE).say(ANN, "play 13").await;
        release.send(()).unwrap();
    };
    assert_eq!(tokio::join!(biased; read, play).0.unwrap(), 1);
}
