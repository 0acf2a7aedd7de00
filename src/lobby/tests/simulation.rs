//! Many members' commands, mixed with repeats, restarts, store failures and send failures.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    channels::Fault,
    world::{World, channel, heard},
};
use crate::{
    chat::{Channel, Fact, Manages, Query, Request, Which},
    command::{Action, Button, Command},
    ids::{ChannelId, EventId, MemberId, Place},
    referee::{Game, GameId, Round},
    rules::Move,
    time::DAY,
    view::{ControlRow, Reply},
};

const PLACES: [Place; 4] = [
    channel(1),
    channel(2),
    Place { parent: Some(ChannelId(1)), ..channel(3) },
    Place { server: None, ..channel(4) },
];
const COMMANDS: &[&str] = &[
    "play 13 easy",
    "play nim second",
    "play 31 hard private",
    "challenge 13 clock 30s",
    "challenge rated",
    "challenge <@12> pearls clock off",
    "accept",
    "accept",
    "accept <@11>",
    "decline",
    "cancel",
    "undo",
    "hint",
    "board",
    "resign",
    "rematch",
    "review",
    "record",
    "solve 13",
    "retry",
    "take 9",
    "learn 13",
    "puzzle",
    "daily",
    "puzzle rush",
    "challenge matches 9 rated",
    "challenge matches 9 rated",
    "challenge 13 rated clock 30s",
    "arena 13 for 20m clock 30s",
    "arena start",
    "join",
    "join",
    "leave",
];
const FAULTS: [Fault; 4] = [Fault::Fails, Fault::FailsAfterLanding, Fault::Hangs, Fault::Refuses];

#[derive(Clone)]
enum Input {
    Typed(EventId, MemberId, String),
    Interaction(Request),
}

/// What has been seen of one channel from outside.
struct Watched {
    stored: Channel,
    sent: Vec<Input>,
    buttons: Vec<Button>,
}

struct Simulation {
    world: World,
    dice: StdRng,
    watched: HashMap<ChannelId, Watched>,
    /// The events that have changed a position.
    applied: HashSet<EventId>,
    is_writable: bool,
    boards_checked: usize,
    /// The games of arenas, and the second games of matches, in which a move was made.
    contests: [HashSet<(ChannelId, GameId)>; 2],
}

impl Simulation {
    async fn step(&mut self) {
        let place = *PLACES.choose(&mut self.dice).unwrap();
        let span = |dice: &mut StdRng| Duration::from_millis(1 << dice.random_range(6..20));
        match self.dice.random_range(0..1_000) {
            0..5 => self.world.restart(span(&mut self.dice)).await,
            5..10 => self.world.channels.lock().refused_changes += 1,
            10..45 => self.world.add_faults(place, FAULTS.choose(&mut self.dice).copied()),
            45..100 => self.world.wait(span(&mut self.dice)).await,
            100..150 => {
                self.is_writable = self.dice.random_ratio(5, 6);
                self.world.set_database_writable(self.is_writable).await;
            }
            150..250 => {
                if let Some(repeat) =
                    self.watched[&place.channel].sent.choose(&mut self.dice).cloned()
                {
                    self.send(place, repeat).await;
                }
            }
            251..254 => {
                // By chance alone, few arenas would get as far as their games.
                let organiser = self.member();
                let joins = [(); 4].map(|()| (self.member(), "join"));
                let opening = [(organiser, "arena matches 5 for 10m")].into_iter().chain(joins);
                for (member, text) in opening.chain([(organiser, "arena start")]) {
                    let request =
                        Request { manages: Manages::Channel, ..self.world.slash(member, text) };
                    self.send(place, Input::Interaction(request)).await;
                }
            }
            250 => {
                let member = self.member();
                let forget = self.world.slash(member, "forget me confirm");
                self.world.ask(place, forget).await;
                self.world.take_shown();
                self.world.take_changed();
                for place in PLACES {
                    let stored = self.world.stored(place).await;
                    assert!(!self.is_writable || stored.latest_game_of(member).is_none());
                    self.watched.insert(
                        place.channel,
                        Watched { stored, sent: Vec::new(), buttons: Vec::new() },
                    );
                }
            }
            _ => {
                let input = self.invent(place);
                self.send(place, input).await;
            }
        }
        let changed = self.world.take_changed().into_iter().map(|(_, shown)| shown);
        let posted = self.world.take_shown();
        self.world.take_edited();
        for shown in &posted {
            let stamps = shown
                .reply
                .rows
                .iter()
                .flat_map(ControlRow::choices)
                .filter(|(_, it)| it.action != Action::Board)
                .filter_map(|(_, it)| it.stamp);
            let mut games = stamps
                .filter_map(|stamp| self.watched[&shown.channel].stored.game(stamp.id.into()));
            assert!(!games.any(|game| game.is_private()), "{}", shown.reply.words());
        }
        for shown in changed.chain(posted) {
            self.check_shown(shown.channel, &shown.reply).await;
        }
    }

