//! Arenas at the size of a class and beyond, and matches across processes.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::join_all;
use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    channels::Fault,
    world::{ANN, BOB, World, channel},
};
use crate::{
    command::{Action, Button},
    ids::{MemberId, Place, ServerId},
    lobby::Lobby,
    settings::Shards,
    view::{ControlRow, Reply},
};

const HERE: Place = channel(1);
const TEACHER: MemberId = MemberId(9);

fn pupils(count: u64) -> Vec<MemberId> {
    (0..count).map(|number| MemberId(9_000_000_000_000_000_000 + number)).collect()
}

async fn slash(world: &mut World, member: MemberId, text: &str) -> Reply {
    let request = world.slash(member, text);
    world.ask(HERE, request).await.unwrap().reply
}

/// Also returns the message of its start.
async fn arena_of(players: &[MemberId]) -> (World, Reply) {
    let mut world = World::new("").await;
    world.channels.lock().takes_five_in_five_seconds = true;
    slash(&mut world, TEACHER, "arena 13 for 5m").await;
    for player in players {
        slash(&mut world, *player, "join").await;
    }
    let start = slash(&mut world, TEACHER, "arena start").await;
    (world, start)
}

fn moves(board: &Reply) -> Vec<Button> {
    let buttons = board.rows.iter().flat_map(ControlRow::choices).map(|(_, button)| button);
    buttons.filter(|button| matches!(button.action, Action::Take(_))).collect()
}

#[tokio::test(start_paused = true)]
async fn a_class_plays_on_private_boards_that_are_never_behind_and_the_channel_stays_quiet() {
    let pupils = pupils(28);
    let mut dice = StdRng::seed_from_u64(28);
    let (mut world, start) = arena_of(&pupils).await;
    assert!(start.pings == pupils && world.take_shown().is_empty(), "the start is one post");
    let mut boards = HashMap::new();
    for pupil in &pupils {
        boards.insert(*pupil, slash(&mut world, *pupil, "board").await);
    }
    for _ in 0..299 {
        for pupil in &pupils {
            boards.extend(
                world.take_changed().into_iter().map(|(member, shown)| (member, shown.reply)),
            );
            let game = world.lobby.latest_game_of(HERE.channel, *pupil);
            let has_turn = game.is_some_and(|game| game.side_of(*pupil) == Some(game.to_move()));
            let moves = moves(&boards[pupil]);
            assert_eq!(has_turn, !moves.is_empty());
            if let Some(button) = moves.choose(&mut dice).filter(|_| dice.random_ratio(1, 3)) {
                let tap = world.tap(*pupil, button, true);
                let board = world.ask(HERE, tap).await.unwrap();
                assert!(board.delivery.is_in_place, "{}", board.words());
                boards.insert(*pupil, board.reply);
            }
        }
        world.wait(Duration::from_secs(1)).await;
    }
    assert_eq!(world.take_texts(), Vec::<String>::new());
    let arena = world.stored(HERE).await.arena.unwrap();
    assert_eq!(arena.entrants.iter().filter(|entrant| entrant.played >= 8).count(), pupils.len());
    world.wait(Duration::from_secs(5)).await;
    assert_eq!(listed(world.take_shown().into_iter().map(|it| it.reply)).len(), pupils.len());
    assert!(pupils.iter().all(|pupil| !world.lobby.live.has_seat(HERE.channel, *pupil)));
    assert!(world.lobby.fairness.is_empty());
}

#[tokio::test(start_paused = true)]
async fn two_hundred_are_all_paired_and_all_listed_at_the_end() {
    let pupils = pupils(200);
    let (mut world, start) = arena_of(&pupils).await;
    assert!(slash(&mut world, ANN, "join").await.words().contains("full"));
    world.wait(Duration::from_secs(10)).await;
    let posts =
        world.take_shown().into_iter().map(|shown| shown.reply).chain([start]).collect_vec();
    assert!(posts.iter().all(|reply| reply.post(Default::default()).files.is_empty()));
    assert_eq!(posts.into_iter().flat_map(|reply| reply.pings).sorted().collect_vec(), pupils);
    let podium = slash(&mut world, TEACHER, "arena end").await;
    world.wait(Duration::from_secs(60)).await;
    let rest = world.take_shown().into_iter().map(|shown| shown.reply);
    assert_eq!(listed([podium].into_iter().chain(rest)), pupils);
}

