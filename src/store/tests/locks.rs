//! Other processes: one that holds a lock, one that writes at the same moment, and a silent server.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc,
};

use futures_util::future::join_all;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::oneshot,
};

use super::{HERE, StoredScene, empty_postgres, open};
use crate::{
    chat::scene::{ANN, BOB, START, channel},
    ids::MemberId,
    store::{Access, Db, Location, Store},
};

on_both! {
    a_lock_fails_every_writer_and_stores_nothing_later,
    opponents_who_forget_at_once_never_deadlock,
}

async fn starts_a_game(store: &Store, id: u64) -> bool {
    let mut stored = StoredScene::new(store, channel(id));
    let request = stored.scene.slash(ANN, "play 13");
    stored.carry_out(&request).await.is_ok()
}

/// The first calls after a failure wait so little that a busy machine can fail them too.
async fn recover(store: &Store) {
    let mut tries = 0..300;
    while store.check().await.is_err() {
        tries.next().expect("it recovers");
    }
}

async fn a_lock_fails_every_writer_and_stores_nothing_later(location: &Location) {
    let store = &open(location).await;
    let other = location.clone();
    let (locked, is_locked) = oneshot::channel();
    let (release, released) = mpsc::channel::<()>();
    let holder = tokio::task::spawn_blocking(move || {
        Db::open(&other)?.transaction(Access::LongWrite, |_| {
            let _ = (locked.send(()), released.recv());
            crate::store::Result::Ok(())
        })
    });
    is_locked.await.unwrap();
    let writers = join_all((1..=20).map(|id| starts_a_game(store, id)));
    let (read, written) = tokio::join!(biased; store.load(HERE, START), writers);
    assert!(read.is_ok() && !written.contains(&true));
    drop(release);
    holder.await.unwrap().unwrap();
    recover(store).await;
    assert!(starts_a_game(store, 21).await);
    assert_eq!(store.number("SELECT COUNT(*) FROM games").await, 1);
}

async fn opponents_who_forget_at_once_never_deadlock(location: &Location) {
    let stores = [open(location).await, open(location).await];
    for round in 0..10 {
        let mut scenes = Vec::new();
        for id in 0..4 {
            let mut stored = StoredScene::new(&stores[id % 2], channel(4 * round + id as u64 + 1));
            stored.say(ANN, "challenge").await;
            stored.say(BOB, "accept").await;
            scenes.push(stored);
        }
        let say = async |(mut stored, (member, text)): (StoredScene, (MemberId, &str))| {
            let request = stored.scene.slash(member, text);
            let step = stored.scene.step(&request, &Default::default()).unwrap().step;
            stored.store.commit(&stored.scene.channel, &step).await.unwrap();
        };
        let forget = "forget me confirm";
        let lines = [(ANN, forget), (BOB, forget), (ANN, "resign"), (BOB, "resign")];
        join_all(scenes.into_iter().zip(lines).map(say)).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_silent_server_holds_no_connection_for_good() {
    let Location::Postgres(mut url) = empty_postgres("silent").await else { unreachable!() };
    let server = url.socket_addrs(|| Some(5432)).unwrap()[0];
    let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    let is_silent = Arc::new(AtomicBool::new(false));
    let swallows = Arc::clone(&is_silent);
    tokio::spawn(async move {
        while let Ok((client, _)) = relay.accept().await {
            let (mut from_client, mut to_client) = client.into_split();
            let (mut from_server, mut to_server) =
                TcpStream::connect(server).await.unwrap().into_split();
            let swallows = Arc::clone(&swallows);
            let mut bytes = vec![0; 8_192];
            tokio::spawn(async move { tokio::io::copy(&mut from_server, &mut to_client).await });
            tokio::spawn(async move {
                while let Ok(count @ 1..) = from_client.read(&mut bytes).await {
                    let _ = to_server
                        .write_all(&bytes[..if swallows.load(Relaxed) { 0 } else { count }])
                        .await;
                }
            });
        }
    });
    let store = &open(&Location::Postgres(url)).await;
    let all = |first: u64| join_all((first..first + 20).map(|id| starts_a_game(store, id)));
    assert!(!all(1).await.contains(&false));
    is_silent.store(true, Relaxed);
    assert!(!all(21).await.contains(&true));
    is_silent.store(false, Relaxed);
    recover(store).await;
    assert!(!all(41).await.contains(&false));
}
