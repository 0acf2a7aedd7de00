//! The only SQL: one set of queries for SQLite and PostgreSQL.

mod arenas;
mod assignments;
mod commit;
mod copy;
mod daily;
mod damage;
mod elsewhere;
mod engine;
mod erase;
mod error;
mod facts;
mod format;
mod games;
mod inspect;
mod leaders;
mod load;
mod location;
mod results;
mod rivalries;
mod schema;
mod servers;
mod settings;
mod standing;
#[cfg(test)]
mod tests;

use std::{fs, path::Path, sync::Arc};

use anyhow::{Context, ensure};
use parking_lot::Mutex;

pub(crate) use commit::Committed;
pub(crate) use copy::copy;
use engine::{Access, Db, DbThreads, sql};
pub(crate) use erase::Gone;
pub(crate) use error::{Error, Result, contended};
pub(crate) use location::Location;

#[derive(Clone)]
pub(crate) struct Store {
    threads: Arc<DbThreads>,
    /// The shards whose servers this process has heard from Discord, as the bot that owns the data.
    roll_calls: Arc<Mutex<Vec<servers::ShardId>>>,
}

impl Store {
    /// Creates the database or brings it up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        let opened = Self::connect(location).await.map_err(|error| location.explain(error));
        opened.with_context(|| {
            format!("cannot open {location} (NIMBOT_DATABASE_URL chooses another)")
        })
    }

    async fn connect(location: &Location) -> anyhow::Result<Self> {
        location.folder().map(fs::create_dir_all).transpose()?;
        let store =
            Self { threads: DbThreads::start(location)?.into(), roll_calls: Arc::default() };
        let ready = store.bring_up_to_date(location).await;
        if ready.is_err() {
            store.close().await;
        }
        Ok(ready.map(|()| store)?)
    }

    async fn bring_up_to_date(&self, location: &Location) -> Result<()> {
        let format = self.threads.call(Access::LongRead, schema::format).await?;
        if location.file().is_some() {
            self.threads
                .call(Access::LongRead, |db| db.script("PRAGMA journal_mode = WAL"))
                .await?;
        }
        if format < schema::latest() {
            self.threads
                .call(Access::LongWrite, |db| schema::upgrade(db, schema::latest()))
                .await?;
        }
        Ok(())
    }

    /// Asks for the right to write, and writes nothing.
    pub async fn check(&self) -> Result<()> {
        self.write(|db| db.run(sql!("UPDATE channels SET seen = seen WHERE id = 0")).map(drop))
            .await
    }

    /// Lets SQLite fold its log into the database, which leaves a single file.
    pub async fn close(&self) {
        self.threads.close().await;
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl Fn(&mut Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.threads.call(Access::Read, query).await
    }

    /// All of it or none. See [`Access::Write`] for the order in which it may lock rows.
    async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.threads.call(Access::Write, change).await
    }

    #[cfg(test)]
    pub async fn run(&self, statements: &str) {
        let statements = statements.to_owned();
        self.threads.call(Access::LongRead, move |db| db.script(&statements)).await.unwrap();
    }

    #[cfg(test)]
    pub async fn number(&self, query: &str) -> i64 {
        let query = query.to_owned();
        self.threads.call(Access::LongRead, move |db| db.number(sql!(query.clone()))).await.unwrap()
    }
}

/// Copies a SQLite database as it is at one moment, also while a bot is using it.
pub(crate) async fn back_up(location: &Location, copy: &Path) -> anyhow::Result<()> {
    let file =
        location.file().context("`backup` copies SQLite only. For PostgreSQL, use pg_dump")?;
    ensure!(file.exists(), "there is no database at {}", file.display());
    ensure!(!copy.exists(), "{} exists already, and a backup overwrites nothing", copy.display());
    let name = std::path::absolute(copy)?.to_string_lossy().into_owned();
    let location = location.clone();
    let vacuum = move || Db::open(&location)?.run(sql!("VACUUM INTO $1", name));
    let copied = tokio::task::spawn_blocking(vacuum).await?;
    copied.map(drop).with_context(|| format!("cannot write {}", copy.display()))
}
