//! Starting, and losing the gateway.

use axum::extract::ws::Message;
use serde_json::json;

use crate::{
    stage::{ANN, BOB, Stage, list},
    stand_in::{Fault, TOKEN, until},
};

#[tokio::test]
async fn starting_logs_the_invite_link_and_the_database() {
    let (stage, bot) = Stage::with_bot().await;
    let database = stage.database_file().to_str().unwrap();
    assert!(
        bot.log().contains("permissions=274877942784") && bot.log().contains(database),
        "{}",
        bot.log()
    );
    assert!(!bot.log().contains(TOKEN));
}

#[tokio::test]
async fn a_missing_or_wrong_token_says_what_to_do() {
    let stage = Stage::new().await;
    for token in ["", "a-wrong.token", "two\nlines"] {
        let (status, log) = stage.spawn(&[("DISCORD_TOKEN", token)]).exit().await;
        assert!(
            status == Some(1) && log.contains("DISCORD_TOKEN") && log.contains("Reset Token"),
            "{log}"
        );
        assert!(!log.contains("wrong.token"));
    }
}

#[tokio::test]
async fn a_token_file_works_as_editors_save_it() {
    let stage = Stage::new().await;
    std::fs::write(stage.folder.path().join("token"), format!("\u{feff}{TOKEN}\r\n")).unwrap();
    stage.start(&[("DISCORD_TOKEN", ""), ("DISCORD_TOKEN_FILE", "token")]).await;
}

#[tokio::test]
async fn start_up_fails_if_the_given_server_names_no_gateway() {
    let stage = Stage::new().await;
    stage.discord.state.behaviour.lock().faults.push(("/gateway/bot", Fault::Error(404, 0)));
    let (status, log) = stage.spawn(&[]).exit().await;
    assert!(status == Some(1) && log.contains("NIMBOT_API_URL"), "{log}");
}

#[tokio::test]
async fn a_move_made_during_a_drop_counts_after_the_resume() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.duel("13").await;
    stage.discord.state.close_gateway(4000);
    stage.ask(ANN, "take 1").await.says("takes 1");
    stage.discord.state.close_gateway(4003);
    stage.ask(BOB, "take 2").await.says("takes 2");
    stage.discord.state.send_frame(&Message::Close(None));
    stage.ask(ANN, "take 3").await.says("takes 3");
    assert_eq!(stage.discord.state.sessions.lock().len(), 1);
}

#[tokio::test]
async fn a_missed_heartbeat_resumes_the_session() {
    let mut stage = Stage::new().await;
    stage.discord.state.behaviour.lock().heartbeat_millis = 300;
    let mut bot = stage.start(&[]).await;
    stage.discord.state.behaviour.lock().unanswered_heartbeats = 1;
    bot.logs("resumed").await;
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
    assert_eq!(stage.discord.state.sessions.lock().len(), 1);
}

