//! The only SQL: one set of queries for SQLite and PostgreSQL.

mod columns;
mod commit;
mod erase;
mod facts;
mod format;
mod load;
mod location;
mod settings;
mod standing;
#[cfg(test)]
mod tests;

use std::{path::Path, time::Duration};

use anyhow::{Context, bail, ensure};
use sqlx::{
    AnyConnection, AnyPool, Connection, Executor, any::AnyPoolOptions, migrate::MigrateError,
};

pub(crate) use commit::Committed;
pub(crate) use erase::Gone;
pub(crate) use location::Location;

/// How long a step waits for the database before its player is told that it was not made.
const PATIENCE: Duration = Duration::from_secs(6);
const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(3);
const POSTGRES_CONNECTIONS: u32 = 8;
/// With a write-ahead log, `NORMAL` loses nothing in a crash and only the last moments in a power cut.
const SQLITE_SETUP: &str =
    "PRAGMA synchronous = NORMAL; PRAGMA busy_timeout = 2000; PRAGMA secure_delete = ON";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    pool: AnyPool,
    /// A file that was read-only when it was opened stays so until it is opened again.
    reopens_after_failure: bool,
}

impl Store {
    /// Creates the database or brings it up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        Self::connect(location).await.with_context(|| {
            format!("cannot open {location} (NIMBOT_DATABASE_URL chooses another)")
        })
    }

    async fn connect(location: &Location) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        if let Some(folder) = location.file().and_then(Path::parent) {
            std::fs::create_dir_all(folder)?;
        }
        let options = AnyPoolOptions::new().acquire_timeout(WAIT_FOR_CONNECTION);
        let options = match location {
            Location::Postgres(_) => options.max_connections(POSTGRES_CONNECTIONS),
            // SQLite has one writer at a time, and a database in memory ends with its connection.
            Location::File(_) | Location::Memory => options
                .max_connections(1)
                .idle_timeout(None)
                .max_lifetime(None)
                .test_before_acquire(false)
                .after_connect(|db, _| {
                    Box::pin(async { db.execute(SQLITE_SETUP).await.map(drop) })
                }),
        };
        let pool = match options.connect(&location.url("rwc")).await {
            Err(sqlx::Error::PoolTimedOut) => bail!("the server does not answer"),
            connected => connected?,
        };
        match sqlx::migrate!().run(&pool).await {
            Err(MigrateError::VersionMissing(format)) => bail!(
                "a newer nimbot has written it, in format {format}. It is untouched: upgrade nimbot, or restore a backup"
            ),
            migrated => migrated?,
        }
        if location.file().is_some() {
            pool.execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(Self { pool, reopens_after_failure: location.file().is_some() })
    }

    /// Asks for the right to write, and writes nothing.
    pub async fn check(&self) -> sqlx::Result<()> {
        patiently(self.pool.execute("UPDATE channels SET seen = seen WHERE id = 0")).await.map(drop)
    }

    /// Lets SQLite fold its log into the database, which leaves a single file.
    pub async fn close(&self) {
        self.pool.close().await;
    }

    #[cfg(test)]
    pub async fn run(&self, sql: &'static str) {
        self.pool.execute(sql).await.unwrap();
    }

    #[cfg(test)]
    pub async fn number(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&self.pool).await.unwrap()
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
