//! What arenas, polls, lists and reports ask of Discord.

use serde_json::json;

use crate::{
    stage::{ADMIN, ANN, BOB, Bot, Stage},
    stand_in::{Call, Fault, until},
};

#[tokio::test]
async fn a_private_board_is_changed_through_its_token_or_else_posted() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let invitation = stage.ask(ADMIN, "!nim arena 13").await;
    stage.ask(ADMIN, "!nim arena start").await;
    assert!(stage.tap(ANN, &invitation, "Join").await.is_private());
    // An answer to Ann shows that her first has been confirmed, and so is kept.
    stage.ask(ANN, "!nim arena").await;
    let first = stage.tap(BOB, &invitation, "Join").await;
    let (answer, change) = match (first, stage.shown().await) {
        (change, answer) if change.line.starts_with("PATCH") => (answer, change),
        in_order => in_order,
    };
    assert!(change.line.ends_with("/messages/@original"), "{change:?}");
    change.says(&format!("against <@{BOB}>"));

    let (mover, waiter, board) =
        if answer.text().contains("Your move") { (BOB, ANN, answer) } else { (ANN, BOB, change) };
    stage.discord.state.behaviour.lock().faults.push(("@original", Fault::Error(404, 10_008)));
    let calls = [stage.tap(mover, &board, "1").await, stage.shown().await];
    let posted = calls.iter().find(|call| call.line.starts_with("POST /channels")).unwrap();
    posted.says(&format!("Your move, <@{waiter}>"));
}

#[tokio::test]
async fn a_report_has_the_names_that_discord_gives_and_does_without_the_rest() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.duel("13").await;
    stage.ask(BOB, "resign").await;
    let _bot = restart(&mut stage, bot).await;
    let state = stage.discord.state.clone();
    state.behaviour.lock().lists_members = false;
    state.behaviour.lock().faults.push(("/members/700000000000000002", Fault::Error(404, 10_007)));
    assert!(stage.slash(ADMIN, "/nim-admin report", json!({})).await.is_private());
    let file = stage.shown().await.says("\\=Zoë").file.clone().unwrap();
    assert!(file.contains(&format!("\"<@{ANN}>\",\"'=Zoë\",1,1,")), "{file}");
    assert!(file.contains(&format!("\"<@{BOB}>\",\"\",1,0,")), "{file}");
    assert_eq!(file.matches("maths-7b").count(), 2, "{file}");
}

#[tokio::test]
async fn a_posted_invitation_is_edited_to_show_who_has_joined() {
    let (mut stage, _bot) = Stage::with_bot().await;
    stage.ask(ADMIN, "!nim arena 13").await;
    stage.ask(ANN, "!nim join").await;
    let edit = edit(&stage).await;
    assert!(edit.line.starts_with("PATCH /channels/50/messages/"), "{edit:?}");
    assert_eq!(edit.says("(1): member").body["allowed_mentions"]["parse"], json!([]));
}

#[tokio::test]
async fn after_a_restart_a_poll_finds_its_message_by_a_tap_and_goes_on_counting() {
    let (mut stage, bot) = Stage::with_bot().await;
    let question = stage.slash(ADMIN, "/nim-admin ask", json!({ "game": "13" })).await;
    let bot = restart(&mut stage, bot).await;
    stage.tap(ANN, &question, "1").await;
    edit(&stage).await.says("**1** vote");
    let _bot = restart(&mut stage, bot).await;
    assert!(stage.tap(BOB, &question, "2").await.says("Your answer").is_private());
    edit(&stage).await.says("**2** votes");
    stage.tap(ADMIN, &question, "Reveal").await.says("Right answers: 1 of 2");
}

#[tokio::test]
async fn a_poll_that_nobody_answers_is_shown_as_closed() {
    let (mut stage, bot) = Stage::with_bot().await;
    stage.slash(ADMIN, "/nim-admin ask", json!({ "game": "13" })).await;
    until("its message", async || stage.number("SELECT COUNT(message_id) FROM polls").await == 1)
        .await;
    bot.stop().await;
    let mut database = stage.database().await;
    sqlx::query("UPDATE polls SET closes_at = 1").execute(&mut database).await.unwrap();
    let _bot = stage.start(&[]).await;
    edit(&stage).await.says("No votes").says("Voting has closed");
}

async fn edit(stage: &Stage) -> Call {
    let edits = &stage.discord.state.edits;
    until("an edit", async || !edits.lock().is_empty()).await;
    edits.lock().remove(0)
}

/// A new process knows no names.
async fn restart(stage: &mut Stage, bot: Bot) -> Bot {
    bot.stop().await;
    stage.start(&[]).await
}

#[tokio::test]
async fn a_list_takes_names_from_events_fetches_the_rest_once_and_does_not_wait_long() {
    let (mut stage, bot) = Stage::with_bot().await;
    for (member, text) in [(ADMIN, "arena 13"), (ADMIN, "join"), (ANN, "join"), (BOB, "join")] {
        stage.ask(member, &format!("!nim {text}")).await;
    }
    let _bot = restart(&mut stage, bot).await;
    let state = stage.discord.state.clone();
    state.behaviour.lock().lists_members = false;
    state.behaviour.lock().faults.push(("/members/700000000000000002", Fault::Silence));
    stage.ask(ADMIN, "!nim arena").await.says(&format!("\\=Zoë, <@{BOB}>, member"));
    stage.ask(ADMIN, "!nim arena").await.says("\\=Zoë, \\=Zoë, member");
    assert_eq!(state.requests.lock().iter().filter(|line| line.contains("/members/")).count(), 3);
}

#[tokio::test]
async fn a_long_list_gets_all_its_names_from_the_gateway() {
    let (mut stage, bot) = Stage::with_bot().await;
    let task = stage.slash(ADMIN, "/nim-admin assign", json!({ "game": "13" })).await;
    for pupil in 1..=120 {
        stage.tap(pupil, &task, "Try it").await;
    }
    let _bot = restart(&mut stage, bot).await;
    stage.discord.state.behaviour.lock().faults.extend([("/members/", Fault::Silence); 120]);
    let mut report = stage.slash(ADMIN, "/nim-admin report", json!({})).await;
    while report.file.is_none() {
        report = stage.shown().await;
    }
    assert_eq!(report.file.unwrap().matches("Listed").count(), 120);
}
