//! Runs the same SQL on SQLite and on PostgreSQL. Only this folder knows a driver.
//!
//! A query is a plain function of a [`Db`], which [`DbThreads`] runs on a thread of its own:
//!
//! ```text
//! self.read(move |db| db.all(sql!("SELECT day FROM ladders WHERE day > $1", day), |row| row.get("day")))
//! ```
//!
//! Both databases understand `$1`, `RETURNING`, `ON CONFLICT`, and columns of `BIGINT`,
//! `DOUBLE PRECISION` and `TEXT`. Write a sum as `CAST(SUM(won) AS BIGINT)`.

mod checkpoints;
mod postgres;
mod sqlite;
mod threads;
mod value;

use std::{collections::HashSet, path::Path, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

pub(super) use postgres::require_own_sessions;
pub(super) use sqlite::is_open_elsewhere;
pub(super) use threads::DbThreads;
pub(super) use value::{Column, Row, Sql, Value, sql};

use super::{Error, Location, Result};
use crate::ids::MemberId;

/// How long work may take to reach its commit. After that it is dropped, and its player is told so.
const PATIENCE: Duration = Duration::from_secs(2);

/// Each connection of a bot shares this advisory lock. It spells "in use".
const USERS: i64 = 0x696e_2075_7365;

/// What a piece of work needs of the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    /// Statements outside any transaction, beside the writers.
    Read,
    /// The same for as long as they take, and beside those too.
    LongRead,
    /// One view of everything, for as long as it takes.
    Snapshot,
    /// A transaction that takes its locks in this order: [`Db::lock_member`] for rising ids, at most
    /// one channel, members' rows for rising ids, and a day's puzzle.
    Write,
    /// A transaction beside which no other writes, so it can lock rows in any order.
    WriteAlone,
    /// A transaction beside which no other writes, for as long as it takes.
    LongWrite,
}

impl Access {
    fn writes(self) -> bool {
        matches!(self, Self::Write | Self::WriteAlone | Self::LongWrite)
    }

    fn is_long(self) -> bool {
        matches!(self, Self::LongRead | Self::Snapshot | Self::LongWrite)
    }
}

trait Driver: Send {
    fn begin(&mut self, access: Access) -> Result<()>;
    fn commit(&mut self) -> Result<()>;
    fn probe(&mut self) -> Result<()>;
    fn script(&mut self, statements: &str) -> Result<()>;
    fn run(&mut self, sql: &Sql) -> Result<u64>;
    fn each(&mut self, sql: &Sql, visit: &mut dyn FnMut(&Row) -> Result<()>) -> Result<()>;
}

/// The complaints about rows that have been logged. A process's connections share one set.
pub(super) type Logged = Arc<Mutex<HashSet<String>>>;

/// One connection. Its calls block, so they are never made on a runtime's thread.
pub(super) struct Db {
    driver: Box<dyn Driver>,
    pub is_postgres: bool,
    pub logged: Logged,
}

impl Db {
    /// Creates a missing SQLite file.
    pub fn open(location: &Location) -> Result<Self> {
        Self::connect(location, rusqlite::OpenFlags::default())
    }

    pub fn open_read_only(location: &Location) -> Result<Self> {
        Self::connect(location, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY)
    }

    /// Opens a SQLite file to be read. Its long statements fail once `stop` has been cancelled.
    pub fn read_until_stopped(file: &Path, stop: CancellationToken) -> Result<Self> {
        let mut driver =
            sqlite::Sqlite::open(Some(file), rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        driver.give_up_on(stop)?;
        Ok(Self { driver: Box::new(driver), is_postgres: false, logged: Logged::default() })
    }

    fn connect(location: &Location, flags: rusqlite::OpenFlags) -> Result<Self> {
        let driver: Box<dyn Driver> = match location {
            Location::Postgres(url) => Box::new(postgres::Postgres::connect(url)?),
            Location::File(_) | Location::Memory => {
                Box::new(sqlite::Sqlite::open(location.file(), flags)?)
            }
        };
        Ok(Self { driver, is_postgres: location.is_postgres(), logged: Logged::default() })
    }

    /// Returns how many rows it changed.
    pub fn run(&mut self, sql: Sql) -> Result<u64> {
        self.driver.run(&sql)
    }

    /// Any number of statements that take no values.
    pub fn script(&mut self, statements: &str) -> Result<()> {
        self.driver.script(statements)
    }

    /// Writes something that needs room on the disk, and that leaves nothing behind.
    pub fn probe(&mut self) -> Result<()> {
        self.driver.probe()
    }

    /// Holds one row at a time.
    pub fn each(&mut self, sql: Sql, mut visit: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        self.driver.each(&sql, &mut visit)
    }

    /// Fails on an unreadable row, where [`Db::readable`] leaves it out.
    pub fn all<T>(&mut self, sql: Sql, read: impl Fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.each(sql, |row| read(row).map(|value| all.push(value)))?;
        Ok(all)
    }

    /// The first column of every row.
    pub fn column<T: Column>(&mut self, sql: Sql) -> Result<Vec<T>> {
        self.all(sql, |row| T::read(&row.values[0]))
    }

    /// The first column of the only row, or 0 if there is none or it is null.
    pub fn number(&mut self, sql: Sql) -> Result<i64> {
        Ok(self.column::<Option<i64>>(sql)?.pop().flatten().unwrap_or(0))
    }

    /// Keeps out any other transaction that asks for this member. SQLite has one writer anyway.
    pub fn lock_member(&mut self, member: MemberId) -> Result<()> {
        if self.is_postgres {
            // No other lock has a key below 0.
            self.run(sql!("SELECT pg_advisory_xact_lock($1)", -member.0.cast_signed()))?;
        }
        Ok(())
    }

    /// Marks a PostgreSQL database as in use, for as long as this connection lasts.
    fn join_users(&mut self) -> Result<()> {
        let is_free = self.number(sql!("SELECT pg_try_advisory_lock_shared($1)", USERS))? == 1;
        if is_free { Ok(()) } else { Err(Error::BeingMoved) }
    }

    /// Keeps every bot out of a PostgreSQL database, unless one is using it. Returns whether it could.
    pub fn shut_out_users(&mut self) -> Result<bool> {
        Ok(self.number(sql!("SELECT pg_try_advisory_lock($1)", USERS))? == 1)
    }

    /// Keeps all that `work` has written, or none of it.
    pub fn transaction<T, E: From<Error>>(
        &mut self,
        access: Access,
        work: impl FnOnce(&mut Self) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.driver.begin(access)?;
        let done = work(self);
        self.end(access, done)
    }

    fn end<T, E: From<Error>>(
        &mut self,
        access: Access,
        done: std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if matches!(access, Access::Read | Access::LongRead) {
            return done;
        }
        let committed = done.and_then(|value| Ok(self.driver.commit().map(|()| value)?));
        if committed.is_err() {
            // This fails in turn where the database has rolled back by itself.
            let _ = self.script("ROLLBACK");
        }
        committed
    }
}
