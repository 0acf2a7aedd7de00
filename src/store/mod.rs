//! The only SQL: one set of queries for SQLite and PostgreSQL, and one shortcut for SQLite.

mod columns;
mod commit;
mod connections;
mod erase;
mod facts;
mod format;
mod load;
mod location;
mod one_trip;
mod settings;
mod standing;
#[cfg(test)]
mod tests;

use std::{path::Path, time::Duration};

use anyhow::{Context, bail, ensure};
use sqlx::{AnyConnection, Connection, Executor, migrate::MigrateError};

pub(crate) use commit::Committed;
use connections::{Connections, Lease};
pub(crate) use erase::Gone;
pub(crate) use location::Location;

pub(crate) type Error = sqlx::Error;
pub(crate) type Result<T> = sqlx::Result<T>;

pub(crate) fn contended() -> Error {
    Error::Protocol(
        "another process keeps changing this channel: do two have the same shard?".to_owned(),
    )
}

/// How long a step waits for the database before its player is told that it was not made.
const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Clone, Debug)]
pub(crate) struct Store {
    connections: Connections,
}

impl Store {
    /// Creates the database or brings it up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        Self::connect(location).await.with_context(|| {
            format!("cannot open {location} (NIMBOT_DATABASE_URL chooses another)")
        })
    }

    async fn connect(location: &Location) -> anyhow::Result<Self> {
        if let Some(folder) = location.file().and_then(Path::parent) {
            std::fs::create_dir_all(folder)?;
        }
        let connections = match Connections::open(location).await {
            Err(sqlx::Error::PoolTimedOut) => bail!("the server does not answer"),
            connected => connected?,
        };
        let mut db = connections.lease().await?;
        match sqlx::migrate!().run(&mut *db).await {
            Err(MigrateError::VersionMissing(format)) => bail!(
                "a newer nimbot has written it, in format {format}. It is untouched: upgrade nimbot, or restore a backup"
            ),
            migrated => migrated?,
        }
        if location.file().is_some() {
            db.execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(Self { connections })
    }

    /// Asks for the right to write, and writes nothing.
    pub async fn check(&self) -> sqlx::Result<()> {
        let mut db = self.db().await?;
        let checked = patiently(db.execute("UPDATE channels SET seen = seen WHERE id = 0")).await;
        checked.map(drop).inspect_err(|_| db.end_after_failure())
    }

    /// Lets SQLite fold its log into the database, which leaves a single file.
    pub async fn close(&self) {
        self.connections.close().await;
    }

    async fn db(&self) -> sqlx::Result<Lease> {
        self.connections.lease().await
    }

    #[cfg(test)]
    pub async fn run(&self, sql: &'static str) {
        self.db().await.unwrap().execute(sql).await.unwrap();
    }

    #[cfg(test)]
    pub async fn number(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&mut *self.db().await.unwrap()).await.unwrap()
    }
}

/// Copies a SQLite database as it is at one moment, also while a bot is using it.
pub(crate) async fn back_up(location: &Location, copy: &Path) -> anyhow::Result<()> {
    let file =
        location.file().context("`backup` copies SQLite only. For PostgreSQL, use pg_dump")?;
    ensure!(file.exists(), "there is no database at {}", file.display());
    ensure!(!copy.exists(), "{} exists already, and a backup overwrites nothing", copy.display());
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(&location.url("rw")).await?;
    let name = std::path::absolute(copy)?.to_string_lossy().into_owned();
    let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&mut db).await;
    copied.with_context(|| format!("cannot write {}", copy.display()))?;
    Ok(db.close().await?)
}

async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(std::io::Error::from)?
}
