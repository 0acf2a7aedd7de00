//! The only SQL: one set of queries for SQLite and PostgreSQL.

mod arena_results;
mod arenas;
mod assignments;
mod backup;
mod claim;
mod classes;
mod commit;
mod copy;
mod daily;
mod daily_posts;
mod damage;
mod elsewhere;
mod engine;
mod erase;
mod erased;
mod error;
mod facts;
mod files;
mod format;
mod games;
mod inspect;
mod leaders;
mod load;
mod location;
mod marks;
mod outdated;
mod owed;
mod polls;
mod prune;
mod restore;
mod results;
mod rivalries;
mod schema;
mod servers;
mod settings;
mod shards;
mod staging;
mod standing;
mod tables;
#[cfg(test)]
mod tests;
mod uptimes;

use std::{fs::File, sync::Arc};

use anyhow::Context;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

pub(crate) use backup::back_up;
pub(crate) use commit::Committed;
pub(crate) use copy::copy;
use engine::{Access, Db, DbThreads};
pub(crate) use erase::Gone;
pub(crate) use error::{Error, Result, contended};
pub(crate) use location::Location;
pub(crate) use owed::OwedResult;
pub(crate) use polls::ClosedPoll;
pub(crate) use restore::restore;
pub(crate) use uptimes::{UnshownTurn, Uptime};

#[derive(Clone)]
pub(crate) struct Store {
    threads: Arc<DbThreads>,
    /// The lock that tells `copy` and `restore` that a SQLite database is in use.
    claim: Arc<Mutex<Option<File>>>,
    /// The shards whose servers this process has heard from Discord.
    roll_calls: Arc<Mutex<Vec<servers::RollCall>>>,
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
        location.make_file()?;
        let claimed = location.clone();
        let claim = tokio::task::spawn_blocking(move || claim::share(&claimed)).await??;
        let store = Self {
            threads: DbThreads::start(location)?.into(),
            claim: Arc::new(claim.into()),
            roll_calls: Arc::default(),
        };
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

    /// Fails where a step would, as on a full disk. It changes nothing.
    pub async fn check(&self) -> Result<()> {
        self.write(Db::probe).await
    }

    /// Lets SQLite fold its log into the database, and frees it for `copy` and `restore`.
    pub async fn close(&self) {
        self.threads.close().await;
        self.claim.lock().take();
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

    /// One batch of long work. SQLite's log is then folded in beside the writer, which would otherwise
    /// have to stop moves to do it. A rest as long as the work leaves half of the disk's time to them.
    async fn write_batch<T: Send + 'static>(
        &self,
        access: Access,
        change: impl Fn(&mut Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let began = Instant::now();
        let done = self.threads.call(access, change).await?;
        let fold = |db: &mut Db| {
            if db.is_postgres { Ok(()) } else { db.script("PRAGMA wal_checkpoint(PASSIVE)") }
        };
        self.threads.call(Access::LongRead, fold).await?;
        if !began.elapsed().is_zero() {
            sleep(began.elapsed()).await;
        }
        Ok(done)
    }

    #[cfg(test)]
    pub async fn run(&self, statements: &str) {
        let statements = statements.to_owned();
        self.threads.call(Access::LongRead, move |db| db.script(&statements)).await.unwrap();
    }

    #[cfg(test)]
    pub async fn number(&self, query: &str) -> i64 {
        let query = query.to_owned();
        self.threads
            .call(Access::LongRead, move |db| db.number(engine::sql!(query.clone())))
            .await
            .unwrap()
    }
}
