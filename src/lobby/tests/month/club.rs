//! Twelve friends in one channel: slow games, rated matches, the daily and a weekly arena.

use std::{sync::Arc, time::Duration};

use rand::{RngExt, seq::IteratorRandom};

use super::{MANAGER, Month, button};
use crate::{
    chat::{Fact, Query},
    command::Action,
    ids::{MemberId, Place},
    lobby::tests::world::channel,
    referee::{Climb, Game, Slot},
};

pub const HERE: Place = channel(1);
const TERMS: [&str; 4] =
    ["13 clock 1d", "nim clock 12h", "matches 9 rated clock 1d", "pearls clock off"];

fn members() -> impl Iterator<Item = MemberId> {
    (10..22).map(MemberId)
}

impl Month {
    pub(super) async fn visit_the_club(&mut self) {
        let pair = members().sample(&mut self.dice, 2);
        let terms = TERMS[self.dice.random_range(0..TERMS.len())];
        self.say(HERE, pair[0], &format!("!nim challenge <@{}> {terms}", pair[1].0)).await;
        self.say(HERE, pair[1], "accept").await;
        for game in self.games(HERE).iter().filter(|game| game.duel().is_some()) {
            if self.dice.random_ratio(3, 4) {
                self.take_turn(HERE, game, false).await;
            }
        }
        self.climb_the_ladder(pair[0]).await;
    }

    /// Whatever else the member has on, the ladder is open to them, and it outlasts a restart.
    async fn climb_the_ladder(&mut self, member: MemberId) {
        for rung in self.climb_of(member).await.answered..5 {
            if self.dice.random_ratio(1, 40) {
                self.restart(Duration::from_secs(5)).await;
            }
            let board = self.slash(HERE, member, "daily").await;
            let is_rung = |game: &Arc<Game>| game.slot_of(member) == Some(Slot::Daily);
            let game = self.games(HERE).into_iter().find(is_rung);
            let record = game.unwrap_or_else(|| panic!("{}", board.words())).record.to_string();
            for words in ["board", "record", "hint", &format!("solve {record}")] {
                self.say(HERE, member, &format!("!nim {words}")).await;
            }
            self.witness.assert_never_posted(&record);
            self.play_out(HERE, &board, true).await;
            assert_eq!(self.climb_of(member).await.answered, rung + 1);
        }
        assert!(self.climb_of(member).await.marks().all(|is_right| is_right));
    }

    async fn climb_of(&self, member: MemberId) -> Climb {
        let query = Query::Climb(member, self.now().day());
        match self.world.lobby.store().look_up(HERE, query).await {
            Ok(Fact::Climb(climb)) => climb,
            other => panic!("{other:?}"),
        }
    }

    /// Two of the twelve never move. Half way through, each week has its own trouble.
    pub(super) async fn hold_an_arena(&mut self, week: u32) {
        let invitation = self.slash(HERE, MANAGER, "arena matches 7 for 3m clock 30s").await;
        for member in members() {
            if member.0 % 4 == 0 {
                self.say(HERE, member, "!nim join").await;
            } else {
                self.tap(HERE, member, &button(&invitation, &Action::Join)).await;
            }
        }
        self.tap(HERE, MANAGER, &button(&invitation, &Action::StartArena)).await;
        for round in 0..65 {
            match (round, week % 2) {
                (20, 0) => self.restart(Duration::from_secs(5)).await,
                (20, _) => self.fail_edits(Duration::from_secs(9)),
                _ => {}
            }
            for game in self.games(HERE).iter().filter(|game| game.is_in_arena()) {
                let is_there = game.player(game.to_move()).member() < Some(MemberId(20));
                if is_there && self.dice.random_ratio(2, 3) {
                    self.take_turn(HERE, game, false).await;
                }
            }
            self.wait(Duration::from_secs(3)).await;
        }
    }
}
