/// Runs each function, given the location of an empty database, on SQLite and on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = tempfile::TempDir::new().unwrap();
                super::$test(&crate::store::tests::file(&folder, "nimbot.db")).await;
            }
        )*}

        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test(&crate::store::tests::empty_postgres(stringify!($test)).await).await;
            }
        )*}
    };
}

mod backup;
mod both;
mod class;
mod contests;
mod copy;
mod damage;
mod erasing;
mod locks;
mod servers;
mod slowness;
mod sqlite;
mod tables;

use tempfile::TempDir;

use super::{Committed, Location, Result, Store, engine::Db};
use crate::{
    chat::{
        Event, Fact, Facts, Query, Request, Step,
        scene::{Scene, Taken, channel},
    },
    explore::Ladder,
    ids::{MemberId, Place},
    referee::Climb,
    standing::Profile,
};

const HERE: Place = channel(1);

fn file(folder: &TempDir, name: &str) -> Location {
    Location::File(folder.path().join(name))
}

/// A copy of what the first release wrote.
fn first_format(folder: &TempDir) -> Location {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
    std::fs::copy(fixture, folder.path().join("first.db")).unwrap();
    file(folder, "first.db")
}

async fn empty_postgres(name: &'static str) -> Location {
    let server = std::env::var("NIMBOT_TEST_POSTGRES").expect("it names a server");
    let [admin, own] =
        ["postgres", name].map(|name| Location::new(Some(&format!("{server}/{name}"))).unwrap());
    let create = move || {
        let mut admin = Db::open(&admin)?;
        admin.transaction(super::Access::LongRead, |admin| {
            admin.script(&format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)"))?;
            admin.script(&format!("CREATE DATABASE {name}"))
        })
    };
    tokio::task::spawn_blocking(create).await.unwrap().unwrap();
    own
}

async fn open(location: &Location) -> Store {
    Store::open(location).await.unwrap()
}

async fn profile(store: &Store, member: MemberId) -> Profile {
    match store.look_up(HERE, Query::Profile(member)).await.unwrap() {
        Fact::Profile(profile) => *profile,
        other => panic!("{other:?}"),
    }
}

/// A channel whose steps go to a store.
struct StoredScene<'a> {
    store: &'a Store,
    scene: Scene,
}

impl<'a> StoredScene<'a> {
    fn new(store: &'a Store, place: Place) -> Self {
        Self { store, scene: Scene::new(place) }
    }

    async fn say(&mut self, member: MemberId, text: &str) -> Committed {
        let request = self.scene.slash(member, text);
        self.carry_out(&request).await.unwrap().unwrap()
    }

    async fn decide(&mut self, request: &Request) -> Result<Step> {
        let store = self.store;
        let scene = &mut self.scene;
        let place = scene.channel.place;
        let today = scene.now.day();
        if request.command == crate::command::Command::Daily {
            store.propose_ladder(today, &Ladder::of(today, &[], &scene.settings.presets)).await?;
        }
        let mut facts = Facts::default();
        let elsewhere = Query::GamesElsewhere(vec![request.member]);
        facts.learn(elsewhere.clone(), store.look_up(place, elsewhere).await?);
        let Taken { step, events, .. } = loop {
            match scene.step(request, &facts) {
                Ok(taken) => break taken,
                Err(query) => facts.learn(query.clone(), store.look_up(place, query).await?),
            }
        };
        assert!(!matches!(events[..], [Event::Refused(_)]), "{events:?}");
        Ok(step)
    }

    /// Whatever is committed has to load again just as it was.
    async fn carry_out(&mut self, request: &Request) -> Result<Option<Committed>> {
        let step = self.decide(request).await?;
        let store = self.store;
        let scene = &mut self.scene;
        let place = scene.channel.place;
        let Some(committed) = store.commit(&scene.channel, &step).await? else { return Ok(None) };
        scene.channel = store.load(place, scene.now).await?;
        if committed.outdated.is_empty() {
            assert_eq!(scene.channel, step.channel);
        }
        Ok(Some(committed))
    }

    /// A rated match, of which the loser gives up both games.
    async fn win_match(&mut self, winner: MemberId, loser: MemberId) -> Committed {
        self.say(winner, "challenge 13 rated").await;
        self.say(loser, "accept").await;
        for _ in 0..2 {
            self.move_best(winner).await;
        }
        self.say(loser, "resign").await;
        self.say(loser, "resign").await
    }

    /// Gets every rung of the day's ladder right.
    async fn climb(&mut self, member: MemberId) {
        self.say(member, "daily").await;
        for _ in 0..Climb::RUNGS {
            self.move_best(member).await;
        }
    }

    /// Makes the best move in the member's game, for whoever is to move.
    async fn move_best(&mut self, member: MemberId) -> Committed {
        let game = self.scene.channel.latest_game_of(member).unwrap();
        let best = self.scene.solver.best_move(game.position()).unwrap();
        self.say(game.player(game.to_move()).member().unwrap(), &format!("take {best}")).await
    }

    /// Makes the best moves for whoever is to move, until the member's game is over.
    async fn play_out(&mut self, member: MemberId) -> Committed {
        let id = self.scene.channel.latest_game_of(member).unwrap().id;
        let mut last = Committed::default();
        while self.scene.channel.game(id).is_some() {
            last = self.move_best(member).await;
        }
        last
    }
}
