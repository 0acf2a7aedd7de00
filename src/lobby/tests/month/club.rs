//! Twelve friends in one channel: slow games, rated matches, the daily and a weekly arena.

use std::time::Duration;

use rand::{RngExt, seq::IteratorRandom};

use super::{MANAGER, Month, button};
use crate::{
    chat::{Fact, Query},
    command::Action,
    ids::{MemberId, Place},
    lobby::tests::world::channel,
    referee::Side,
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
        self.solve_the_daily(pair[0]).await;
    }

    /// Whatever else the member has on, the daily is open to them.
    async fn solve_the_daily(&mut self, member: MemberId) {
        let result = Query::DailyResult(member, self.now().day());
        if let Ok(Fact::DailyResult(Some(_))) = self.world.lobby.store().look_up(HERE, result).await
        {
            return;
        }
        let board = self.slash(HERE, member, "daily").await;
        let daily = self.games(HERE).into_iter().rfind(|game| game.is_daily());
        let record = daily.unwrap_or_else(|| panic!("{}", board.words())).opening().to_string();
        for words in ["board", "record", "hint", &format!("solve {record}")] {
            self.say(HERE, member, &format!("!nim {words}")).await;
        }
        self.witness.assert_never_posted(&record);
        let solved = self.play_out(HERE, &board, true).await;
        assert_eq!(solved.outcome.winner(), Some(Side::First));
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
