//! What matches, arenas, leaderboards and reports ask of SQLite and of PostgreSQL.

use futures_util::future::join_all;
use itertools::Itertools;
use tempfile::TempDir;

use super::{HERE, StoredScene, first_format, open, profile};
use crate::{
    chat::{
        Fact, Query,
        scene::{ANN, BOB, START, channel},
    },
    command::{Command, Leaderboard},
    ids::{ChannelId, MemberId, Place, ServerId},
    referee::Side,
    settings::Shards,
    solver::Level,
    standing::{Award, Leaders, ReportScope, Rivalry},
    store::{Gone, Location, Store},
    time::DAY,
};

on_both! {
    matches_are_counted_by_the_day_and_ratings_can_be_reset,
    a_contest_is_known_in_every_channel_while_it_lasts,
    of_matches_that_start_at_once_only_one_is_stored,
    a_hint_reaches_a_game_in_another_channel,
    only_the_first_unaided_win_at_a_level_is_noticed,
    leaderboards_hold_those_who_have_played_in_the_server,
    a_report_covers_its_place_its_days_and_its_game,
    forgetting_takes_a_member_out_of_an_arena_and_a_rivalry,
}

const CAT: MemberId = MemberId(10);
const ELSEWHERE: Place = Place { server: Some(ServerId(2)), ..channel(9) };

async fn rivalry(store: &Store, member: MemberId, rival: MemberId) -> Rivalry {
    match store.look_up(HERE, Query::Rivalry { member, rival }).await.unwrap() {
        Fact::Rivalry(rivalry) => rivalry,
        other => panic!("{other:?}"),
    }
}

async fn matches_are_counted_by_the_day_and_ratings_can_be_reset(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for (later, expected) in [(0, 1), (0, 2), (1, 1)] {
        stored.scene.now = START + DAY * later;
        stored.win_match(BOB, ANN).await;
        assert_eq!(rivalry(store, ANN, BOB).await.rated_on(stored.scene.now.day()), expected);
    }
    assert_eq!((rivalry(store, BOB, ANN).await.won, rivalry(store, ANN, BOB).await.lost), (6, 6));
    StoredScene::new(store, ELSEWHERE).win_match(ANN, CAT).await;
    for (whose, left) in [(Some(ANN), 3), (None, 2)] {
        let reset = stored.scene.request(CAT, Command::ResetRatings(whose));
        stored.carry_out(&reset).await.unwrap();
        assert_eq!(store.number("SELECT COUNT(*) FROM ratings").await, left);
        assert_eq!(profile(store, ANN).await.rating, None);
    }
}

/// Each channel has a connection of its own, as it would in another process.
async fn of_matches_that_start_at_once_only_one_is_stored(location: &Location) {
    let mut accepted = Vec::new();
    for id in 1..=6 {
        let store = open(location).await;
        let mut stored = StoredScene::new(&store, channel(id));
        stored.say(ANN, "challenge 13 rated").await;
        let accept = stored.scene.slash(MemberId(10 + id), "accept");
        let step = stored.decide(&accept).await.unwrap();
        let before = stored.scene.channel;
        accepted.push((store, before, step));
    }
    let commits = accepted.iter().map(|(store, before, step)| store.commit(before, step));
    let stored = join_all(commits).await.into_iter().filter_map(|commit| commit.unwrap());
    assert_eq!(stored.count(), 1);
    assert_eq!(accepted[0].0.number("SELECT COUNT(*) FROM games").await, 1);
}

async fn a_hint_reaches_a_game_in_another_channel(location: &Location) {
    let store = &open(location).await;
    let mut here = StoredScene::new(store, HERE);
    let mut there = StoredScene::new(store, ELSEWHERE);
    here.say(ANN, "play 13").await;
    assert_eq!(there.say(ANN, "solve 13").await.outdated, [HERE.channel]);
    assert_eq!(store.take_outdated_channels(Shards::all(1)).await.unwrap(), [HERE.channel]);
    let from_memory = here.scene.slash(ANN, "take 1");
    assert!(here.carry_out(&from_memory).await.unwrap().is_none());
    assert_eq!(store.load(HERE, START).await.unwrap().games[0].aid[Side::First].hints, 1);
}

async fn a_contest_is_known_in_every_channel_while_it_lasts(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for (member, text, expected) in
        [(ANN, "challenge rated", false), (BOB, "accept", true), (ANN, "resign", false)]
    {
        stored.say(member, text).await;
        for member in [ANN, BOB] {
            let known =
                store.look_up(ELSEWHERE, Query::GamesElsewhere(vec![member])).await.unwrap();
            assert!(
                matches!(known, Fact::GamesElsewhere(games) if games.iter().any(|(_, game)| game.is_contest()) == expected),
                "after {text}"
            );
        }
    }
}

