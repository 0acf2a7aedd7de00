//! Several processes on one PostgreSQL server, which `.ci/run` starts.

use std::env;

use sqlx::{AssertSqlSafe, Executor};
use tokio::process::Command;

use crate::{
    data::finish_a_game_in_a_copy,
    hosting::split_shards,
    stage::{ANN, BOB, SERVER, Stage},
    stand_in::until,
};

/// A stage with an empty database of its own.
async fn stage(name: &str) -> Stage {
    let server = env::var("NIMBOT_TEST_POSTGRES").expect("NIMBOT_TEST_POSTGRES names a server");
    let stage = Stage { database_url: format!("{server}/postgres"), ..Stage::new().await };
    let mut db = stage.database().await;
    for verb in ["DROP DATABASE IF EXISTS", "CREATE DATABASE"] {
        db.execute(AssertSqlSafe(format!("{verb} {name}"))).await.unwrap();
    }
    Stage { database_url: format!("{server}/{name}"), ..stage }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_process_loads_only_its_own_shards_games() {
    split_shards(stage("shards").await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_owners_of_one_shard_fork_no_game_and_double_no_rating() {
    let mut stage = stage("overlap").await;
    let _bots = tokio::join!(stage.start(&[]), stage.start(&[]));
    for _ in 0..3 {
        stage.ask(ANN, "!nim challenge matches 9 rated").await.says("challenges");
        let board = stage.ask(BOB, "!nim accept").await;
        let [first, second] = if board.text().contains(&format!("Your move, <@{ANN}>")) {
            [ANN, BOB]
        } else {
            [BOB, ANN]
        };
        for mover in [first, second, first, second, first, second] {
            stage.ask(mover, "!nim take 3").await.says("takes 3");
        }
    }
    assert_eq!(
        stage
            .number("SELECT COUNT(*) FROM games WHERE record = 'rows 9 take 1-3 after 3 3 3'")
            .await,
        6
    );
    assert_eq!(stage.number("SELECT COUNT(*) FROM ratings WHERE games = 3").await, 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_members_data_stays_right_across_processes() {
    let mut stage = stage("members").await;
    let _bots = tokio::join!(
        stage.start(&[("NIMBOT_SHARDS", "0/2")]),
        stage.start(&[("NIMBOT_SHARDS", "1/2")])
    );
    let places = (0..22).map(|index| (50 + index, Some(SERVER + ((index % 2) << 22))));
    for place in places.clone() {
        (stage.channel, stage.server) = place;
        stage.duel("13").await;
    }
    for place in places.skip(2) {
        (stage.channel, stage.server) = place;
        stage.say([ANN, BOB][stage.channel as usize / 2 % 2], "resign");
    }
    for _ in 2..22 {
        stage.shown().await.says("resigned");
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM totals WHERE played = 20 AND won = 10").await, 2);

    stage.channel = 50;
    stage.server = Some(SERVER);
    stage.ask(BOB, "!nim forget me confirm").await.says("erased");
    stage.shown().await.says("has left");
    stage.channel = 51;
    stage.server = Some(SERVER + (1 << 22));
    stage.ask(ANN, "!nim take 1").await.says("has left");
    assert_eq!(
        stage
            .number(
                "SELECT COUNT(*) FROM games WHERE first_member IS NULL OR second_member IS NULL"
            )
            .await,
        22
    );
    assert_eq!(stage.number("SELECT COUNT(*) FROM totals").await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_move_whose_commit_is_never_confirmed_is_shown_as_it_turned_out() {
    // The bot gives its connection up after ten seconds, and the server goes on.
    for (ending, answer, moves) in
        [("RETURN NULL", "takes 1", " after 1"), ("RAISE 'no'", "was not made", "")]
    {
        let mut stage = stage("doubt").await;
        let bot = stage.start(&[]).await;
        stage.duel("13").await;
        let slow_commit = format!(
            "CREATE FUNCTION stall() RETURNS trigger AS $$ BEGIN PERFORM pg_sleep(13); {ending}; END $$ LANGUAGE plpgsql;
             CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON games INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stall()"
        );
        stage.database().await.execute(AssertSqlSafe(slow_commit)).await.unwrap();
        stage.say(ANN, "take 1");
        stage.ask(BOB, "take 2").await.says("was not made");
        stage.shown().await.says(answer);
        assert!(bot.log().contains("may have been stored"), "{}", bot.log());
        assert_eq!(stage.record().await, format!("rows 13 take 1-3{moves}"));
        bot.stop().await;
    }
}

/// It stops the server that the others use, so it must not run beside them.
#[tokio::test]
#[ignore = "needs PostgreSQL, and a way to stop it"]
async fn play_resumes_after_the_server_restarts() {
    let control = async |action: &str| {
        let command = env::var("NIMBOT_TEST_PG_CTL").expect("NIMBOT_TEST_PG_CTL is a command");
        let mut words = command.split_whitespace().chain([action]);
        assert!(Command::new(words.next().unwrap()).args(words).status().await.unwrap().success());
    };
    let mut stage = stage("restart").await;
    let bot = stage.start(&[("NIMBOT_METRICS_ADDR", "127.0.0.1:0")]).await;
    stage.duel("13").await;
    control("stop").await;
    let refusal = stage.ask(ANN, "take 1").await;
    let health = bot.get("/healthz").await.0;
    control("start").await;
    refusal.says("was not made");
    assert_eq!(health, 503);
    until("health", async || bot.get("/healthz").await.0 == 200).await;
    stage.ask(ANN, "take 2").await.says("takes 2");
    assert_eq!(stage.record().await, "rows 13 take 1-3 after 2");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_game_goes_on_after_a_move_from_sqlite() {
    finish_a_game_in_a_copy(&stage("moved").await.database_url).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_user_who_may_not_create_tables_is_given_the_statement_that_mends_it() {
    let stage = stage("rights").await;
    let mut db = stage.database().await;
    db.execute(r#"DROP ROLE IF EXISTS "the-club"; CREATE ROLE "the-club" LOGIN"#).await.unwrap();
    let url = stage.database_url.replace("postgres@", "the-club@");
    let (status, log) = stage.spawn(&[("NIMBOT_DATABASE_URL", &url)]).exit().await;
    assert_eq!(status, Some(1));
    let (_, statement) = log.split_once("and run: ").expect(&log);
    db.execute(AssertSqlSafe(statement.lines().next().unwrap().to_owned())).await.unwrap();
    stage.start(&[("NIMBOT_DATABASE_URL", &url)]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL, PgBouncer and root"]
async fn pgbouncer_works_in_session_mode_and_is_named_in_transaction_mode() {
    let mut stage = stage("pooled").await;
    let server: url::Url = stage.database_url.parse().unwrap();
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let target =
        format!("host=127.0.0.1 port={} dbname=pooled user=postgres", server.port().unwrap());
    let settings = format!(
        "[databases]\nsession = {target}\ntransaction = {target} pool_mode=transaction\n\
         [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
    );
    std::fs::write(stage.folder.path().join("pgbouncer.ini"), settings).unwrap();
    let mut pooler = stage.command_for("/usr/sbin/pgbouncer".as_ref(), &[]);
    pooler.args(["-u", "postgres", "pgbouncer.ini"]);
    let mut pooler = stage.spawn_from(pooler);
    pooler.logs("process up").await;

    let url = |mode| format!("postgres://postgres@127.0.0.1:{port}/{mode}");
    let (status, log) = stage.spawn(&[("NIMBOT_DATABASE_URL", &url("transaction"))]).exit().await;
    assert!(status == Some(1) && log.contains("pool_mode = session"), "{log}");
    for amount in [1, 2] {
        let bot = stage.start(&[("NIMBOT_DATABASE_URL", &url("session"))]).await;
        stage.channel += 1;
        stage.duel("13").await;
        stage.ask(ANN, &format!("take {amount}")).await.says(&format!("takes {amount}"));
        bot.kill().await;
    }
    let (is_done, said) = stage
        .operate(&["copy", "sqlite://copy.db"], &[("NIMBOT_DATABASE_URL", &url("session"))])
        .await;
    assert!(is_done, "{said}");
}
