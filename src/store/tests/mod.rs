mod both;
mod sqlite;

use super::{Committed, Store};
use crate::{
    chat::{Event, Facts, Request, scene::Scene},
    coach::puzzle,
    ids::{MemberId, Place},
};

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

    /// Whatever is committed has to load again just as it was.
    async fn carry_out(&mut self, request: &Request) -> sqlx::Result<Option<Committed>> {
        let (store, scene) = (self.store, &mut self.scene);
        let (place, today) = (scene.channel.place, scene.now.day());
        if request.command == crate::command::Command::Daily {
            store.propose_daily(today, &puzzle::daily(&scene.solver, today)).await?;
        }
        let mut facts = Facts::default();
        let step = loop {
            match scene.step(request, &facts) {
                Ok(step) => break step,
                Err(query) => facts.learn(query, store.look_up(place, query).await?),
            }
        };
        assert!(!matches!(step.events[..], [Event::Refused(_)]), "{:?}", step.events);
        let Some(committed) = store.commit(&scene.channel, &step).await? else { return Ok(None) };
        scene.channel = store.load(place, scene.now).await?;
        if committed.outdated.is_empty() {
            assert_eq!(scene.channel, step.channel);
        }
        Ok(Some(committed))
    }

    /// Makes the best moves for whoever is to move, until the member's game is over.
    async fn play_out(&mut self, member: MemberId) -> Committed {
        let id = self.scene.channel.game_of(member).unwrap().id;
        let mut last = Committed::default();
        while let Some(game) = self.scene.channel.game(id) {
            let best = self.scene.solver.best_move(game.position()).unwrap();
            let mover = game.player(game.to_move()).member().unwrap();
            last = self.say(mover, &format!("take {best}")).await;
        }
        last
    }
}
