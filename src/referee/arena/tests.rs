use std::{sync::Arc, time::Duration};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::Arena;
use crate::{
    ids::MemberId,
    referee::{
        ArenaId, BySide, Duel, Finished, Game, GameId, Mode, Outcome, Round, Side, Stakes, Terms,
        Victory, Voided,
    },
    settings::Clock,
    time::Timestamp,
};

/// An arena under way, in whose games the first side should win.
struct Hall {
    arena: Arena,
    games: Vec<Arc<Game>>,
    now: Timestamp,
    dice: StdRng,
}

impl Hall {
    fn of(players: u64) -> Self {
        let now = Timestamp(1_000_000);
        let mut arena = Arena {
            id: ArenaId(1),
            organiser: None,
            game: "13".parse().unwrap(),
            clock: Clock::OFF,
            length: Duration::from_hours(24),
            has_started: false,
            is_large: false,
            closes: now,
            entrants: Vec::new(),
            kicked: Default::default(),
        };
        assert!((1..=players).all(|member| arena.join(MemberId(member), now)));
        arena.start(now);
        Self { arena, games: Vec::new(), now, dice: StdRng::seed_from_u64(players) }
    }

    /// Starts every game that is due, and returns their players, the favoured one first.
    fn pair(&mut self) -> Vec<[MemberId; 2]> {
        let pairings = self.arena.pairings(&self.games, self.now, &mut self.dice);
        let pairs = pairings.iter().map(|pairing| [pairing.favoured, pairing.other]).collect_vec();
        for pair in &pairs {
            let terms = Terms { stakes: Stakes::Friendly { hints: false }, clock: Clock::OFF };
            let duel = Duel {
                round: Round::Arena { favourite: Side::First },
                ..Duel::new(BySide(*pair), terms, BySide::default(), self.now)
            };
            let record = self.arena.game.draw(&mut self.dice);
            self.games.push(Game::new(GameId(2), record, Mode::Duel(duel), self.now).into());
        }
        assert!(self.arena.deadline(&self.games) > self.now, "an alarm would ring for ever");
        pairs
    }

    fn end(&mut self, game: usize, outcome: Outcome) {
        self.end_after(2, game, outcome);
    }

    fn end_after(&mut self, moves: usize, game: usize, outcome: Outcome) {
        let mut game = Game::clone(&self.games.remove(game));
        (0..moves).for_each(|_| game.play("1".parse().unwrap(), self.now).unwrap());
        self.arena.score(&Finished { game, outcome, at: self.now });
    }

    fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
    }

    fn points(&self, pair: [MemberId; 2]) -> [u32; 2] {
        pair.map(|member| self.arena.entrant(member).unwrap().points)
    }
}

const fn won(winner: Side) -> Outcome {
    Outcome::Won { winner, by: Victory::Play }
}

#[test]
fn two_alone_meet_again_after_five_seconds_and_swap_sides() {
    let mut hall = Hall::of(2);
    let [one, other] = hall.pair()[0];
    hall.end(0, won(Side::First));
    hall.wait(4);
    assert!(hall.pair().is_empty());
    hall.wait(1);
    assert_eq!(hall.pair(), [[other, one]]);
    hall.end(0, won(Side::Second));
    assert_eq!(hall.points([one, other]), [2 + 3, 0]);
}

#[test]
fn the_same_two_wait_twenty_seconds_while_others_play() {
    let mut hall = Hall::of(4);
    hall.pair();
    hall.end(0, won(Side::First));
    hall.wait(19);
    assert!(hall.pair().is_empty());
    hall.wait(1);
    assert_eq!(hall.pair().len(), 1);
}

#[test]
fn three_rest_after_each_game_and_take_turns_evenly() {
    let mut hall = Hall::of(3);
    let mut sat_out = None;
    for _ in 0..30 {
        let pair = hall.pair()[0];
        assert!(sat_out.is_none_or(|member| pair.contains(&member)));
        sat_out = hall.arena.members().find(|member| !pair.contains(member));
        hall.wait(7);
        hall.end(0, won(Side::First));
        let (least, most) =
            hall.arena.entrants.iter().map(|it| it.played).minmax().into_option().unwrap();
        assert!(most - least <= 1);
        hall.wait(4);
        assert!(hall.pair().is_empty());
        hall.wait(1);
    }
}

#[test]
fn a_win_against_somebody_who_never_moved_scores_nothing() {
    for (moves, loser, points) in
        [(0, Side::First, [0, 0]), (1, Side::Second, [0, 0]), (1, Side::First, [0, 3])]
    {
        let mut hall = Hall::of(2);
        let pair = hall.pair()[0];
        hall.end_after(moves, 0, Outcome::resigned(loser));
        assert_eq!(hall.points(pair), points);
    }
}

#[test]
fn running_out_of_time_pauses_until_the_next_join_and_a_void_game_counts_for_nothing() {
    let mut hall = Hall::of(2);
    let [absent, present] = hall.pair()[0];
    hall.end(0, Outcome::Won { winner: Side::Second, by: Victory::Time });
    hall.wait(60);
    assert!(hall.pair().is_empty());
    hall.arena.join(absent, hall.now);
    hall.wait(3);
    assert_eq!(hall.pair(), [[present, absent]]);
    hall.end(0, Outcome::Void(Voided::Moderator));
    assert_eq!(hall.points([absent, present]), [0, 3]);
    assert!(hall.arena.entrants.iter().all(|entrant| entrant.played == 1));
}

#[test]
fn a_full_arena_has_room_only_for_those_who_come_back() {
    let mut hall = Hall::of(200);
    assert!(!hall.arena.join(MemberId(201), hall.now));
    hall.arena.leave(MemberId(1), true);
    assert!(!hall.arena.join(MemberId(201), hall.now) && hall.arena.join(MemberId(1), hall.now));
    hall.arena.leave(MemberId(2), false);
    assert!(hall.arena.join(MemberId(201), hall.now));
}

#[test]
fn however_games_end_nobody_idles_or_repeats_needlessly_and_sides_stay_fair() {
    for players in [3, 4, 5, 6, 7, 28, 200] {
        let mut hall = Hall::of(players);
        for _ in 0..200 {
            let before = hall.arena.clone();
            let pairs = hall.pair();
            for pair in &pairs {
                let [one, other] = pair.map(|member| before.entrant(member).unwrap());
                assert!(one.favoured <= other.favoured);
                if (one.last_opponent, other.last_opponent) == (Some(pair[1]), Some(pair[0])) {
                    let waited = hall.now.since(one.ready_since.unwrap());
                    assert!(pairs.len() == 1 && waited.as_secs() >= 15, "{players} players");
                }
            }
            assert!(hall.games.iter().flat_map(|game| game.members()).all_unique());
            let resting =
                hall.arena.entrants.iter().filter(|it| it.ready_since > Some(hall.now)).count();
            assert!(players as usize - 2 * hall.games.len() - resting <= 2);
            let seconds = hall.dice.random_range(1..15);
            hall.wait(seconds);
            for _ in 0..hall.dice.random_range(0..=hall.games.len()) {
                let game = hall.dice.random_range(0..hall.games.len());
                hall.end(game, won(Side::after(game)));
            }
        }
        let sum = |of: fn(&super::Entrant) -> u32| hall.arena.entrants.iter().map(of).sum::<u32>();
        let games = sum(|entrant| entrant.won);
        assert_eq!(
            (sum(|entrant| entrant.played), sum(|entrant| entrant.favoured)),
            (2 * games, games)
        );
    }
}