/// The members whom some replies mention, in order.
fn listed(replies: impl IntoIterator<Item = Reply>) -> Vec<MemberId> {
    let text = replies.into_iter().map(|reply| reply.words()).join("\n");
    let names = text.split("<@").skip(1).filter_map(|rest| rest.split('>').next()?.parse().ok());
    names.map(MemberId).collect()
}

#[tokio::test(start_paused = true)]
async fn a_result_that_a_kill_cuts_short_goes_on_in_order_and_can_be_paged_through() {
    let pupils = pupils(200);
    let (mut world, _) = arena_of(&pupils).await;
    world.wait(Duration::from_secs(30)).await;
    world.take_shown();
    world.say(HERE, TEACHER, "!nim arena end").await;
    world.wait(Duration::from_secs(1)).await;
    let before = world.take_shown();
    assert!((1..10).contains(&before.len()), "{}", before.len());
    world.restart(Duration::from_hours(2)).await;
    world.wait(Duration::from_secs(60)).await;
    let posted = listed(before.into_iter().chain(world.take_shown()).map(|it| it.reply));
    assert_eq!(posted.iter().copied().sorted().collect_vec(), pupils);

    let mut pages = vec![slash(&mut world, ANN, "leaderboard arena").await];
    while let Some(row) = pages.last().unwrap().rows.first() {
        let more = world.tap(ANN, &row.choices()[0].1, false);
        pages.push(world.ask(HERE, more).await.unwrap().reply);
    }
    assert_eq!(listed(pages), posted);
}

#[tokio::test(start_paused = true)]
async fn an_erasure_between_two_pages_leaves_nobody_else_out() {
    let pupils = pupils(30);
    let (mut world, _) = arena_of(&pupils).await;
    world.wait(Duration::from_secs(10)).await;
    world.take_shown();
    world.add_faults(HERE, [Fault::Fails; 100]);
    slash(&mut world, TEACHER, "arena end").await;
    world.say(channel(2), pupils[0], "!nim forget me confirm").await;
    world.channels.lock().faults.clear();
    world.restart(Duration::from_hours(2)).await;
    assert_eq!(listed(world.take_shown().into_iter().map(|it| it.reply)), pupils[20..]);
}

#[tokio::test(start_paused = true)]
async fn a_tapped_result_that_never_arrives_is_posted_after_a_restart() {
    let mut world = World::new("").await;
    world.duel(HERE, "matches 2").await;
    drop(world.lobby.clone().ask(HERE, world.slash(ANN, "take 2")).await);
    world.restart(Duration::from_hours(48)).await;
    assert!(world.take_texts().concat().contains("wins"));
}

#[tokio::test(start_paused = true)]
async fn a_result_outlasts_an_outage_that_is_longer_than_its_tries() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    world.add_faults(HERE, [Fault::Fails; 1_000]);
    world.say(HERE, ANN, "resign").await;
    world.wait(Duration::from_mins(3)).await;
    world.channels.lock().faults.clear();
    for expected in [1, 0] {
        world.lobby.post_overdue_results().await;
        world.wait(Duration::from_secs(1)).await;
        assert_eq!(
            world.take_texts().iter().filter(|it| it.contains("resigned")).count(),
            expected
        );
    }
    assert_eq!(world.lobby.store().number("SELECT COUNT(*) FROM owed_results").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_board_that_cannot_be_changed_goes_to_the_channel_and_one_never_seen_costs_no_game() {
    let (mut world, _) = arena_of(&[ANN, BOB]).await;
    world.take_shown();
    for player in [ANN, BOB] {
        slash(&mut world, player, "board").await;
    }
    let mover = |world: &World| {
        let game = world.lobby.latest_game_of(HERE.channel, ANN).unwrap();
        game.player(game.to_move()).member().unwrap()
    };
    let first = mover(&world);
    world.channels.lock().refused_changes = 1;
    slash(&mut world, first, "take 1").await;
    let second = mover(&world);
    assert_eq!(world.take_shown()[0].reply.pings, [second]);

    world.channels.lock().refused_changes = 1;
    world.add_faults(HERE, [Fault::Refuses]);
    slash(&mut world, second, "take 1").await;
    world.wait(Duration::from_secs(61)).await;
    assert_eq!(mover(&world), first);
    world.wait(Duration::from_secs(61)).await;
    assert!(world.take_texts().pop().unwrap().contains("ran out of time"));
}

#[tokio::test(start_paused = true)]
async fn another_process_knows_of_a_match_and_tells_of_an_erasure() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    let mut other = Arc::into_inner(world.another_process().await).unwrap();
    other.shards = "1/2".parse::<Shards>().unwrap();
    let (other, elsewhere): (Arc<Lobby>, _) =
        (other.into(), Place { server: Some(ServerId(1 << 22)), ..channel(2) });
    other.ask(elsewhere, world.slash(ANN, "forget me confirm")).await.unwrap();
    world.lobby.follow_other_processes().await;
    world.settle().await;
    assert!(world.take_texts().pop().unwrap().contains("has left"));

    for (member, text) in [(ANN, "challenge rated"), (BOB, "accept")] {
        slash(&mut world, member, text).await;
    }
    let answer = other.ask(elsewhere, world.slash(BOB, "solve 13")).await.unwrap();
    assert!(answer.words().contains("no analysis"), "{}", answer.words());
}

