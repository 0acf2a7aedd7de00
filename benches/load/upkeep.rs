//! How soon moves are answered in one server, while another's members are ranked, or its games erased or reported on.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};

use crate::{
    copy::copy,
    database::Database,
    history::{many_games, many_members},
    line, percentile,
    rig::{Bot, FIRST_ID, Rig},
    stand_in::until,
    start_duels,
    steady::play_until,
};

const CHANNELS: u64 = 1_000;
const LEADERBOARDS: u64 = 30;
const SESSION_TIMED_OUT: u16 = 4009;

pub async fn run() -> anyhow::Result<()> {
    let mut rig = rig_on(many_games(20_000).await?).await?;
    rig.administer("report", "scope", "server");
    let played = play_until(&mut rig, CHANNELS, |_, text| text.contains("games: 20000")).await;
    print("the largest report is made", played);

    let mut rig = rig_on(many_members().await?).await?;
    rig.server = 0;
    for channel in 0..LEADERBOARDS {
        rig.say(&line(channel, 0, "!nim leaderboard rush"));
    }
    rig.server = 1;
    let mut shown = 0;
    let all_are_shown = |_, text: &str| {
        shown += u64::from(text.contains("Listed"));
        shown == LEADERBOARDS
    };
    print(
        "100,000 members are ranked 30 times",
        play_until(&mut rig, CHANNELS, all_are_shown).await,
    );

    let database = many_games(300_000).await?;
    let all_by_one = format!("UPDATE games SET second_member = {FIRST_ID}");
    rusqlite::Connection::open(database.file().expect("it is a file"))?
        .execute_batch(&all_by_one)?;
    let mut rig = rig_on(database).await?;
    rig.server = 0;
    rig.say(&line(0, 0, "!nim forget me confirm"));
    rig.server = 1;
    print("a member's 300,000 games are erased", play_until_erased(rig).await?);

    let rig = rig_on(many_games(1_000_000).await?).await?;
    have_left_long_ago(&rig).await?;
    print("a server's million games are erased", play_until_erased(rig).await?);
    Ok(())
}

/// A bot with this history in server 0, and duels going on in server 1.
async fn rig_on(history: Database) -> anyhow::Result<Rig> {
    let mut database = Database::new().await;
    match database.file() {
        Some(_) => database = history,
        None => drop(copy(&history, &database).await?),
    }
    let mut rig = Rig::start_on(Bot::Nimbot, database).await;
    rig.server = 1;
    // The last bot was killed, so this one may post its results again.
    while tokio::time::timeout(Duration::from_secs(1), rig.answer()).await.is_ok() {}
    start_duels(&mut rig, CHANNELS).await;
    Ok(rig)
}

/// The bot erases the first server as soon as a new session has shown that it is still not there.
async fn have_left_long_ago(rig: &Rig) -> anyhow::Result<()> {
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(&rig.database.url()).await?;
    let mark = "INSERT INTO missing_servers (server_id, since) VALUES ($1, 0)";
    sqlx::query(mark).bind(FIRST_ID.cast_signed()).execute(&mut db).await?;
    let state = &rig.discord.state;
    state.behaviour.lock().servers.remove(0);
    state.close_gateway(SESSION_TIMED_OUT);
    until("a new session", async || state.sessions.lock().len() == 2).await;
    Ok(())
}

async fn play_until_erased(mut rig: Rig) -> anyhow::Result<(Vec<Duration>, Duration)> {
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(&rig.database.url()).await?;
    let watch = tokio::spawn(async move {
        let any_left = "SELECT ended_at FROM games WHERE ended_at > 0 ORDER BY ended_at LIMIT 1";
        while sqlx::query(any_left).fetch_optional(&mut db).await?.is_some() {
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        anyhow::Ok(())
    });
    let played = play_until(&mut rig, CHANNELS, |_, _| watch.is_finished()).await;
    watch.await?.map(|()| played)
}

fn print(what: &str, (mut waits, length): (Vec<Duration>, Duration)) {
    let [p99, worst] = [99, 100].map(|percent| percentile(&mut waits, percent));
    println!("While {what}, in {length:.1?}: a move's p99 {p99:.1?}, most {worst:.1?}");
}
