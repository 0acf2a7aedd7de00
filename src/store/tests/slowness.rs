//! Work that takes longer than a caller will wait.

use std::{sync::mpsc, time::Duration};

use tempfile::TempDir;
use tokio::{
    sync::oneshot,
    task::{JoinHandle, spawn_blocking, yield_now},
    time::advance,
};

use super::{HERE, StoredScene, empty_postgres, file, open};
use crate::{
    chat::{
        Query,
        scene::{ANN, START},
    },
    command::Leaderboard,
    store::{Access, Error, Result, Store, engine::sql},
};

/// Work that keeps one of the store's threads from the time that it has begun until it is dropped.
struct Holdup {
    has_begun: oneshot::Receiver<()>,
    _release: mpsc::Sender<()>,
}

fn hold_up(store: &Store, access: Access) -> Holdup {
    let (begin, has_begun) = oneshot::channel();
    let (_release, released) = mpsc::channel::<()>();
    let begin = parking_lot::Mutex::new(Some(begin));
    let wait = move |_: &mut _| {
        let _ = begin.lock().take().map(|begin| begin.send(()));
        let _ = released.recv();
        Ok(())
    };
    let store = store.clone();
    tokio::spawn(async move { store.threads.call(access, wait).await });
    Holdup { has_begun, _release }
}

fn add_owner(store: &Store, id: i64) -> JoinHandle<Result<u64>> {
    let store = store.clone();
    let insert = sql!("INSERT INTO owner VALUES ($1)", id);
    tokio::spawn(async move { store.write(move |db| db.run(insert.clone())).await })
}

#[tokio::test(start_paused = true)]
async fn a_caller_is_told_of_a_failure_only_if_its_work_will_never_be_stored() {
    let (_time_stands_still, released) = mpsc::channel::<()>();
    spawn_blocking(move || released.recv());
    let folder = TempDir::new().unwrap();
    let store = open(&file(&folder, "nimbot.db")).await;
    let mut first = hold_up(&store, Access::LongWrite);
    (&mut first.has_begun).await.unwrap();

    // These two share a transaction, which the second keeps from its commit as a slow disk would.
    let committing = add_owner(&store, 1);
    let mut slow_disk = hold_up(&store, Access::LongWrite);
    yield_now().await;
    drop(first);
    (&mut slow_disk.has_begun).await.unwrap();
    let waiting = add_owner(&store, 2);
    for _ in 0..4 {
        yield_now().await;
    }
    advance(Duration::from_mins(1)).await;
    assert_eq!(waiting.await.unwrap(), Err(Error::NoAnswer));
    assert!(!committing.is_finished());
    drop(slow_disk);
    assert_eq!(committing.await.unwrap(), Ok(1));
    store.check().await.unwrap();
    assert_eq!(store.number("SELECT SUM(application_id) FROM owner").await, 1);
}

#[tokio::test]
async fn no_read_holds_up_a_write_and_no_leaderboard_a_short_read() {
    let folder = TempDir::new().unwrap();
    let store = open(&file(&folder, "nimbot.db")).await;
    let mut short_read = hold_up(&store, Access::Read);
    (&mut short_read.has_begun).await.unwrap();
    assert_eq!(add_owner(&store, 1).await.unwrap(), Ok(1));
    let leaders =
        Query::Leaders { ranking: Some(Leaderboard::Daily), asker: ANN, today: START.day() };
    store.look_up(HERE, leaders).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_slow_commit_on_postgres_is_waited_for() {
    let store = open(&empty_postgres("slow_commit").await).await;
    let mut stored = StoredScene::new(&store, HERE);
    stored.say(ANN, "play 13").await;
    let slow_commit = "
        CREATE FUNCTION stall() RETURNS trigger AS $$ BEGIN PERFORM pg_sleep(2.6); RETURN NULL; END $$ LANGUAGE plpgsql;
        CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON games INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stall()";
    store.run(slow_commit).await;
    stored.say(ANN, "take 1").await;
    assert_eq!(stored.scene.channel.games[0].played().len(), 2);
}
