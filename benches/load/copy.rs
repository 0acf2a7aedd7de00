//! `nimbot copy` of a million finished games.

use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use tokio::process::Command;

use crate::{
    database::Database,
    line,
    rig::{Bot, IN_FLIGHT, Rig, memory_kib},
    spread,
};

const GAMES: u64 = 1_000_000;

pub async fn run() -> anyhow::Result<()> {
    let source = many_games().await?;
    let (mut there, mut back, mut kind) = (Vec::new(), Vec::new(), "");
    for _ in 0..3 {
        let target = Database::new().await;
        there.push(copy(&source, &target).await?);
        if target.file().is_none() {
            back.push(copy(&target, &Database::sqlite()).await?);
        }
        kind = target.kind();
    }
    for (from, to, runs) in [("SQLite", kind, there), (kind, "SQLite", back)] {
        let (times, peaks): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
        if !times.is_empty() {
            println!(
                "{GAMES} games, {from} to {to}: {}, peak MiB {}",
                spread(&times),
                spread(&peaks)
            );
        }
    }
    Ok(())
}

/// The bot plays a game in each channel, and SQL repeats those under earlier ids.
async fn many_games() -> anyhow::Result<Database> {
    let mut rig = Rig::start_on(Bot::Nimbot, Database::sqlite()).await;
    let game = |channel| line(channel, 0, "!nim play 13 after 3 3 3 3 second");
    rig.converse((0..IN_FLIGHT).map(game), "I win").await;
    let database = rig.stop().await;
    let db = rusqlite::Connection::open(database.file().expect("it is a file"))?;
    db.execute_batch(
        "PRAGMA cache_size = -500000; BEGIN; CREATE TEMP TABLE more AS SELECT * FROM games",
    )?;
    for _ in 1..GAMES / IN_FLIGHT {
        db.execute_batch("UPDATE more SET id = id - 1; INSERT INTO games SELECT * FROM more")?;
    }
    db.execute_batch("COMMIT")?;
    Ok(database)
}

/// Returns its time, and its peak memory in MiB.
async fn copy(from: &Database, to: &Database) -> anyhow::Result<(Duration, f64)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimbot"));
    command.env_clear().env("NIMBOT_DATABASE_URL", from.url()).args(["copy", &to.url()]);
    let (began, mut peak) = (Instant::now(), 0.0);
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    loop {
        peak = process.id().and_then(|id| memory_kib(id, "VmHWM:")).unwrap_or(peak);
        if let Ok(status) = tokio::time::timeout(Duration::from_millis(20), process.wait()).await {
            anyhow::ensure!(status?.success(), "`nimbot copy` failed");
            return Ok((began.elapsed(), peak / 1_024.0));
        }
    }
}