    fn member(&mut self) -> MemberId {
        MemberId(self.dice.random_range(10..16))
    }

    fn invent(&mut self, place: Place) -> Input {
        let anybody = self.member();
        let watched = &self.watched[&place.channel];
        let next_move = watched.stored.games.choose(&mut self.dice).map(|game| {
            let legal = game.position().legal_moves().collect_vec();
            (
                game.player(game.to_move()).member().unwrap_or(anybody),
                *legal.choose(&mut self.dice).unwrap(),
            )
        });
        let (member, text) = match (
            self.dice.random_range(0..10),
            next_move,
            watched.buttons.choose(&mut self.dice),
        ) {
            (0..6, Some((mover, legal)), _) => (mover, format!("take {legal}")),
            (6, _, Some(button)) => {
                return Input::Interaction(self.world.tap(anybody, button, false));
            }
            _ => (anybody, (*COMMANDS.choose(&mut self.dice).unwrap()).to_owned()),
        };
        match self.dice.random_range(0..3) {
            0 => Input::Interaction(self.world.slash(member, &text)),
            1 => Input::Typed(self.world.next_event(), member, format!("!nim {text}")),
            _ => Input::Typed(self.world.next_event(), member, text),
        }
    }

    async fn send(&mut self, place: Place, input: Input) {
        let (event, command, reply) = match input.clone() {
            Input::Typed(event, member, text) => {
                self.world.lobby.hear(place, &heard(event, member, &text));
                self.world.settle().await;

                (
                    event,
                    self.world
                        .parser(Default::default())
                        .addressed(text.trim_start_matches("!nim ")),
                    None,
                )
            }
            Input::Interaction(request) => {
                (request.event, request.command.clone(), self.world.ask(place, request).await)
            }
        };
        let stored = self.world.stored(place).await;
        if let Some(known) = self.world.lobby.committer.trusted(place.channel) {
            assert_eq!(
                (&known.games, &known.offers, &known.arena),
                (&stored.games, &stored.offers, &stored.arena),
                "memory and disk differ"
            );
        }
        for (one, other) in stored.games.iter().tuple_combinations() {
            let shares_slot = |member| one.slot_of(member) == other.slot_of(member);
            assert!(!one.members().any(shares_slot), "a member has two games of a kind");
        }
        let others =
            self.watched.iter().filter(|(id, _)| **id != place.channel).map(|(_, it)| &it.stored);
        let mut contests = Vec::new();
        for other in others.filter(|_| stored.games.iter().any(|game| game.is_contest())) {
            contests.extend(self.world.stored(other.place).await.games);
        }
        let contests = contests.iter().chain(&stored.games).filter(|game| game.holds_its_players());
        assert!(contests.flat_map(|game| game.members()).all_unique(), "a member has two contests");
        let watched = self.watched.get_mut(&place.channel).unwrap();
        let before = std::mem::replace(&mut watched.stored, stored);
        keep_latest(&mut watched.sent, [input], 100);
        for earlier in &before.games {
            let later = self.find(place, earlier.id).await;
            if later.record != earlier.record {
                assert!(
                    self.is_writable && self.applied.insert(event),
                    "{event:?} was applied twice, or without the database"
                );
                check_change(earlier, &later, &command);
                match later.round() {
                    Round::Arena { .. } => _ = self.contests[0].insert((place.channel, later.id)),
                    Round::Return { .. } => _ = self.contests[1].insert((place.channel, later.id)),
                    Round::Only | Round::Opening { .. } => {}
                }
            }
        }
        if let Some(reply) = reply {
            self.check_shown(place.channel, &reply.reply).await;
        }
    }

