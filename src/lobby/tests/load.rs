//! Moves come first: before timers that fire later, before analysis, and before long answers.

use std::time::Duration;

use futures_util::{FutureExt, future::join_all};
use itertools::Itertools;
use tokio::time::{Instant, advance};

use super::{
    channels::Shown,
    world::{ANN, BOB, World, channel, heard},
};
use crate::{
    ids::{MemberId, Place},
    lobby::analysis::{MOST_FROM_ONE_MEMBER, MOST_WAITING},
};

const HERE: Place = channel(1);
const SECOND: Duration = Duration::from_secs(1);

fn pupil(number: u64) -> MemberId {
    MemberId(800_000_000_000_000_000 + number)
}

#[tokio::test(start_paused = true)]
async fn a_move_is_timed_when_it_arrives() {
    for (thinks_for, is_in_time) in [(27, true), (30, false)] {
        let mut world = World::new("").await;
        world.duel(HERE, "13 clock 30s").await;
        world.say(HERE, ANN, "take 1").await;
        world.say(HERE, BOB, "take 1").await;
        world.wait(27 * SECOND).await;
        // Polled once, this moves the clock and lets no task run.
        advance((thinks_for - 27) * SECOND).now_or_never();
        for (member, text) in [(pupil(1), "!nim stats"), (ANN, "take 1")] {
            let event = world.next_event();
            world.lobby.hear(HERE, &heard(event, member, text));
        }
        advance(10 * SECOND).now_or_never();
        world.lobby.presence.stay_awake(world.lobby.now() - 10 * SECOND, world.lobby.now());
        world.lobby.beat();
        world.settle().await;
        let turn = world.lobby.latest_game_of(HERE.channel, ANN).and_then(|game| game.turn());
        assert_eq!(turn.map(|turn| turn.started), is_in_time.then(|| world.lobby.now()));
    }
}

#[tokio::test(start_paused = true)]
async fn asking_for_the_board_at_the_last_moment_stops_no_clock() {
    let mut world = World::new("").await;
    world.duel(HERE, "13 clock 30s").await;
    world.wait(29 * SECOND).await;
    let board = world.slash(ANN, "board");
    let _still_on_its_way = world.lobby.ask(HERE, board).await.unwrap();
    world.wait(2 * SECOND).await;
    assert_eq!(world.lobby.latest_game_of(HERE.channel, ANN), None);
}

#[tokio::test(start_paused = true)]
async fn analysis_waits_off_the_queue_within_its_bound_and_each_question_has_one_answer() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    let lobby = world.lobby.clone();
    let long_calculation = lobby.analysis.solver.lock().await;
    let questions = (0..140).map(|number| world.slash(pupil(number), "count 13")).collect_vec();
    let mut answers = questions.iter().map(|asked| lobby.ask(HERE, asked.clone())).collect_vec();
    let repeat = lobby.ask(HERE, questions[0].clone());
    let moved = lobby.ask(HERE, world.slash(ANN, "take 1")).await.unwrap();
    assert!(moved.delivery.board_of.is_some() && repeat.await.is_err());
    for mut refused in answers.split_off(MOST_WAITING) {
        assert!(refused.try_recv().unwrap().words().contains("busy"));
    }
    assert!(answers.iter().all(|answer| answer.is_empty()));
    drop(long_calculation);
    for answer in join_all(answers).await {
        assert!(answer.unwrap().words().contains("1,705"));
    }
}

#[tokio::test(start_paused = true)]
async fn members_take_turns_at_analysis() {
    let mut world = World::new("").await;
    let lobby = world.lobby.clone();
    let long_calculation = lobby.analysis.solver.lock().await;
    let from_ann = [(ANN, "!nim solve 13"); MOST_FROM_ONE_MEMBER + 1];
    for (member, text) in from_ann.into_iter().chain([(BOB, "!nim solve nim")]) {
        let event = world.next_event();
        lobby.hear(HERE, &heard(event, member, text));
    }
    lobby.ask(HERE, world.slash(BOB, "stats")).await.unwrap();
    tokio::task::yield_now().await;
    let [refused] = &world.take_texts()[..] else { panic!("not one refusal") };
    assert!(refused.contains("busy"), "{refused}");
    drop(long_calculation);
    world.settle().await;
    let is_about_nim =
        world.take_texts().iter().map(|text| text.contains("Classic Nim")).collect_vec();
    assert_eq!(is_about_nim, [false, true, false, false, false]);
}

#[tokio::test(start_paused = true)]
async fn a_board_passes_28_reviews_and_every_review_arrives() {
    for moves_after in [0, 1, 4, 5, 7] {
        let mut world = World::new("").await;
        world.duel(HERE, "13").await;
        for number in 0..28 {
            for text in ["play nim perfect", "take 3:5", "resign"] {
                let request = world.slash(pupil(number), text);
                world.ask(HERE, request).await;
            }
        }
        world.wait(10 * SECOND).await;
        world.channels.lock().takes_five_in_five_seconds = true;
        for number in 0..28 {
            world.say(HERE, pupil(number), "review").await;
        }
        world.wait(moves_after * SECOND).await;
        let moved_at = Instant::now();
        world.say(HERE, ANN, "take 1").await;
        world.wait(60 * SECOND).await;
        let shown = world.take_shown();
        let is_board = |shown: &&Shown| shown.reply.words().starts_with("-# **13 matches**");
        let board = shown.iter().find(is_board).expect("a full board");
        assert!(board.at - moved_at <= SECOND, "{:?}", board.at - moved_at);
        for number in 0..28 {
            let name = format!("<@{}>", pupil(number).0);
            assert_eq!(shown.iter().filter(|shown| shown.reply.words().contains(&name)).count(), 1);
        }
    }
}
