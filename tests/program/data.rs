//! Damaged rows, servers that were left unseen, backups, and moving to another database.

use serde_json::json;
use sqlx::Executor;

use crate::{
    stage::{ANN, BOB, SERVER, Stage},
    stand_in::until,
};

const MISSING: &str = "SELECT COUNT(*) FROM missing_servers";

#[tokio::test]
async fn the_doctor_names_a_damaged_row() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("13").await;
    bot.kill().await;
    stage.database().await.execute("UPDATE games SET record = 'rows ??'").await.unwrap();
    let (is_well, report) = stage.operate(&["doctor"], &[]).await;
    assert!(!is_well && report.contains("games (channel_id 50"), "{report}");
}

#[tokio::test]
async fn a_server_left_unseen_goes_after_thirty_days_and_only_with_the_right_token() {
    let mut stage = Stage::new().await;

    let bot = stage.start(&[]).await;
    stage.ask(ANN, &format!("!nim challenge <@{BOB}> 13")).await;
    until("an owner", async || stage.number("SELECT COUNT(*) FROM owner").await == 1).await;
    bot.kill().await;

    stage.discord.state.behaviour.lock().servers.clear();
    let bot = stage.start(&[]).await;
    until("the mark", async || stage.number(MISSING).await == 1).await;
    stage.discord.state.dispatch("GUILD_CREATE", &json!({ "id": SERVER.to_string() }));
    until("the mark to go", async || stage.number(MISSING).await == 0).await;
    bot.kill().await;
    let bot = stage.start(&[]).await;
    until("the mark again", async || stage.number(MISSING).await == 1).await;
    bot.kill().await;

    let long_ago = "UPDATE missing_servers SET since = 1";
    stage.database().await.execute(long_ago).await.unwrap();
    let channels = "SELECT COUNT(*) FROM channels WHERE id = 50";
    stage.discord.state.behaviour.lock().application = json!({ "id": "7" });
    let stranger = stage.start(&[]).await;
    stage.channel = 51;
    stage.server = None;
    stage.say(ANN, "play 13");
    while !stage.shown().await.line.contains("/51/") {}
    stranger.stop().await;
    assert_eq!(stage.number(channels).await, 1);

    stage.discord.state.behaviour.lock().application = json!({});
    let _bot = stage.start(&[]).await;
    until("the erasure", async || stage.number(channels).await == 0).await;
}

/// Also run with PostgreSQL as the target.
pub async fn finish_a_game_in_a_copy(target: &str) {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("matches 4").await;
    stage.ask(ANN, "take 1").await;
    bot.kill().await;
    let copy = async || stage.command(&[]).args(["copy", target]).output().await.unwrap();
    let first = copy().await;
    let progress = String::from_utf8(first.stderr).unwrap();
    assert!(first.status.success() && progress.contains("comparing games: 1 of 1"), "{progress}");
    assert!(!copy().await.status.success(), "it copied into a database that has data");
    let _bot = stage.start(&[("NIMBOT_DATABASE_URL", target)]).await;
    stage.ask(BOB, "take 3").await.says("takes 3").says("wins");
}

#[tokio::test]
async fn a_game_goes_on_in_a_copy() {
    finish_a_game_in_a_copy("sqlite://copy.db").await;
}

#[tokio::test]
async fn a_failed_copy_shows_no_password() {
    let (stage, _bot) = Stage::with_bot().await;
    for target in [
        "mysql://nim:made-up@localhost/nim",
        "postgres://nim:made-up@[/nim",
        "postgres://nim:1#made-up@localhost/nim",
    ] {
        let (is_done, said) = stage.operate(&["copy", target], &[]).await;
        assert!(!is_done && said.contains("target") && !said.contains("made-up"));
    }
    let (_, said) =
        stage.operate(&["copy", "sqlite://a.db", "postgres://a:made-up@b/c"], &[]).await;
    assert!(said.contains("one URL") && !said.contains("made-up"), "{said}");
}

#[tokio::test]
async fn a_backup_is_restored_after_a_kill_and_not_under_a_running_bot() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("13").await;
    let board = stage.ask(ANN, "take 1").await;
    assert!(stage.operate(&["backup", "copy.db"], &[]).await.0);
    stage.ask(BOB, "take 2").await;
    let (is_done, said) = stage.operate(&["restore", "copy.db"], &[]).await;
    assert!(!is_done && said.contains("a bot is using"), "{said}");
    bot.kill().await;
    let (is_done, said) = stage.operate(&["restore", "copy.db"], &[]).await;
    assert!(is_done && said.contains("nimbot.db.replaced-"), "{said}");
    let _bot = stage.start(&[]).await;
    stage.tap(BOB, &board, "3").await;
    assert_eq!(stage.record().await, "rows 13 take 1-3 after 1");
}
