//! Typed games over the gateway.

use nimbot::{rules::Record, solver::Solver};
use serde_json::json;

use crate::{
    stage::{ADMIN, ANN, BOB, SERVER, Stage},
    stand_in::{BOT, Fault, payloads, until},
};

#[tokio::test]
async fn the_solver_beats_the_perfect_level_at_every_won_preset() {
    let (mut stage, _bot) = Stage::with_bot().await;
    for game in ["31", "13", "nim", "pearls", "marienbad second"] {
        let mut board = stage.ask(ANN, &format!("!nim play {game} perfect")).await;
        while let Some(best) =
            Solver::new().best_move(stage.record().await.parse::<Record>().unwrap().position())
        {
            board = stage.ask(ANN, &format!("take {best}")).await;
        }
        board.says("**You win**");
    }
}

#[tokio::test]
async fn a_move_costs_one_request_and_only_a_challenge_pings() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let offer = stage.ask(ANN, &format!("!nim challenge <@{BOB}> 13 second")).await;
    assert_eq!(offer.body["allowed_mentions"]["users"], json!([BOB.to_string()]));
    stage.ask(BOB, "accept").await;
    until("the commands", async || stage.discord.state.commands.lock().is_array()).await;
    stage.discord.state.requests.lock().clear();
    let board = stage.ask(BOB, "take 2").await;
    assert_eq!(
        board.says(&format!("Your move, <@{ANN}>")).body["allowed_mentions"]["users"],
        json!([])
    );
    assert_eq!(*stage.discord.state.requests.lock(), ["POST /channels/50/messages"]);
}

#[tokio::test]
async fn bots_and_chat_get_no_answer_and_mentions_and_direct_messages_do() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.say(BOT, "!nim help");
    stage.say(ANN, "play 13");
    stage.ask(ANN, &format!("<@{BOT}> rules nim")).await.says("Classic Nim");
    stage.channel = 51;
    stage.server = None;
    stage.ask(ANN, "play 13").await.says("13 matches");
}

#[tokio::test]
async fn a_record_too_long_for_a_message_comes_as_a_file() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let record = format!("rows 1000 1000 after{}", " 1:1".repeat(600));
    stage.ask(ANN, &format!("!nim play {record}")).await;
    assert_eq!(stage.ask(ANN, "record").await.file, Some(record + "\n"));
}

#[tokio::test]
async fn a_failed_send_is_shown_once_and_a_refused_one_is_not_tried_again() {
    let (mut stage, mut bot) = Stage::with_bot().await;
    stage.duel("13").await;
    let faults = [Fault::Error(502, 0), Fault::RetryAfter(0), Fault::ErrorAfterLanding];
    stage.discord.state.behaviour.lock().faults.extend(faults.map(|fault| ("/messages", fault)));
    stage.ask(ANN, "take 1").await.says("takes 1");
    stage.ask(BOB, "take 2").await.says("takes 2");
    stage.discord.state.behaviour.lock().faults.push(("/messages", Fault::Error(403, 50_013)));
    stage.say(ANN, "take 1");
    bot.logs("50013").await;
    stage.ask(BOB, "take 3").await.says("takes 3");
}

#[tokio::test]
async fn a_channels_settings_reach_its_threads() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage
        .slash(ADMIN, "/nim-admin settings", json!({ "scope": "channel", "prefix": "?n" }))
        .await
        .says("Saved");
    let thread = json!({ "id": "60", "type": 11, "guild_id": SERVER.to_string(), "parent_id": "50", "name": "class" });
    stage.discord.state.dispatch("THREAD_CREATE", &thread);
    stage.channel = 60;
    stage.ask(ANN, "?n rules 13").await.says("13 matches");
    stage.channel = 61;
    stage.say(ANN, "?n rules 13");
    stage.ask(ANN, "!nim rules nim").await.says("Classic Nim");
}

#[tokio::test]
async fn deletion_clears_games_and_an_outage_or_a_removal_does_not() {
    let (mut stage, _bot) = Stage::with_bot().await;
    for channel in [50, 51, 52] {
        stage.channel = channel;
        stage.duel("13").await;
    }
    let server = SERVER.to_string();
    for (kind, event, games_left) in [
        ("GUILD_DELETE", json!({ "id": server, "unavailable": true }), 3),
        (
            "CHANNEL_DELETE",
            json!({ "id": "50", "type": 0, "guild_id": server, "name": "games" }),
            2,
        ),
        (
            "THREAD_DELETE",
            json!({ "id": "51", "type": 11, "guild_id": server, "parent_id": "49" }),
            1,
        ),
    ] {
        stage.discord.state.dispatch(kind, &event);
        stage.ask(ANN, "!nim help").await;
        until(kind, async || stage.number("SELECT COUNT(*) FROM games").await == games_left).await;
    }
    for (kind, missing) in [("GUILD_DELETE", 1), ("GUILD_CREATE", 0)] {
        stage.discord.state.dispatch(kind, &json!({ "id": server }));
        let count = "SELECT COUNT(*) FROM missing_servers";
        until(kind, async || stage.number(count).await == missing).await;
    }
    stage.ask(ANN, "take 1").await.says("takes 1");
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged_without_its_text() {
    let (stage, mut bot) = Stage::with_bot().await;
    let mut message = payloads::message(1, 50, None, ANN, "a private word");
    message["author"] = json!(7);
    stage.discord.state.dispatch("MESSAGE_CREATE", &message);
    bot.logs("could not be read").await;
    assert!(!bot.log().contains("private word"));
}

#[tokio::test]
async fn a_null_in_a_field_that_is_not_used_drops_nothing() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let mut message = payloads::message(1, 50, stage.server, ANN, "!nim play 13");
    message["author"]["avatar_decoration_data"] = json!({ "sku_id": null });
    message["member"]["roles"] = json!(null);
    message["timestamp"] = json!(null);
    stage.discord.state.dispatch("MESSAGE_CREATE", &message);
    stage.shown().await.says("13 matches");
}

#[tokio::test]
async fn retry_after_is_obeyed_behind_a_proxy() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.discord.state.behaviour.lock().faults.push(("/messages", Fault::RetryAfter(1)));
    let start = std::time::Instant::now();
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
    assert!(start.elapsed().as_secs() >= 1, "it tried again early");
}
