//! Order, repeats, back-pressure and failures of the channel.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::time::Instant;

use super::{
    channels::Fault,
    world::{ANN, BOB, World, channel, heard},
};
use crate::{
    ids::{ChannelId, MemberId, Place, ServerId},
    store::Gone,
    time::DAY,
};

const HERE: Place = channel(1);
const THERE: Place = channel(2);
const MINUTE: Duration = Duration::from_mins(1);

#[tokio::test(start_paused = true)]
async fn a_burst_applies_in_order_even_before_its_game_has_started() {
    let mut world = World::new("").await;
    let moves = (0..100).map(|turn| 1 + turn % 3).collect_vec();
    let opening =
        [(ANN, "!nim challenge matches 500 first".to_owned()), (BOB, "accept".to_owned())];
    let play =
        [ANN, BOB].into_iter().cycle().zip(moves.iter().map(|amount| format!("take {amount}")));
    for (member, text) in opening.into_iter().chain(play) {
        let event = world.next_event();
        world.lobby.hear(HERE, &heard(event, member, &text));
    }
    world.settle().await;
    assert_eq!(
        world.stored_record(HERE).await,
        format!("rows 500 take 1-3 after {}", moves.iter().join(" "))
    );
}

#[tokio::test(start_paused = true)]
async fn a_repeat_counts_once_also_across_a_restart() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    let event = world.next_event();
    world.lobby.hear(HERE, &heard(event, ANN, "take 1"));
    world.say(HERE, BOB, "take 2").await;
    world.restart(MINUTE / 2).await;
    world.lobby.hear(HERE, &heard(event, ANN, "take 1"));
    world.settle().await;
    assert_eq!(world.stored_record(HERE).await, "rows 13 take 1-3 after 1 2");
    assert_eq!(world.take_shown().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_board_that_a_crash_kept_back_is_shown_at_the_restart() {
    let mut world = World::new("").await;
    world.say(HERE, ANN, "!nim play 13 perfect").await;
    world.add_faults(HERE, [Fault::Hangs]);
    world.say(HERE, ANN, "take 2").await;
    assert_eq!(world.take_shown().len(), 1);
    world.restart(Duration::from_secs(5)).await;
    let [board] = &world.take_texts()[..] else { panic!("not one message") };
    assert!(board.contains("You take 2. I take 3."), "{board}");
}

#[tokio::test(start_paused = true)]
async fn a_restart_repeats_itself_in_only_the_latest_channels() {
    let mut world = World::new("commands_per_minute = 1000").await;
    for id in 1..=300 {
        world.say(channel(id), ANN, "!nim play 13").await;
    }
    world.restart(Duration::from_secs(5)).await;
    world.wait(MINUTE).await;
    assert_eq!((world.take_shown().len(), world.channels.lock().tries), (300, 300 + 200));
}

#[tokio::test(start_paused = true)]
async fn a_passing_failure_is_retried_and_a_refusal_is_not() {
    let mut world = World::new("").await;
    world.add_faults(HERE, [Fault::Fails, Fault::FailsAfterLanding, Fault::Hangs]);
    world.say(HERE, ANN, "!nim help").await;
    world.wait(MINUTE).await;
    assert_eq!((world.take_shown().len(), world.channels.lock().tries), (1, 4));
    world.add_faults(HERE, [Fault::Refuses]);
    world.say(HERE, ANN, "!nim help").await;
    world.wait(MINUTE).await;
    assert_eq!((world.take_shown().len(), world.channels.lock().tries), (0, 5));
}

#[tokio::test(start_paused = true)]
async fn a_slow_channel_keeps_its_order_and_holds_up_no_other() {
    let mut world = World::new("").await;
    world.add_faults(HERE, [Fault::Hangs]);
    for (place, topic) in [(HERE, "undo"), (HERE, "hint"), (THERE, "play")] {
        world.say(place, ANN, &format!("!nim help {topic}")).await;
    }
    let topics = |texts: Vec<String>| texts.iter().map(|text| text[2..6].to_owned()).collect_vec();
    assert_eq!(topics(world.take_texts()), ["play"]);
    world.wait(MINUTE).await;
    assert_eq!(topics(world.take_texts()), ["undo", "hint"]);
}

#[tokio::test(start_paused = true)]
async fn of_boards_that_back_up_only_the_latest_is_sent() {
    let mut world = World::new("").await;
    world.duel(HERE, "matches 40 clock 4m").await;
    world.add_faults(HERE, [Fault::Hangs]);
    for member in [ANN, BOB].repeat(5) {
        world.say(HERE, member, "take 1").await;
    }
    world.wait(MINUTE).await;
    let shown = world.take_texts();
    assert!(shown.len() == 2 && shown[0].contains("39") && shown[1].contains("30"), "{shown:?}");
}

#[tokio::test(start_paused = true)]
async fn each_of_28_pupils_sees_their_board_within_5_seconds() {
    for seed in 0..8 {
        let mut world = World::new("").await;
        let mut dice = StdRng::seed_from_u64(seed);
        world.channels.lock().takes_five_in_five_seconds = true;
        // Each pupil thinks for a while after seeing a board. The first lesson starts all at once.
        let mut pupils = (0..28)
            .map(|pupil| {
                let starts =
                    Instant::now() + Duration::from_millis(dice.random_range(0..=seed * 1_000));
                (MemberId(800_000_000_000_000_000 + pupil), Some(starts), Instant::now())
            })
            .collect_vec();
        let mut read = 0;
        let mut boards = 0;
        for _ in 0..600 {
            for (pupil, types_at, typed_at) in &mut pupils {
                if types_at.take_if(|at| *at <= Instant::now()).is_some() {
                    let game = world.lobby.latest_game_of(HERE.channel, *pupil);
                    let next = game.and_then(|game| game.position().legal_moves().next());
                    world
                        .say(
                            HERE,
                            *pupil,
                            &next.map_or("!nim play 31".to_owned(), |next| format!("take {next}")),
                        )
                        .await;
                    *typed_at = Instant::now();
                }
            }
            world.wait(Duration::from_millis(100)).await;
            let shown = world.channels.lock().shown[read..].to_vec();
            read += shown.len();
            for (pupil, types_at, typed_at) in
                pupils.iter_mut().filter(|(_, types_at, _)| types_at.is_none())
            {
                assert!(
                    typed_at.elapsed() <= Duration::from_secs(5),
                    "seed {seed}: a pupil is still waiting"
                );
                if shown
                    .iter()
                    .any(|shown| shown.reply.words().contains(&format!("<@{}>", pupil.0)))
                {
                    *types_at = Some(
                        Instant::now() + Duration::from_millis(dice.random_range(1_000..6_000)),
                    );
                    boards += 1;
                }
            }
        }
        assert!(boards > 28 * 8, "only {boards} boards");
    }
}

#[tokio::test(start_paused = true)]
async fn a_full_inbox_turns_commands_away_and_says_so() {
    let mut world = World::new("").await;
    let requests = (0..300).map(|member| world.slash(MemberId(100 + member), "help")).collect_vec();
    let mut turned_away = 0;
    for reply in requests.into_iter().map(|request| world.lobby.ask(HERE, request)).collect_vec() {
        turned_away += usize::from(reply.await.unwrap().words().contains("too busy"));
    }
    assert_eq!(turned_away, 300 - 256);
}

#[tokio::test(start_paused = true)]
async fn a_panic_costs_one_command_or_one_message() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    world.duel(THERE, "13").await;
    let event = world.next_event();
    world.lobby.hear(HERE, &heard(event, ANN, "take 1"));
    world.has_a_bug.store(true, Relaxed);
    world.settle().await;
    assert!(world.take_texts()[0].contains("nothing was changed"));
    world.add_faults(HERE, [Fault::Panics]);
    for (place, member) in [(HERE, ANN), (THERE, ANN), (HERE, BOB)] {
        world.say(place, member, "take 2").await;
    }
    assert_eq!(world.take_shown().len(), 2);
    assert_eq!(world.stored_record(HERE).await, "rows 13 take 1-3 after 2 2");
}