    /// A game never just disappears: it is either live or finished.
    async fn find(&self, place: Place, id: GameId) -> Game {
        match self.watched[&place.channel].stored.game(id) {
            Some(live) => Game::clone(live),
            None => {
                let found =
                    self.world.lobby.store().look_up(place, Query::Finished(Which::Game(id)));
                let Ok(Fact::Finished(found)) = found.await else { panic!("no answer") };
                found.first().expect("a game is lost").game.clone()
            }
        }
    }

    /// Whatever board is shown, the store holds that position or a later one.
    async fn check_shown(&mut self, channel: ChannelId, reply: &Reply) {
        let buttons =
            reply.rows.iter().flat_map(ControlRow::choices).map(|(_, button)| button).collect_vec();
        let stamp = buttons.first().and_then(|button| button.stamp);
        let watched = self.watched.get_mut(&channel).unwrap();
        keep_latest(&mut watched.buttons, buttons, 30);
        if let Some(stamp) = stamp
            && let Some(game) = watched.stored.game(stamp.id.into())
        {
            assert!(game.revision >= stamp.revision, "a shown move is not stored");
            self.boards_checked += 1;
        }
    }

    /// Plays out the games of one channel, and leaves the others to time.
    async fn wind_down(&mut self) {
        self.world.set_database_writable(true).await;
        self.world.wait(Duration::from_mins(2)).await;
        // A contest anywhere holds up its players' games against the bot, and an arena starts games anew.
        for place in PLACES {
            let end =
                Request { manages: Manages::Server, ..self.world.slash(MemberId(9), "arena end") };
            self.world.ask(place, end).await;
        }
        for place in PLACES.into_iter().cycle().take(400) {
            let games = self.world.stored(place).await.games;
            for game in games.into_iter().filter(|game| place == PLACES[0] || game.is_contest()) {
                let position = game.position();
                let mover = game.player(game.to_move()).member().unwrap();
                let best = self.world.lobby.decider.solvers.shared.best_move(position).unwrap();
                // Best play would keep a rush going for ever.
                let action =
                    if game.rush().is_some() { Action::Resign } else { Action::Take(best) };
                let button = Button { stamp: Some(game.stamp()), action };
                let request = self.world.tap(mover, &button, game.is_private());
                self.world.ask(place, request).await;
            }
        }
        assert_eq!(self.world.stored(PLACES[0]).await.games, [], "a game cannot be played out");
        self.world.wait(Game::LIFE_WITH_NO_CLOCK + 2 * DAY).await;
        let lobby = &self.world.lobby;
        assert!(
            lobby.committer.all().count() == 0
                && lobby.alarms.first().is_none()
                && lobby.outbox.is_empty()
                && lobby.fairness.is_empty()
                && lobby.live.is_empty()
                && lobby.committer.players.is_empty()
        );
        self.check_stored_sums().await;
    }

