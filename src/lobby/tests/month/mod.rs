//! A seeded month in a club and a class, with nightly restarts, outages and failed edits.
//!
//! Members act only on what has reached them. The [`Witness`] sees the same, and holds the promises.

mod class;
mod club;
mod markbook;
mod witness;

use std::{sync::Arc, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tokio::time::Instant;

use super::{channels::Fault, world::World};
use crate::{
    chat::{Manages, Request, Via},
    command::{Action, Button, slash::ADMIN},
    ids::{MemberId, Place},
    referee::{Finished, Game},
    time::Timestamp,
    view::{ControlRow, Reply},
    words::Language,
};
use class::School;
use witness::Witness;

const MANAGER: MemberId = MemberId(9);
const PLACES: [Place; 2] = [club::HERE, markbook::HERE];

struct Month {
    world: World,
    dice: StdRng,
    witness: Witness,
}

fn buttons(reply: &Reply) -> impl Iterator<Item = Button> {
    reply.rows.iter().flat_map(ControlRow::choices).map(|(_, button)| button)
}

#[track_caller]
fn button(reply: &Reply, action: &Action) -> Button {
    let found = buttons(reply).find(|button| button.action == *action);
    found.unwrap_or_else(|| panic!("no {action} under {}", reply.words()))
}

impl Month {
    fn now(&self) -> Timestamp {
        self.world.lobby.now()
    }

    fn games(&self, place: Place) -> Vec<Arc<Game>> {
        let known = self.world.lobby.committer.last_known(place.channel);
        known.map(|channel| channel.games.clone()).unwrap_or_default()
    }

    async fn send(&mut self, place: Place, mut request: Request) -> Reply {
        let member = request.member;
        if member == MANAGER {
            request.manages = Manages::Server;
        }
        let answer = self.world.ask(place, request).await.unwrap();
        if !answer.delivery.is_silent {
            let reader = answer.delivery.is_private().then_some(member);
            self.witness.note_arrival(place.channel, reader, &answer.reply, self.now());
        }
        self.look_around();
        answer.reply
    }

    async fn slash(&mut self, place: Place, member: MemberId, text: &str) -> Reply {
        let request = self.world.slash(member, text);
        self.send(place, request).await
    }

    async fn administer(&mut self, place: Place, words: &str) -> Reply {
        let command = self.world.slash_command(place, ADMIN, words, Language::ENGLISH);
        let request = self.world.request(MANAGER, command, Via::Slash);
        self.send(place, request).await
    }

    async fn tap(&mut self, place: Place, member: MemberId, button: &Button) -> Reply {
        let request = self.world.tap(member, button, false);
        self.send(place, request).await
    }

    async fn say(&mut self, place: Place, member: MemberId, text: &str) {
        self.world.say(place, member, text).await;
        self.look_around();
    }

    async fn wait(&mut self, span: Duration) {
        self.world.wait(span).await;
        self.look_around();
    }

    /// Shows the witness all that has arrived.
    fn look_around(&mut self) {
        for place in PLACES {
            self.witness.note_games(place.channel, &self.games(place));
        }
        let public = self.world.take_shown().into_iter().chain(self.world.take_edited());
        let private = self.world.take_changed().into_iter();
        let arrivals = public
            .map(|shown| (None, shown))
            .chain(private.map(|(member, shown)| (Some(member), shown)));
        for (reader, shown) in arrivals {
            let at = self.now() - shown.at.elapsed();
            self.witness.note_arrival(shown.channel, reader, &shown.reply, at);
        }
    }

    /// Taps a move on a board that the player has seen. With none, a ping makes them fetch theirs.
    async fn take_turn(&mut self, place: Place, game: &Game, plays_well: bool) {
        let member = game.player(game.to_move()).member().unwrap();
        let Some((moves, is_private)) = self.witness.moves_offered(place.channel, game, member)
        else {
            if self.witness.was_pinged(place.channel, member, game.moved_at) {
                self.tap(place, member, &Button { stamp: None, action: Action::Board }).await;
            }
            return;
        };
        let best = self.world.lobby.decider.solvers.shared.best_move(game.position()).unwrap();
        let place_of_best = game.position().legal_moves().position(|play| play == best).unwrap();
        let leads_to_best = |button: &&Button| match button.action {
            Action::Narrow(span) => (span.skip..span.skip + span.len).contains(&place_of_best),
            ref action => *action == Action::Take(best),
        };
        let chosen = match moves.iter().find(leads_to_best) {
            Some(best) if plays_well => best,
            _ => moves.choose(&mut self.dice).unwrap(),
        };
        let request = self.world.tap(member, chosen, is_private);
        self.send(place, request).await;
    }

    /// Plays the game on a board to its end.
    async fn play_out(&mut self, place: Place, board: &Reply, plays_well: bool) -> Arc<Finished> {
        let stamp = buttons(board).find_map(|button| button.stamp);
        let stamp = stamp.unwrap_or_else(|| panic!("no board: {}", board.words()));
        let find = |games: Vec<Arc<Game>>| games.into_iter().find(|it| it.stamp().id == stamp.id);
        let first = find(self.games(place)).unwrap_or_else(|| panic!("{}", board.words()));
        for _ in 0..100 {
            let Some(game) = find(self.games(place)) else { break };
            self.take_turn(place, &game, plays_well).await;
        }
        let channel = self.world.lobby.committer.last_known(place.channel).unwrap();
        let ended = channel.just_ended.iter().find(|ended| ended.game.id == first.id).unwrap();
        Arc::clone(ended)
    }

    async fn restart(&mut self, down_for: Duration) {
        self.world.restart(down_for).await;
        self.look_around();
    }

    fn fail_edits(&self, span: Duration) {
        self.world.channels.lock().edits_fail_until = Some(Instant::now() + span);
    }

    async fn mishap(&mut self) {
        let span = Duration::from_secs(self.dice.random_range(5..7_200));
        match self.dice.random_range(0..4) {
            0 => {
                self.world.lobby.note_disconnected(0, Duration::ZERO);
                self.wait(span).await;
                self.world.lobby.note_connected(0);
            }
            1 => {
                self.world.add_faults(club::HERE, [Fault::IsFiltered; 1_000]);
                self.wait(span).await;
                self.world.channels.lock().faults.clear();
            }
            2 => self.world.add_faults(club::HERE, [Fault::FailsAfterLanding, Fault::Hangs]),
            _ => self.world.sleep(span).await,
        }
    }

    /// Time passes, with the rounds that the bot makes by itself.
    async fn let_hours_pass(&mut self, hours: u64) {
        for _ in 0..hours {
            self.world.post_dailies().await;
            self.world.lobby.post_overdue_results().await;
            self.wait(Duration::from_hours(1)).await;
        }
    }

    async fn wait_for_noon(&mut self) {
        let today = self.now().day();
        while (self.now() - Duration::from_hours(12)).day() < today {
            self.let_hours_pass(1).await;
        }
    }
}

async fn live_a_month(seed: u64) {
    let world = World::new("commands_per_minute = 1000").await;
    let mut month = Month { world, dice: StdRng::seed_from_u64(seed), witness: Witness::default() };
    let mut class = School::default();
    month.administer(club::HERE, "settings scope:channel daily:true").await;
    for day in 0..30 {
        month.visit_the_club().await;
        class.hold_a_school_day(&mut month, day).await;
        month.mishap().await;
        month.let_hours_pass(4).await;
        month.visit_the_club().await;
        if day % 7 == 4 {
            month.hold_an_arena(day / 7).await;
        }
        month.let_hours_pass(9).await;
        class.do_homework(&mut month, day).await;
        let down_for = Duration::from_secs(month.dice.random_range(5..600));
        month.restart(down_for).await;
        month.wait_for_noon().await;
    }
    month.witness.assert_losses_on_time_were_fair(&month.world).await;
    month.witness.assert_daily_posts(31);
    class.assert_marks(&mut month).await;
}

#[tokio::test(start_paused = true)]
async fn clocks_are_fair_secrets_are_kept_and_marks_are_right() {
    live_a_month(31).await;
}

#[tokio::test(start_paused = true)]
#[ignore = "takes a minute"]
async fn the_same_in_other_months() {
    for seed in 0..4 {
        live_a_month(seed).await;
    }
}
