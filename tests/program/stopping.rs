//! The signals that stop the bot, and the one that `nohup` keeps from it.

use rustix::process::Signal;

use crate::{
    stage::{ANN, Stage},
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