async fn only_the_first_unaided_win_at_a_level_is_noticed(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    let first = [Award::FirstWin(Level::Perfect)];
    for (look, expected) in [("hint", &[][..]), ("games", &first), ("games", &[])] {
        stored.say(ANN, "play 13 perfect").await;
        stored.say(ANN, look).await;
        let mut awards = stored.play_out(ANN).await.awards;
        assert_eq!(awards.pop(), Some(Award::Profile(profile(store, ANN).await.into())));
        assert_eq!(awards, expected);
    }
    assert_eq!(profile(store, ANN).await.mastered(), [("rows 13 take 1-3", Level::Perfect)].into());
}

async fn leaderboards_hold_those_who_have_played_in_the_server(location: &Location) {
    let store = &open(location).await;
    let mut places = [HERE, ELSEWHERE].map(|place| StoredScene::new(store, place));
    for (place, member, solved) in [(0, ANN, 1), (0, BOB, 2), (1, CAT, 3)] {
        let stored = &mut places[place];
        stored.climb(member).await;
        stored.say(member, "puzzle rush").await;
        for _ in 0..solved {
            stored.move_best(member).await;
        }
    }
    let ranked = async |ranking, days: u32| {
        let query = Query::Leaders { ranking, asker: ANN, today: (START + DAY * days).day() };
        let Ok(Fact::Leaders(leaders)) = store.look_up(HERE, query).await else { panic!() };
        match *leaders {
            Leaders::Rush(rush) => {
                rush.leaders.iter().map(|it| (it.place, it.member, it.result)).collect_vec()
            }
            Leaders::Daily(week) => {
                week.leaders.iter().map(|it| (it.place, it.member, it.result.points)).collect()
            }
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(ranked(Some(Leaderboard::Rush), 0).await, [(1, BOB, 2), (2, ANN, 1)]);
    assert_eq!(ranked(Some(Leaderboard::Daily), 6).await, [(1, ANN, 5), (1, BOB, 5)]);
    assert_eq!(ranked(Some(Leaderboard::Daily), 7).await, []);
    store.clear(Gone::Server(ServerId(1))).await.unwrap();
    assert_eq!(store.number("SELECT COUNT(*) FROM server_members").await, 1);
}

async fn a_report_covers_its_place_its_days_and_its_game(location: &Location) {
    let store = &open(location).await;
    let thread = Place { parent: Some(HERE.channel), ..channel(2) };
    for (place, game) in [
        (HERE, "13 after 1"),
        (thread, "rows 13 take 1-3,7"),
        (channel(3), "31 private"),
        (ELSEWHERE, "13"),
    ] {
        let mut stored = StoredScene::new(store, place);
        for text in [&*format!("play {game}"), "resign", "play", "play 13"] {
            stored.say(ANN, text).await;
        }
    }
    for (channel, game, since, expected) in [
        (None, None, START, 3),
        (None, None, START + DAY, 0),
        (Some(ChannelId(1)), None, START, 2),
        (Some(ELSEWHERE.channel), None, START, 0),
        (None, Some("13"), START, 1),
        (None, Some("13 after 2"), START, 0),
        (None, Some("random 13"), START, 1),
        (None, Some("random"), START, 0),
    ] {
        let of_game = game.map(|game| game.parse().unwrap());
        let scope = ReportScope { class: channel, days: 1, until: since + DAY, game: of_game };
        let found = store.look_up(HERE, Query::Results(scope)).await.unwrap();
        let Fact::Classwork(Some(work)) = found else { panic!("{found:?}") };
        let finished = work.iter().flat_map(|class| &class.finished);
        let decided = finished.filter(|game| game.outcome.winner().is_some());
        assert_eq!(decided.count(), expected, "{channel:?} {game:?}");
    }
}

async fn forgetting_takes_a_member_out_of_an_arena_and_a_rivalry(location: &Location) {
    let store = &open(location).await;
    let mut stored = StoredScene::new(store, HERE);
    for (member, text) in
        [(ANN, "arena 13"), (ANN, "join"), (BOB, "join"), (ANN, "arena start"), (ANN, "resign")]
    {
        stored.say(member, text).await;
    }
    stored.say(ANN, "forget me confirm").await;
    let arena = stored.scene.channel.arena.unwrap();
    let [bob] = arena.entrants[..] else { panic!("{arena:?}") };
    assert_eq!((arena.organiser, bob.last_opponent, bob.won), (None, None, 1));
    assert_eq!(rivalry(store, BOB, ANN).await, Rivalry::default());
    assert_eq!(store.number("SELECT COUNT(*) FROM server_members").await, 1);
}

#[tokio::test]
async fn an_upgrade_counts_the_games_that_two_members_have_played() {
    let folder = TempDir::new().unwrap();
    let store = &open(&first_format(&folder)).await;
    let wins = async |winner: MemberId| {
        let won = "SELECT COUNT(*) FROM games WHERE purpose IN ('friendly', 'rated')";
        let id = winner.0;
        let query = format!(
            "{won} AND (first_member = {id} AND outcome LIKE 'first%' OR second_member = {id} AND outcome LIKE 'second%')"
        );
        store.number(&query).await as u32
    };
    let Rivalry { won, lost, .. } = rivalry(store, ANN, BOB).await;
    assert!(won + lost > 0);
    assert_eq!((won, lost), (wins(ANN).await, wins(BOB).await));
}