#[tokio::test]
#[ignore = "waits 20 s of real time"]
async fn a_stalled_reconnect_is_unhealthy_and_is_tried_again() {
    let mut stage = Stage::new().await;
    let mut bot = stage.start(&[("NIMBOT_METRICS_ADDR", "127.0.0.1:0")]).await;
    stage.discord.state.behaviour.lock().silent_connections = 1;
    stage.discord.state.send_frame(&json!({ "op": 7, "d": null }).to_string().into());
    bot.logs("disconnected").await;
    assert_eq!(bot.get("/healthz").await.0, 503);
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
    bot.logs("resumed").await;
    assert_eq!(bot.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn an_invalid_session_does_not_touch_the_spare_identifies() {
    let stage = Stage::new().await;
    let state = &stage.discord.state;
    state.behaviour.lock().identifies_left = 21;
    let mut bot = stage.start(&[]).await;
    state.send_frame(&json!({ "op": 9, "d": false }).to_string().into());
    bot.logs("only 20 of today's identifies").await;
    assert_eq!(state.sessions.lock().len(), 1);
    state.behaviour.lock().identifies_left = 1_000;
    until("a new session", async || state.sessions.lock().len() == 2).await;
}

#[tokio::test]
async fn a_dotenv_file_is_read_and_variables_win() {
    let stage = Stage::new().await;
    let text = format!("\u{feff}DISCORD_TOKEN={TOKEN} \r\nNIMBOT_DATABASE_URL=unused\r\n");
    std::fs::write(stage.folder.path().join(".env"), text).unwrap();
    stage.start(&[("DISCORD_TOKEN", "")]).await;
}

#[tokio::test]
async fn a_misspelt_variable_stops_the_start_and_an_unknown_one_is_named() {
    let stage = Stage::new().await;
    let bot = stage.start(&[("NIMBOT_COLOUR", "blue")]).await;
    assert!(bot.log().contains("NIMBOT_COLOUR is no variable"), "{}", bot.log());
    std::fs::write(stage.folder.path().join(".env"), "NIMBOT_DATBASE_URL=postgres://a:made-up@b/c")
        .unwrap();
    let (status, log) = stage.spawn(&[]).exit().await;
    assert!(
        status == Some(1) && log.contains("NIMBOT_DATBASE_URL") && !log.contains("made-up"),
        "{log}"
    );
}

#[tokio::test]
async fn a_run_of_server_errors_is_blamed_on_the_server() {
    let stage = Stage::new().await;
    stage.discord.state.behaviour.lock().faults.extend([("GET", Fault::Error(500, 0)); 20]);
    let (status, log) = stage.spawn(&[]).exit().await;
    assert!(status == Some(1) && log.contains("500") && log.contains("on its side"), "{log}");
}

#[tokio::test]
async fn registering_keeps_an_entry_point_and_quotes_a_refusal() {
    let mut stage = Stage::new().await;
    let state = stage.discord.state.clone();
    let launch = json!({ "name": "launch", "type": 4, "handler": 2 });
    *state.commands.lock() = json!([{ "name": "retired", "type": 1 }, launch]);
    state.behaviour.lock().faults.push(("PUT", Fault::Error(400, 50_035)));
    let mut refused = stage.start(&[]).await;
    refused.logs("Discord's code 50035: refused").await;
    refused.kill().await;
    let _bot = stage.start(&[]).await;
    stage.slash(ANN, "/nim games", json!({})).await;
    let commands = state.commands.lock();
    assert!(
        list(&commands).contains(&launch)
            && list(&commands).iter().all(|it| it["name"] != "retired")
    );
}

#[tokio::test]
async fn a_broken_settings_file_is_placed_and_not_quoted() {
    let stage = Stage::new().await;
    for (text, place) in [
        ("\ndatabase_url = postgres://nim:made-up@localhost/nim", "line 2, column 16: "),
        ("database_url = 'postgres://nim:made-up@localhost/nim", "line 1"),
        ("server = 'postgres://nim:made-up@localhost/nim'", "`server`"),
        ("presets = ['made-up']", "presets"),
        ("token = 'made-up'", "`token`"),
    ] {
        std::fs::write(stage.folder.path().join("own.toml"), text).unwrap();
        let (status, log) = stage.spawn(&[("NIMBOT_CONFIG", "own.toml")]).exit().await;
        assert!(status == Some(1) && log.contains(place) && !log.contains("made-up"), "{log}");
    }
}

#[tokio::test]
async fn a_fatal_close_ends_the_process_and_is_named() {
    for code in [4004, 4010, 4011, 4013, 4014] {
        let (stage, running) = Stage::with_bot().await;
        stage.discord.state.behaviour.lock().closes_with = Some(code);
        stage.discord.state.close_gateway(code);
        for bot in [running, stage.spawn(&[])] {
            let (status, log) = bot.exit().await;
            assert!(status == Some(1) && log.contains(&format!("(close {code})")), "{log}");
        }
    }
}

#[tokio::test]
#[ignore = "waits a minute of real time"]
async fn a_shard_that_never_becomes_ready_ends_the_process() {
    let stage = Stage::new().await;
    stage.discord.state.behaviour.lock().closes_with = Some(4002);
    let (status, log) = stage.spawn(&[]).exit().await;
    assert!(
        status == Some(1)
            && log.contains("never became ready: close 4002")
            && log.contains("upgrade"),
        "{log}"
    );
}

#[tokio::test]
async fn with_few_identifies_left_it_waits_for_more() {
    let stage = Stage::new().await;
    let state = &stage.discord.state;
    state.behaviour.lock().identifies_left = 3;
    let mut bot = stage.spawn(&[]);
    until("a second look", async || {
        state.requests.lock().iter().filter(|line| line.ends_with("/bot")).count() >= 2
    })
    .await;
    assert!(state.sessions.lock().is_empty() && bot.log().contains("identifies"));
    state.behaviour.lock().identifies_left = 1_000;
    bot.logs("ready").await;
}
