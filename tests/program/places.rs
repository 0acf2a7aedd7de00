//! What Discord says of a place and a member: their languages, the bot's role, and whether it is a guest.

use serde_json::json;

use crate::{
    stage::{ANN, BOB, SERVER, Stage},
    stand_in::{BOT, Fault, payloads},
};

#[tokio::test]
async fn the_server_chooses_the_language_of_posts_and_the_member_that_of_private_answers() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let server = json!({ "id": SERVER.to_string(), "preferred_locale": "de" });
    stage.discord.state.dispatch("GUILD_CREATE", &server);
    stage.ask(ANN, "!nim play 13").await.says("13 Streichhölzer");
    stage.ask(ANN, "ich nehme 2").await.says("Du nimmst 2");
    stage.in_interactions = json!({ "locale": "es-419", "guild_locale": "de" });
    stage.slash(BOB, "/nim rules", json!({ "game": "13" })).await.says("Streichhölzer");
    let private = json!({ "game": "13 palillos", "private": true });
    stage.slash(BOB, "/nim play", private).await.says("13 palillos");

    stage.channel = 51;
    stage.server = None;
    stage.in_interactions = json!({ "locale": "fr" });
    stage.slash(ANN, "/nim play", json!({ "game": "13" })).await.says("bâtonnets");
    stage.ask(ANN, "je prends 2").await.says("Tu prends 2");
}

#[tokio::test]
async fn the_bots_own_role_addresses_it_and_a_reply_answers_its_offer() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let roles = json!([{ "id": "7" }, { "id": "8", "tags": { "bot_id": BOT.to_string() } }]);
    let state = stage.discord.state.clone();
    state.dispatch("GUILD_CREATE", &json!({ "id": SERVER.to_string(), "roles": roles }));
    stage.say(ANN, "<@&7> play");
    let offer = stage.ask(ANN, "<@&8> challenge 13").await;
    offer.says("challenges anyone");

    let mut earlier = payloads::message(state.new_id(), stage.channel, None, BOT, offer.text());
    earlier["components"] = offer.message()["components"].clone();
    let mut reply = payloads::message(state.new_id(), stage.channel, stage.server, BOB, "yes");
    reply["type"] = 19.into();
    reply["referenced_message"] = earlier;
    state.dispatch("MESSAGE_CREATE", &reply);
    stage.shown().await.says("Your move");
}

#[tokio::test]
async fn in_a_server_that_has_not_added_it_the_bot_only_answers() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.in_interactions =
        json!({ "context": 0, "authorizing_integration_owners": { "1": ANN.to_string() } });
    stage.slash(ANN, "/nim challenge", json!({ "rated": true })).await.says("only a guest");
    let terms = json!({ "game": "matches 5", "side": "first" });
    let mut shown = stage.slash(ANN, "/nim challenge", terms).await;
    for (member, label) in [(BOB, "Accept"), (ANN, "1"), (BOB, "1"), (ANN, "3")] {
        shown = stage.tap(member, &shown, label).await;
        assert!(shown.is_in_place() && !shown.text().contains("such as"), "{shown:?}");
    }

    // Discord now makes every answer private, whatever the bot asks for.
    stage.members_permissions = 0;
    stage.slash(ANN, "/nim challenge", json!({})).await.says("Use External Apps");
    let mut board = stage.slash(BOB, "/nim play", json!({ "game": "13" })).await;
    board.body["data"]["flags"] = 64.into();
    assert!(stage.tap(BOB, &board, "1").await.is_in_place());
    assert!(!stage.discord.state.requests.lock().iter().any(|line| line.contains("/channels/")));
}

#[tokio::test]
async fn a_server_with_only_the_commands_gets_no_posts_and_keeps_its_own_shard() {
    let mut stage = Stage::new().await;
    stage.server = Some(SERVER + (1 << 22));
    let mut bot = stage.start(&[("NIMBOT_SHARDS", "0-1/2")]).await;
    // The other shard may have been the first to be ready.
    bot.logs("ready shard=1").await;
    stage.slash(ANN, "/nim-arena open", json!({})).await.says("my commands but not me");
    let board = stage.slash(ANN, "/nim play", json!({ "game": "13" })).await;
    assert!(!board.text().contains("such as"), "{board:?}");
    bot.kill().await;
    let bot =
        stage.start(&[("NIMBOT_SHARDS", "1/2"), ("NIMBOT_METRICS_ADDR", "127.0.0.1:0")]).await;
    assert!(bot.get("/metrics").await.1.contains("nimbot_live_games 1\n"));
    assert!(stage.tap(ANN, &board, "1").await.is_in_place());
    assert!(!stage.discord.state.requests.lock().iter().any(|line| line.contains("/channels/")));
}

#[tokio::test]
async fn a_private_thread_gets_an_arena_only_once_the_bot_is_in_it() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let thread =
        json!({ "id": "50", "type": 12, "parent_id": "49", "guild_id": SERVER.to_string() });
    stage.in_interactions = json!({ "channel": thread });
    for _ in 0..2 {
        stage.slash(ANN, "/nim-arena open", json!({})).await.says("mention me");
    }
    stage.discord.state.dispatch("THREAD_CREATE", &thread);
    stage.slash(ANN, "/nim-arena open", json!({})).await.says("Random rows");
}

#[tokio::test]
async fn where_files_are_refused_the_words_still_arrive() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.discord.state.behaviour.lock().faults.push(("/messages", Fault::Error(403, 50013)));
    let answer = stage.ask(ANN, "!nim list 13").await;
    assert!(answer.says("1,705").says("Attach Files").file.is_none());
    stage.discord.state.behaviour.lock().faults.push(("/messages", Fault::Error(400, 40_005)));
    stage.ask(ANN, "!nim list 13").await.says("1,705").says("did not take the file");
    assert!(bot.log().contains("Discord's code 40005: refused"), "{}", bot.log());
}

#[tokio::test]
async fn a_new_server_gets_the_first_screen_once_and_a_friend_is_picked_from_it() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let server = json!({ "id": (SERVER + 1).to_string(), "system_channel_id": "60" });
    stage.server = Some(SERVER + 1);
    stage.channel = 60;
    for _ in 0..2 {
        stage.discord.state.dispatch("GUILD_CREATE", &server);
    }
    let welcome = stage.shown().await;
    assert_eq!(welcome.line, "POST /channels/60/messages");
    let picker = stage.tap(ANN, &welcome, "Play a friend").await;
    let menu = &picker.says("Who do you want to play").message()["components"][0]["components"][0];
    assert_eq!(menu["type"], 5);

    let pick = |id: u64, is_bot: bool| {
        let users = json!({ id.to_string(): { "id": id.to_string(), "bot": is_bot } });
        json!({ "custom_id": menu["custom_id"], "component_type": 5, "values": [id.to_string()], "resolved": { "users": users } })
    };
    stage.tap_with(ANN, pick(77, true), true).await.says("bot");
    stage.tap_with(ANN, pick(BOB, false), true).await.says(&format!("challenges <@{BOB}>"));
}
