//! Connections to the database: a pool of them for PostgreSQL, and one that is kept for SQLite.

use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Duration,
};

use sqlx::{Any, AnyConnection, AnyPool, Executor, any::AnyPoolOptions, pool::PoolConnection};
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::timeout,
};

use super::Location;

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(3);
const POSTGRES_CONNECTIONS: u32 = 8;
/// With a write-ahead log, `NORMAL` loses nothing in a crash and only the last moments in a power cut.
const SQLITE_SETUP: &str =
    "PRAGMA synchronous = NORMAL; PRAGMA busy_timeout = 2000; PRAGMA secure_delete = ON";

type Slot = Option<PoolConnection<Any>>;

#[derive(Clone, Debug)]
pub(super) struct Connections {
    pool: AnyPool,
    /// SQLite's stays out of the pool, which would wake its thread to test it after every use.
    kept: Option<Arc<Mutex<Slot>>>,
    is_a_file: bool,
}

/// One connection, until this is dropped.
pub(super) struct Lease {
    slot: OwnedMutexGuard<Slot>,
    is_a_file: bool,
}

impl Connections {
    pub async fn open(location: &Location) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let options = AnyPoolOptions::new().acquire_timeout(WAIT_FOR_CONNECTION);
        let (options, kept) = match location {
            Location::Postgres(_) => (options.max_connections(POSTGRES_CONNECTIONS), None),
            // SQLite has one writer at a time, and a database in memory ends with its connection.
            Location::File(_) | Location::Memory => {
                let options = options.max_connections(1).after_connect(|db, _| {
                    Box::pin(async { db.execute(SQLITE_SETUP).await.map(drop) })
                });
                (options, Some(Arc::default()))
            }
        };
        let pool = options.connect(&location.url("rwc")).await?;
        Ok(Self { pool, kept, is_a_file: location.file().is_some() })
    }

    pub fn are_to_sqlite(&self) -> bool {
        self.kept.is_some()
    }

    pub async fn lease(&self) -> sqlx::Result<Lease> {
        let turn = timeout(WAIT_FOR_CONNECTION, self.kept.clone().unwrap_or_default().lock_owned());
        let mut slot = turn.await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        if slot.is_none() {
            *slot = Some(self.pool.acquire().await?);
        }
        Ok(Lease { slot, is_a_file: self.is_a_file })
    }

    pub async fn close(&self) {
        if let Some(kept) = &self.kept {
            kept.lock().await.take();
        }
        self.pool.close().await;
    }
}

impl Lease {
    /// A file that was read-only when it was opened stays so until it is opened again.
    pub fn end_after_failure(mut self) {
        if let Some(mut db) = self.slot.take_if(|_| self.is_a_file) {
            db.close_on_drop();
        }
    }
}

impl Deref for Lease {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        self.slot.as_ref().expect("a lease holds a connection")
    }
}

impl DerefMut for Lease {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        self.slot.as_mut().expect("a lease holds a connection")
    }
}