#[tokio::test(start_paused = true)]
async fn a_place_that_is_gone_is_cleared_with_its_threads() {
    let mut world = World::new("").await;
    let thread = Place { parent: Some(HERE.channel), ..channel(3) };
    let elsewhere = Place { server: Some(ServerId(2)), ..channel(4) };
    for place in [HERE, THERE, thread, elsewhere] {
        world.duel(place, "13").await;
    }
    let left = async |world: &World| {
        world.settle().await;
        let in_memory =
            world.lobby.committer.all().map(|known| known.place.channel).sorted().collect_vec();
        assert_eq!(
            world.lobby.store().number("SELECT COUNT(*) FROM games").await,
            in_memory.len() as i64
        );
        in_memory
    };
    world.lobby.clear(Gone::Channel(HERE));
    assert_eq!(left(&world).await, [ChannelId(2), ChannelId(4)]);
    world.lobby.clear(Gone::Server(ServerId(1)));
    assert_eq!(left(&world).await, [ChannelId(4)]);
    world.add_faults(elsewhere, [Fault::IsGone]);
    world.say(elsewhere, ANN, "take 1").await;
    assert_eq!(left(&world).await, []);
}

#[tokio::test(start_paused = true)]
async fn two_processes_with_one_shard_make_each_move_once() {
    let mut world = World::new("").await;
    world.say(HERE, ANN, "!nim challenge matches 9 rated").await;
    world.say(HERE, BOB, "accept").await;
    let other = world.another_process().await;
    for _ in 0..6 {
        let game = &world.stored(HERE).await.games[0];
        let event = world.next_event();
        let mover = game.player(game.to_move()).member().unwrap();
        for lobby in [&other, &world.lobby] {
            lobby.hear(HERE, &heard(event, mover, "take 3"));
        }
        other.drain().await;
        world.settle().await;
    }
    assert_eq!(world.take_shown().len(), 8);
    assert_eq!(world.lobby.store().number("SELECT SUM(games) FROM ratings").await, 2);
}

#[tokio::test(start_paused = true)]
async fn ordinary_chat_starts_no_work() {
    let mut world = World::new("").await;
    world.duel(HERE, "13").await;
    for (place, member, text) in
        [(THERE, ANN, "take 1"), (HERE, MemberId(9), "take 1"), (HERE, ANN, "good luck")]
    {
        let event = world.next_event();
        world.lobby.hear(place, &heard(event, member, text));
        assert!(world.lobby.workers.is_empty(), "{text}");
    }
}

#[tokio::test(start_paused = true)]
async fn pruning_takes_old_games_and_leaves_totals_and_live_games() {
    let mut world = World::new("keep_finished_games = '2d'").await;
    world.say(THERE, ANN, "!nim play 13").await;
    world.say(THERE, ANN, "resign").await;
    world.duel(HERE, "13 clock 3d").await;
    let rows = "SELECT 100 * (SELECT COUNT(*) FROM channels) + 10 * (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM totals)";
    for expected in [221, 111] {
        world.wait(DAY + MINUTE).await;
        world.lobby.prune().await;
        assert_eq!(world.lobby.store().number(rows).await, expected);
    }
}
