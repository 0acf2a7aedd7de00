//! Kills, backups, and databases of other versions.

use std::{fs, time::Duration};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use sqlx::{Connection, Executor};

use crate::stage::{ANN, BOB, Stage};

#[tokio::test]
async fn no_shown_move_is_lost_to_a_kill_at_any_moment() {
    let (mut stage, mut bot) = Stage::with_bot().await;
    let mut dice = StdRng::seed_from_u64(9);
    stage.duel("matches 1000").await;
    let amount = |turn: usize| 1 + turn % 3;
    let mut made = 0;
    for _ in 0..12 {
        let burst = (made..made + 20)
            .map(|turn| stage.say([ANN, BOB][turn % 2], &format!("take {}", amount(turn))))
            .collect_vec();
        let mut shown = vec![stage.shown().await];
        tokio::time::sleep(Duration::from_micros(dice.random_range(0..20_000))).await;
        bot.kill().await;
        shown.extend(std::iter::from_fn(|| stage.discord.calls.try_recv().ok()));
        bot = stage.start(&[]).await;
        // The first of the burst was made, so this is a repeat.
        stage.discord.state.dispatch("MESSAGE_CREATE", &burst[0]);
        let record = stage.record().await;
        made = record.split(' ').skip(5).count();
        assert_eq!(record, format!("rows 1000 take 1-3 after {}", (0..made).map(amount).join(" ")));
        let stored = stage.number("SELECT json_extract(state, '$.revision') FROM games").await;
        for board in shown {
            let button = board.body["components"][0]["components"][0]["custom_id"].as_str();
            let revision: i64 = button.unwrap().split('|').nth(2).unwrap().parse().unwrap();
            assert!(revision <= stored, "revision {revision} was shown and {stored} stored");
        }
    }
}

#[tokio::test]
async fn offers_and_buttons_outlast_a_kill() {
    let (mut stage, bot) = Stage::with_bot().await;
    let offer = stage.ask(ANN, "!nim challenge 31 first").await;
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    stage.tap(BOB, &offer, "Accept").await.says("Thirty-one");
}

#[tokio::test]
async fn a_backup_of_a_running_bot_plays_on() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("13").await;
    stage.ask(ANN, "take 1").await;
    let back_up = async |stage: &Stage| {
        stage.command(&[]).args(["backup", "copy.db"]).output().await.unwrap()
    };
    assert!(back_up(&stage).await.status.success());
    assert!(String::from_utf8_lossy(&back_up(&stage).await.stderr).contains("exists already"));
    stage.ask(BOB, "take 2").await;
    bot.kill().await;
    let _bot = stage.start(&[("NIMBOT_DATABASE_URL", "sqlite://copy.db")]).await;
    assert_eq!(stage.record().await, "rows 13 take 1-3 after 1");
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let (stage, bot) = Stage::with_bot().await;
    bot.kill().await;
    let mut db = stage.database().await;
    db.execute("INSERT INTO _sqlx_migrations SELECT 9999, description, installed_on, 1, checksum, 0 FROM _sqlx_migrations LIMIT 1").await.unwrap();
    db.close().await.unwrap();
    let bytes = || fs::read(stage.database_file()).unwrap();
    let before = bytes();
    let (status, log) = stage.spawn(&[]).exit().await;
    assert!(status == Some(1) && log.contains("a newer nimbot"), "{log}");
    assert!(bytes() == before);
}

#[tokio::test]
async fn no_chat_text_or_token_is_logged_or_stored() {
    let mut stage = Stage::new().await;
    let bot = stage.start(&[("NIMBOT_LOG_LEVEL", "trace")]).await;
    stage.duel("13").await;
    stage.say(ANN, "xylophone");
    stage.ask(ANN, "!nim xylophone").await;
    stage.slash(ANN, "/nim take", json!({ "move": "xylophone" })).await;
    let log = bot.stop().await;
    let files = fs::read_dir(stage.database_file().parent().unwrap()).unwrap();
    let stored = files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()).collect_vec();
    let kept = log + &String::from_utf8_lossy(&stored);
    assert!(
        kept.contains("rows 13")
            && ["xylophone", "secret-", crate::stand_in::TOKEN]
                .iter()
                .all(|word| !kept.contains(word))
    );
}
