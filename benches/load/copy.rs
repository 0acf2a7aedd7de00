//! `nimbot copy` of a million finished games.

use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use tokio::process::Command;

use crate::{database::Database, history::many_games, rig::memory_kib, spread};

const GAMES: u64 = 1_000_000;

pub async fn run() -> anyhow::Result<()> {
    let source = many_games(GAMES).await?;
    let mut there = Vec::new();
    let mut back = Vec::new();
    let mut kind = "";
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

/// Returns its time, and its peak memory in MiB.
pub async fn copy(from: &Database, to: &Database) -> anyhow::Result<(Duration, f64)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimbot"));
    command.env_clear().env("NIMBOT_DATABASE_URL", from.url()).args(["copy", &to.url()]);
    let began = Instant::now();
    let mut peak = 0.0;
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    loop {
        peak = process.id().and_then(|id| memory_kib(id, "VmHWM:")).unwrap_or(peak);
        if let Ok(status) = tokio::time::timeout(Duration::from_millis(20), process.wait()).await {
            anyhow::ensure!(status?.success(), "`nimbot copy` failed");
            return Ok((began.elapsed(), peak / 1_024.0));
        }
    }
}