    /// Each query starts from the games, so a sum that was never stored is found wrong too.
    async fn check_stored_sums(&self) {
        const DECIDED: &str = "outcome NOT LIKE 'void%'";
        const PLAYERS: &str = "(SELECT first_member AS id FROM games UNION SELECT second_member FROM games) AS players
            JOIN games ON players.id IN (first_member, second_member)";
        let store = self.world.lobby.store();
        for (what, rows) in [
            ("games that have ended", "SELECT ended_at IS NOT NULL AS holds FROM games".to_owned()),
            (
                "channels without an arena",
                "SELECT id NOT IN (SELECT channel_id FROM arenas UNION SELECT channel_id FROM entrants) AS holds
                 FROM channels".to_owned(),
            ),
            (
                "scores between members",
                format!("SELECT COUNT(*) = (SELECT won + lost FROM rivalries WHERE
                            member_id = MIN(first_member, second_member) AND rival_id = MAX(first_member, second_member)) AS holds
                 FROM games WHERE first_member IS NOT NULL AND second_member IS NOT NULL AND {DECIDED}
                 GROUP BY MIN(first_member, second_member), MAX(first_member, second_member)"),
            ),
            (
                "matches that were rated just once",
                format!(r#"SELECT COALESCE(rated, 0) BETWEEN ended AND ended + with_the_erased AS holds FROM (
                     SELECT (SELECT games FROM ratings WHERE member_id = players.id) AS rated,
                            SUM(state LIKE '%"return"%' OR outcome LIKE '%time') AS ended,
                            SUM(first_member IS NULL OR second_member IS NULL) AS with_the_erased
                     FROM {PLAYERS} WHERE purpose = 'rated' AND {DECIDED} GROUP BY players.id)"#),
            ),
            (
                "members' totals",
                format!("SELECT COUNT(*) = (SELECT SUM(played) FROM totals WHERE member_id = players.id) AS holds
                 FROM {PLAYERS} WHERE purpose IN ('casual', 'friendly', 'rated', 'arena') AND {DECIDED}
                 GROUP BY players.id"),
            ),
        ] {
            let all = store.number(&format!("SELECT COUNT(*) FROM ({rows})")).await;
            let right = store.number(&format!("SELECT COUNT(*) FROM ({rows}) WHERE holds")).await;
            assert!(all > 0 && right == all, "{what}: {right} of {all}");
        }
    }
}

fn keep_latest<T>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>, most: usize) {
    list.extend(more);
    list.drain(..list.len().saturating_sub(most));
}

/// A move adds just itself and any reply of the bot's, and only an undo takes moves away.
fn check_change(earlier: &Game, later: &Game, command: &Command) {
    let (before, after): (&[Move], &[Move]) = (earlier.played(), later.played());
    match command {
        Command::Take(take, _) => {
            let added = after.strip_prefix(before).expect("a move is lost");
            assert_eq!(take.fit(earlier.position()).ok(), added.first().copied());
            assert!(added.len() <= 1 + usize::from(later.solo().is_some()), "a move is doubled");
        }
        Command::Undo | Command::Accept(_) => {
            assert!(before.starts_with(after) && before.len() - after.len() <= 2);
        }
        other => panic!("{other:?} changed a position"),
    }
}

async fn simulate(seed: u64, steps: usize) {
    let watch = |place: Place| {
        (
            place.channel,
            Watched { stored: Channel::new(place), sent: Vec::new(), buttons: Vec::new() },
        )
    };
    let mut simulation = Simulation {
        world: World::new("commands_per_minute = 1000").await,
        dice: StdRng::seed_from_u64(seed),
        watched: PLACES.map(watch).into(),
        applied: HashSet::new(),
        is_writable: true,
        boards_checked: 0,
        contests: Default::default(),
    };
    for _ in 0..steps {
        simulation.step().await;
    }
    simulation.wind_down().await;
    let moves = simulation.applied.len();
    let boards = simulation.boards_checked;
    let [arena_games, matches] = simulation.contests.map(|games| games.len());
    println!(
        "{steps} steps: {moves} moves, {boards} boards, {arena_games} arena games and {matches} matches checked"
    );
    assert!(arena_games > 0 && matches > 0);
    assert!(moves > steps / 10 && boards > steps / 10);
}

#[tokio::test(start_paused = true)]
async fn no_shown_move_is_lost_or_doubled_and_every_game_ends() {
    for seed in 0..3 {
        simulate(seed, 3_000).await;
    }
}

#[tokio::test(start_paused = true)]
#[ignore = "takes minutes: cargo test --release million -- --ignored"]
async fn the_same_for_a_million_steps() {
    simulate(1_000_000, 1_000_000).await;
}