#[tokio::test(start_paused = true)]
async fn six_accepts_at_once_start_one_match_and_the_others_are_told_why() {
    let mut world = World::new("").await;
    let places = (1..=6).map(channel).collect_vec();
    for place in &places {
        world.say(*place, ANN, "!nim challenge 13 rated").await;
    }
    let lobby = world.lobby.clone();
    let accepts = places.iter().map(|place| lobby.ask(*place, world.slash(BOB, "accept")));
    let answers = join_all(accepts.collect_vec()).await.into_iter().map(|it| it.unwrap().words());
    assert_eq!(answers.filter(|words| words.contains("no other match")).count(), 5);
    assert_eq!(
        places.iter().filter_map(|place| lobby.latest_game_of(place.channel, ANN)).count(),
        1
    );
}

#[tokio::test(start_paused = true)]
async fn standings_that_can_no_longer_be_edited_are_posted_anew() {
    let mut world = World::new("").await;
    slash(&mut world, TEACHER, "arena 13 for 1h").await;
    slash(&mut world, TEACHER, "arena start").await;
    world.wait(Duration::from_mins(20)).await;
    world.take_edited();
    slash(&mut world, ANN, "join").await;
    world.wait(Duration::from_secs(5)).await;
    let [standings] = &world.take_texts()[..] else { panic!("not one post") };
    assert!(standings.contains("keeps itself up to date"), "{standings}");
    world.take_edited();
    slash(&mut world, TEACHER, "join").await;
    world.wait(Duration::from_secs(5)).await;
    assert!(world.take_edited().pop().unwrap().reply.words().contains("2 players"));
}

#[tokio::test(start_paused = true)]
async fn standings_follow_the_boards_that_have_pushed_them_out_of_sight() {
    let mut world = World::new("").await;
    world.say(HERE, TEACHER, "!nim arena matches 9").await;
    for member in [ANN, BOB] {
        world.say(HERE, member, "!nim join").await;
    }
    world.take_shown();
    world.say(HERE, TEACHER, "!nim arena start").await;
    let [start] = &world.take_texts()[..] else { panic!("the start is not one post") };
    assert!(start.contains("9 left") && start.contains("starts against"), "{start}");
    for _ in 0..9 {
        let game = world.lobby.latest_game_of(HERE.channel, ANN).unwrap();
        let mover = game.player(game.to_move()).member().unwrap();
        world.say(HERE, mover, "take 1").await;
    }
    let last = world.take_texts().pop().unwrap();
    assert!(last.contains("keeps itself up to date") && last.contains("(won 1 of 1)"), "{last}");

    world.restart(Duration::from_secs(1)).await;
    let posts = world.take_texts();
    assert!(
        posts.iter().any(|it| it.contains("restarted") && it.contains("(won 1 of 1)")),
        "{posts:?}"
    );
}

#[tokio::test(start_paused = true)]
async fn nobody_loses_a_first_game_on_time_when_the_start_has_not_arrived() {
    let mut world = World::new("").await;
    world.say(HERE, TEACHER, "!nim arena 13").await;
    for member in [ANN, BOB] {
        world.say(HERE, member, "!nim join").await;
    }
    world.add_faults(HERE, [Fault::IsFiltered]);
    world.say(HERE, TEACHER, "!nim arena start").await;
    let first = world.lobby.latest_game_of(HERE.channel, ANN).unwrap().id;
    world.wait(Duration::from_secs(70)).await;
    assert_eq!(world.lobby.latest_game_of(HERE.channel, ANN).map(|game| game.id), Some(first));
}
