//! Slash commands, buttons and menus.

use serde_json::json;
use sqlx::Executor;

use crate::{
    stage::{ADMIN, ANN, BOB, Stage, VIEW_CHANNEL, list},
    stand_in::{BOT, Fault, until},
};

#[tokio::test]
async fn a_whole_game_is_played_by_tapping_without_the_content_intent() {
    let mut stage = Stage::new().await;
    stage.discord.state.behaviour.lock().has_content_intent = false;
    let bot = stage.start(&[]).await;
    assert_eq!(stage.discord.state.sessions.lock()[0].intents & 1 << 15, 0);
    assert_eq!(bot.log().matches("Message Content Intent").count(), 1);
    let welcome = stage.ask(ANN, &format!("<@{BOT}>")).await;
    let levels = stage.tap(ANN, welcome.says("/nim help"), "13 matches").await;
    let mut board = stage.tap(ANN, &levels, "Perfect").await;
    assert!(levels.is_private() && !board.is_private());
    for left in [12, 8, 4, 0] {
        let matches = stage.ask(ANN, &format!("<@{BOT}> record")).await;
        let taken: u32 = matches
            .text()
            .trim_matches('`')
            .split(' ')
            .skip(5)
            .map(|amount| amount.parse::<u32>().unwrap())
            .sum();
        board = stage.tap(ANN, &board, &(13 - taken - left).to_string()).await;
        assert!(board.is_in_place());
    }
    stage.tap(ANN, board.says("**You win**"), "Review").await.says("Review");
}

#[tokio::test]
async fn every_subcommand_is_understood() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.slash(ANN, "/nim games", json!({})).await;
    let commands = stage.discord.state.commands.lock().clone();
    for subcommand in list(&commands[0]["options"]) {
        assert!(subcommand["description"].as_str().unwrap().len() <= 100);
        let name = subcommand["name"].as_str().unwrap();
        let options = if name == "take" { json!({ "move": "1" }) } else { json!({}) };
        let answer = stage.slash(ANN, &format!("/nim {name}"), options).await;
        assert!(
            !answer.text().is_empty() && !answer.text().contains("I play Nim games"),
            "{answer:?}"
        );
    }
    assert_eq!(list(&commands[0]["options"]).len(), 24);
}

#[tokio::test]
async fn options_mean_what_their_words_do() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let options = json!({ "member": BOB.to_string(), "game": "3-4-5", "side": "second", "nohints": true, "rated": false, "clock": "2m" });
    let offer = stage.slash(ANN, "/nim challenge", options).await;
    offer.says("Classic Nim").says(&format!("<@{BOB}> starts. 2 minutes a move. No hints."));
    let board = stage.tap(BOB, &offer, "Accept").await;
    assert!(stage.tap(BOB, &board, "5").await.is_in_place());
    stage.slash(ANN, "/nim take", json!({ "move": "row 1 take 2" })).await;
    assert_eq!(stage.record().await, "rows 3 4 5 after 3:5 1:2");
}

#[tokio::test]
async fn a_private_game_stays_private_in_servers_and_direct_messages_work() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let board = stage.slash(ANN, "/nim play", json!({ "game": "13", "private": true })).await;
    assert!(board.is_private());
    assert!(stage.tap(ANN, &board, "1").await.is_in_place());
    assert!(stage.slash(ANN, "/nim take", json!({ "move": "1" })).await.is_private());
    stage.channel = 51;
    stage.server = None;
    stage.slash(ANN, "/nim play", json!({ "level": "hard" })).await.says("vs me (hard)");
}

#[tokio::test]
async fn wrong_taps_change_nothing() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let board = stage.duel("13").await;
    assert!(stage.tap(ADMIN, &board, "1").await.is_private());
    assert!(stage.tap(ANN, &board, "2").await.is_in_place());
    assert!(stage.tap(ANN, &board, "2").await.says("11 left").is_in_place());
    for id in ["", "nonsense", "2|1|1|take 1", "1|x|y|take 1", "1|||frobnicate"] {
        assert!(
            stage
                .tap_with(BOB, json!({ "custom_id": id, "component_type": 2 }), false)
                .await
                .is_private()
        );
    }
    assert_eq!(stage.record().await, "rows 13 take 1-3 after 2");
}

