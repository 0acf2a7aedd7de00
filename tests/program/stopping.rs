//! Signals that stop or pause the bot, and what it knows afterwards.

use std::time::Duration;

use rustix::process::Signal;

use crate::{
    stage::{ANN, BOB, Stage},
    stand_in::{Fault, until},
};

#[tokio::test]
async fn a_stop_signal_finishes_pending_work() {
    for signal in [Signal::TERM, Signal::INT] {
        let (mut stage, bot) = Stage::with_bot().await;
        let state = stage.discord.state.clone();
        state.behaviour.lock().faults.extend([("/messages", Fault::Error(502, 0)); 3]);
        stage.say(ANN, "!nim play 13");
        until("a first try", async || state.behaviour.lock().faults.len() < 3).await;
        bot.signal(signal);
        assert_eq!(bot.exit().await.0, Some(0));
        stage.shown().await.says("13 matches");
    }
}

#[tokio::test]
async fn under_nohup_it_plays_on_after_a_hangup() {
    let mut stage = Stage::new().await;
    let mut command = stage.command_for("nohup".as_ref(), &[]);
    command.arg(env!("CARGO_BIN_EXE_nimbot"));
    let mut bot = stage.spawn_from(command);
    bot.logs("ready").await;
    bot.signal(Signal::HUP);
    stage.duel("13").await.says("Your move");
    assert!(!bot.log().contains("stopping"));
}

#[tokio::test]
async fn a_start_knows_when_the_bot_was_last_up_after_a_stop_and_after_a_kill() {
    const LAST_UP: &str = "SELECT COALESCE(MAX(ended_at), 0) FROM uptimes";
    const LAST_MOVE: &str = "SELECT json_extract(state, '$.moved_at') FROM games";
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("13 clock 1d").await;
    bot.stop().await;
    assert!(stage.number(LAST_UP).await >= stage.number(LAST_MOVE).await);

    let bot = stage.start(&[]).await;
    stage.ask(ANN, "take 1").await;
    let moved_at = stage.number(LAST_MOVE).await;
    until("a later uptime", async || stage.number(LAST_UP).await > moved_at).await;
    let last_up = stage.number(LAST_UP).await;
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    stage.ask(BOB, "!nim hint").await;
    let extra =
        stage.number("SELECT json_extract(state, '$.mode.duel.extra_time') FROM games").await;
    let back_at =
        stage.number("SELECT json_extract(state, '$.mode.duel.counted_until') FROM games");
    assert!(0 < extra && extra <= back_at.await - last_up, "{extra}");
}

#[tokio::test]
#[ignore = "waits 20 s of real time"]
async fn a_socket_that_died_while_the_machine_stood_still_is_replaced_before_a_clock_runs_out() {
    let mut stage = Stage::new().await;
    stage.discord.state.behaviour.lock().heartbeat_millis = 1_000_000_000;
    let mut bot = stage.start(&[]).await;
    stage.discord.state.behaviour.lock().unanswered_heartbeats = 1;
    bot.signal(Signal::STOP);
    tokio::time::sleep(Duration::from_secs(7)).await;
    bot.signal(Signal::CONT);
    bot.logs("resumed").await;
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
}
