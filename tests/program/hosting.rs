//! Health, metrics, logs, the doctor and shards.

use serde_json::{Value, json};
use sqlx::Executor;

use crate::{
    stage::{ANN, SERVER, Stage},
    stand_in::{Fault, until},
};

const ANY_PORT: (&str, &str) = ("NIMBOT_METRICS_ADDR", "127.0.0.1:0");

#[tokio::test]
async fn health_follows_the_database_and_the_gateway() {
    let stage = Stage::new().await;
    let bot = stage.start(&[ANY_PORT]).await;
    let address = bot.address();
    let is_healthy = async || {
        stage
            .command(&[(ANY_PORT.0, &address)])
            .arg("health")
            .output()
            .await
            .unwrap()
            .status
            .success()
    };
    assert!(is_healthy().await);

    let mut db = stage.database().await;
    db.execute("BEGIN IMMEDIATE").await.unwrap();
    assert_eq!(bot.get("/healthz").await, (503, "gateway ok, database down\n".to_owned()));
    db.execute("ROLLBACK").await.unwrap();
    assert!(is_healthy().await);

    stage.discord.state.behaviour.lock().closes_with = Some(4000);
    stage.discord.state.close_gateway(4009);
    until("the drop to show", async || {
        bot.get("/healthz").await.1 == "gateway down, database ok\n"
    })
    .await;
    assert!(!is_healthy().await);
}

#[tokio::test]
async fn metrics_count_what_happens() {
    let mut stage = Stage::new().await;
    let bot = stage.start(&[ANY_PORT]).await;
    stage.discord.state.behaviour.lock().faults.push(("/messages", Fault::Error(502, 0)));
    for text in ["!nim play 13", "take 1", "resign", "rematch"] {
        stage.ask(ANN, text).await;
    }
    until("the last delivery", async || {
        bot.get("/metrics").await.1.contains("nimbot_reply_seconds_count 4")
    })
    .await;
    let (_, metrics) = bot.get("/metrics").await;
    for line in [
        r#"nimbot_commands_total{command="take"} 1"#,
        r#"nimbot_games_started_total{purpose="casual"} 2"#,
        r#"nimbot_games_ended_total{result="decided"} 1"#,
        r#"nimbot_send_failures_total{kind="passing"} 1"#,
        r#"nimbot_queue_depth{queue="inbox"} 0"#,
        r#"nimbot_queue_depth{queue="outbox"} 0"#,
        "nimbot_store_failures_total 0",
        "nimbot_live_games 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "no {line} in {metrics}");
    }
}

#[tokio::test]
async fn json_logs_name_the_server_the_channel_and_the_game() {
    let mut stage = Stage::new().await;
    let bot = stage.start(&[("NIMBOT_LOG_FORMAT", "json")]).await;
    stage.ask(ANN, "!nim play 13").await;
    stage.ask(ANN, "resign").await;
    let lines: Vec<Value> =
        bot.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let spans =
        &lines.iter().find(|line| line["fields"]["message"] == "game ended").unwrap()["spans"];
    assert!(
        spans[0]["server"] == SERVER && spans[0]["channel"] == 50 && spans[1]["game"].is_i64(),
        "{spans}"
    );
}

#[tokio::test]
async fn the_doctor_says_how_to_mend_each_failure() {
    let stage = Stage::new().await;
    let examine = async |variable| stage.operate(&["doctor"], &[variable]).await;
    let (is_well, report) = examine(("NIMBOT_SHARDS", "")).await;
    assert!(
        is_well && report.matches("ok    ").count() == 4 && report.contains("oauth2/authorize"),
        "{report}"
    );
    for (variable, failure, remedy) in [
        (("NIMBOT_SHARDS", "3/2"), "FAIL  settings", "such as 0-1/4"),
        (("NIMBOT_DATABASE_URL", "mysql://games"), "FAIL  database", "sqlite://"),
        (("NIMBOT_DATBASE_URL", "sqlite://club.db"), "FAIL  settings", "NIMBOT_DATABASE_URL"),
        (("DISCORD_TOKEN", "wrong"), "FAIL  token", "Reset Token"),
    ] {
        let (is_well, report) = examine(variable).await;
        assert!(!is_well && report.contains(failure) && report.contains(remedy), "{report}");
    }
    stage.discord.state.behaviour.lock().has_content_intent = false;
    assert!(examine(("NIMBOT_SHARDS", "")).await.1.contains("To turn it on"));
    for (application, fault) in [
        (json!({ "interactions_endpoint_url": "https://a.example" }), "Interactions Endpoint URL"),
        (json!({ "bot_require_code_grant": true }), "Code Grant"),
    ] {
        stage.discord.state.behaviour.lock().application = application;
        let (is_well, report) = examine(("NIMBOT_SHARDS", "")).await;
        assert!(!is_well && report.contains(fault), "{report}");
    }
}

/// Also run on PostgreSQL.
pub async fn split_shards(mut stage: Stage) {
    let servers = [(50, SERVER), (51, SERVER + (1 << 22)), (52, SERVER + (3 << 22))];
    let whole = stage.start(&[]).await;
    for (channel, server) in servers {
        stage.channel = channel;
        stage.server = Some(server);
        stage.duel("13").await;
    }
    whole.kill().await;
    let mut halves = Vec::new();
    for (shards, games) in [("0/2", 1), ("1-1/2", 2)] {
        let half = stage.start(&[("NIMBOT_SHARDS", shards), ANY_PORT]).await;
        assert!(half.get("/metrics").await.1.contains(&format!("nimbot_live_games {games}\n")));
        halves.push(half);
    }
    for (channel, server) in servers {
        stage.channel = channel;
        stage.server = Some(server);
        stage.ask(ANN, "take 3").await.says("takes 3");
    }
}

#[tokio::test]
async fn each_process_loads_only_its_own_shards_games() {
    split_shards(Stage::new().await).await;
}
