//! What a turn gets back when the bot has been away, for each way of being away.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::advance;

use super::{
    channels::Fault,
    world::{ANN, BOB, World, channel},
};
use crate::{
    ids::{Place, ServerId},
    lobby::presence::Presence,
    settings::{Shard, Shards},
    store::Uptime,
    time::{DAY, Timestamp},
};

const HERE: Place = channel(1);
const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug)]
enum Away {
    Killed,
    Asleep,
    Disconnected,
    WithoutDatabase,
}

/// A game in which both have moved, and Ann's turn has just begun.
async fn under_way(clock: &str) -> World {
    let mut world = World::new("").await;
    world.duel(HERE, &format!("13 clock {clock}")).await;
    for member in [ANN, BOB] {
        world.say(HERE, member, "take 1").await;
    }
    world
}

async fn be(away: Away, span: Duration, world: &mut World) {
    match away {
        Away::Killed => world.restart(span).await,
        Away::Asleep => world.sleep(span).await,
        Away::Disconnected => {
            world.lobby.note_disconnected(0, Duration::ZERO);
            world.wait(span).await;
            world.lobby.note_connected(0);
        }
        Away::WithoutDatabase => {
            world.lobby.store_uptime().await;
            world.set_database_writable(false).await;
            world.lobby.store_uptime().await;
            world.wait(span).await;
            world.set_database_writable(true).await;
            world.lobby.store_uptime().await;
        }
    }
}

/// As `board` would show it.
async fn time_left(world: &mut World) -> Duration {
    world.say(HERE, ANN, "board").await;
    world.stored(HERE).await.games[0].ends().since(world.lobby.now())
}

#[tokio::test(start_paused = true)]
async fn a_turn_gets_back_the_time_away_with_a_minute_or_its_whole_clock_left() {
    for away in [Away::Killed, Away::Asleep, Away::Disconnected, Away::WithoutDatabase] {
        for (clock, used, span, left) in [
            ("1d", 5 * HOUR, 10 * SECOND, 19 * HOUR),
            ("1d", 23 * HOUR, 2 * HOUR, HOUR),
            ("10m", 2 * MINUTE, HOUR, 8 * MINUTE),
            ("10m", 10 * MINUTE - 5 * SECOND, 10 * SECOND, MINUTE),
            ("30s", 25 * SECOND, HOUR, 30 * SECOND),
        ] {
            let mut world = under_way(clock).await;
            world.wait(used).await;
            be(away, span, &mut world).await;
            let case = format!("{away:?} for {span:?}, {used:?} into {clock}");
            assert_eq!(time_left(&mut world).await, left, "{case}");
            world.wait(left - SECOND).await;
            assert!(!world.take_texts().concat().contains("ran out"), "{case}");
            world.wait(2 * SECOND).await;
            assert!(world.take_texts().concat().contains("ran out"), "{case}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_game_ends_in_spite_of_nightly_restarts_and_hears_nothing_of_them() {
    let mut world = under_way("3d").await;
    world.take_shown();
    for _ in 0..3 {
        world.wait(DAY - 15 * HOUR).await;
        world.restart(HOUR).await;
        world.wait(14 * HOUR).await;
    }
    let [_reminder, warning] = &world.take_texts()[..] else { panic!() };
    assert!(warning.contains("Time runs out"), "{warning}");
    assert_eq!(time_left(&mut world).await, 3 * HOUR);
}

#[tokio::test(start_paused = true)]
async fn a_warning_that_a_kill_kept_back_is_given_at_the_restart() {
    let mut world = under_way("1d").await;
    world.wait(19 * HOUR).await;
    world.add_faults(HERE, [Fault::IsFiltered]);
    world.wait(HOUR).await;
    world.take_shown();
    world.restart(SECOND).await;
    world.wait(SECOND).await;
    let [warning] = &world.take_shown()[..] else { panic!() };
    assert_eq!(warning.reply.pings, [ANN]);
}

#[tokio::test(start_paused = true)]
async fn a_restart_does_not_forget_that_a_board_never_arrived() {
    let mut world = under_way("4m").await;
    world.add_faults(HERE, [Fault::IsFiltered]);
    world.say(HERE, ANN, "take 1").await;
    world.wait(3 * MINUTE).await;
    world.restart(SECOND).await;
    world.wait(2 * MINUTE).await;
    let said = world.take_texts().concat();
    assert!(said.contains("starts again") && !said.contains("ran out"), "{said}");
}

#[tokio::test(start_paused = true)]
async fn with_no_clock_a_warning_that_did_not_arrive_is_given_again() {
    let world = under_way("off").await;
    world.wait(DAY).await;
    world.take_shown();
    world.add_faults(HERE, [Fault::IsFiltered]);
    world.wait(29 * DAY).await;
    assert!(matches!(&world.take_texts()[..], [warning] if warning.contains("If nobody moves")));
    world.wait(DAY).await;
    assert!(world.take_texts().concat().contains("void"));
}

#[tokio::test(start_paused = true)]
async fn a_disk_that_stalls_is_an_absence_though_its_write_succeeds() {
    let mut world = under_way("10m").await;
    let lobby = world.lobby.clone();
    let began = lobby.now();
    let mut writing = Box::pin(lobby.store_uptime());
    assert!((&mut writing).now_or_never().is_none());
    advance(5 * MINUTE).await;
    lobby.presence.stay_awake(began, lobby.now());
    writing.await;
    assert_eq!(time_left(&mut world).await, 10 * MINUTE);
}

#[tokio::test(start_paused = true)]
async fn a_blink_of_the_gateway_is_worth_no_second_warning() {
    let mut world = under_way("1d").await;
    world.wait(20 * HOUR).await;
    world.take_shown();
    be(Away::Disconnected, 2 * SECOND, &mut world).await;
    world.wait(HOUR).await;
    assert!(world.take_shown().is_empty());
    assert_eq!(time_left(&mut world).await, 3 * HOUR);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_is_turned_away_at_the_last_moment_can_be_made_again() {
    let mut world = under_way("10m").await;
    world.wait(10 * MINUTE - SECOND).await;
    world.set_database_writable(false).await;
    world.say(HERE, ANN, "take 1").await;
    world.set_database_writable(true).await;
    world.wait(MINUTE - SECOND).await;
    world.say(HERE, ANN, "take 1").await;
    assert_eq!(world.stored_record(HERE).await, "rows 13 take 1-3 after 1 1 1");
}

#[tokio::test(start_paused = true)]
async fn nobody_loses_on_time_while_the_bot_is_being_invited_again() {
    let world = under_way("10m").await;
    world.wait(9 * MINUTE).await;
    world.lobby.note_removal(HERE.server.unwrap());
    world.wait(5 * MINUTE).await;
    assert_eq!(world.stored(HERE).await.games.len(), 1);
}

#[test]
fn a_server_keeps_its_own_shards_past_when_the_total_changes() {
    let at = |minutes: u32| Timestamp(0) + minutes * MINUTE;
    let uptime = |number, ended| Uptime {
        shard: Shard { number, total: 2 },
        began: at(0),
        ended: at(ended),
    };
    let presence = Presence::new(Shards::all(1), vec![uptime(0, 50), uptime(1, 20)], at(60));
    presence.note_connected(0, at(60));
    let away = [0, 1 << 22].map(|id| presence.absence(Some(ServerId(id)), at(10), at(60)).length);
    assert_eq!(away, [10 * MINUTE, 40 * MINUTE]);
}