#[tokio::test]
async fn games_and_legal_moves_are_suggested() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let all = stage.suggestions(ANN, "/nim play", "game", "").await;
    assert_eq!(all[..5], ["31", "13", "nim", "marienbad", "pearls"]);
    assert!(
        ["random", "random cards", "mixed"].iter().all(|fresh| all.iter().any(|it| it == fresh)),
        "{all:?}"
    );
    assert_eq!(
        stage.suggestions(ANN, "/nim help", "command", "lea").await,
        ["learn", "leaderboard", "leave"]
    );
    assert_eq!(stage.suggestions(ANN, "/nim solve", "game", "MAR").await, ["marienbad"]);
    assert_eq!(stage.suggestions(ANN, "/nim play", "game", "4 7 9").await, ["rows 4 7 9"]);
    let zones = stage.suggestions(ANN, "/nim-admin assign", "zone", "los ang").await;
    assert_eq!(zones, ["America/Los_Angeles"]);
    assert_eq!(stage.suggestions(ANN, "/nim take", "move", "").await, [""; 0]);
    stage.ask(ANN, "!nim play rows 2 300").await;
    assert_eq!(stage.suggestions(ANN, "/nim take", "move", "").await.len(), 25);
    assert_eq!(stage.suggestions(ANN, "/nim take", "move", "row 1").await, ["1:1", "1:2"]);
    assert_eq!(stage.suggestions(ANN, "/nim take", "move", "take 250").await, ["2:250"]);
}

#[tokio::test]
async fn discords_gate_opens_a_channel_and_only_manage_server_the_server() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.duel("13").await;
    let end = json!({ "member": ANN.to_string() });
    stage.slash(BOB, "/nim-admin end", end).await.says("void");
    stage
        .slash(BOB, "/nim-admin settings", json!({ "enabled": false }))
        .await
        .says("Manage Server");
    let own_channel = json!({ "scope": "channel", "prefix": "?n" });
    stage.slash(BOB, "/nim-admin settings", own_channel).await.says("Saved");
    stage.channel = 51;
    stage
        .slash(ADMIN, "/nim-admin settings", json!({ "level": "easy", "clock": "soon" }))
        .await
        .says("30s");
    stage
        .slash(ADMIN, "/nim-admin settings", json!({ "game": "nim", "hints": false }))
        .await
        .says("**level**: `medium` (default)");
    stage.ask(ANN, "!nim play").await.says("Classic Nim");
    stage.ask(ANN, "hint").await.says("turned off");
}

#[tokio::test]
async fn slow_work_is_deferred_and_then_answered() {
    for is_tap in [true, false] {
        let (mut stage, _bot) = Stage::with_bot().await;
        let board = stage.duel("13").await;
        let mut db = stage.database().await;
        db.execute("BEGIN IMMEDIATE").await.unwrap();
        if is_tap {
            assert_eq!(stage.tap(ANN, &board, "1").await.body["type"], 6);
            assert!(stage.shown().await.says("was not made").is_private());
        } else {
            let wait = stage.slash(ANN, "/nim take", json!({ "move": "1" })).await;
            assert!(wait.body["type"] == 5 && wait.is_private());
            assert!(stage.shown().await.says("was not made").line.starts_with("PATCH"));
        }
    }
}

#[tokio::test]
async fn a_tap_that_comes_too_late_to_answer_is_shown_in_the_channel() {
    let (mut stage, bot) = Stage::with_bot().await;
    let board = stage.duel("13").await;
    stage.discord.state.behaviour.lock().faults.push(("/callback", Fault::Error(404, 10_062)));
    assert_eq!(
        stage.tap(ANN, &board, "3").await.says("takes 3").line,
        "POST /channels/50/messages"
    );
    assert!(bot.log().contains("10062") && !bot.log().contains("secret-"));
}

#[tokio::test]
async fn a_board_names_the_permission_that_the_bot_lacks() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let board = stage.slash(ANN, "/nim play", json!({ "game": "13" })).await;
    assert!(!board.text().contains("Send Messages"));
    stage.channel = 51;
    stage.permissions = VIEW_CHANNEL;
    stage.slash(ANN, "/nim play", json!({ "game": "13" })).await.says("Send Messages");
}

#[tokio::test]
async fn a_file_follows_a_deferral_that_is_as_public_as_its_answer() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let wait = stage.slash(ANN, "/nim count", json!({ "game": "13", "list": "all" })).await;
    assert!(wait.body["type"] == 5 && wait.file.is_none() && !wait.is_private(), "{wait:?}");
    let answer = stage.shown().await;
    assert!(answer.line.ends_with("/messages/@original") && answer.says("1,705").file.is_some());
}

#[tokio::test]
async fn an_answer_that_has_landed_unconfirmed_is_not_posted_as_well() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let board = stage.duel("13").await;
    let state = stage.discord.state.clone();
    state.behaviour.lock().faults.push(("/callback", Fault::SilenceAfterLanding));
    stage.tap(ANN, &board, "3").await.says("takes 3");
    let callbacks =
        || state.requests.lock().iter().filter(|line| line.ends_with("/callback")).count();
    until("a second try", async || callbacks() == 2).await;
    stage.ask(ANN, "!nim record").await.says("after 3");
    stage.ask(ANN, "!nim record").await.says("after 3");
}
