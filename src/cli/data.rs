//! `nimbot backup`, `restore` and `copy`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::signals::stop_signal;
use crate::{
    lobby::system_time,
    store::{self, Location},
};

pub(super) async fn back_up(database: Location, file: PathBuf) -> anyhow::Result<()> {
    let stop = cancelled_by_signal()?;
    let work = move || {
        store::back_up(&database, &file, &stop)?;
        println!("Copied {database} to {}.", file.display());
        Ok(())
    };
    spawn_blocking(work).await?
}

pub(super) async fn restore(database: Location, file: PathBuf) -> anyhow::Result<()> {
    let stop = cancelled_by_signal()?;
    let work = move || {
        let kept = store::restore(&database, &file, system_time(), &stop)?;
        println!("Restored {database} from {}.", file.display());
        if let Some(replaced) = kept.first() {
            println!("What it replaced is kept as {}.", replaced.display());
        }
        if let Some(log) = kept.get(1) {
            println!(
                "That was too damaged to take in its log, which is kept as {}.",
                log.display()
            );
        }
        Ok(())
    };
    spawn_blocking(work).await?
}

pub(super) async fn copy(from: Location, to: Location) -> anyhow::Result<()> {
    let work = move || {
        let rows = store::copy(&from, &to, |progress| eprintln!("{progress}"))?;
        println!("Copied {rows} rows from {from} to {to}, and the two are the same.");
        println!("To use the copy, put its URL in NIMBOT_DATABASE_URL.");
        Ok(())
    };
    spawn_blocking(work).await?
}

/// Ctrl-C then lets the work clear up after itself, where it would otherwise end the process.
fn cancelled_by_signal() -> anyhow::Result<CancellationToken> {
    let signal = stop_signal()?;
    let stop = CancellationToken::new();
    let to_cancel = stop.clone();
    tokio::spawn(async move {
        signal.await;
        to_cancel.cancel();
        let _ = writeln!(io::stderr(), "Stopping, and clearing up.");
    });
    Ok(stop)
}
