use std::path::Path;

use rusqlite::{
    CachedStatement, Connection, ErrorCode, OpenFlags, ToSql,
    config::DbConfig,
    ffi::SQLITE_IOERR_WRITE,
    types::{ToSqlOutput, ValueRef},
};
use tokio_util::sync::CancellationToken;

use super::{Access, Driver, Row, Sql, Value, checkpoints::Checkpoints, sql};
use crate::store::{Error, Result, error::failed, files::beside};

/// Each commit waits for the disk, so a power cut loses none. macOS needs `fullfsync` for that. The
/// writer folds the log in at 32 MiB, by when [`Checkpoints`] has left it little to do.
const SETUP: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
                     PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 8000";
const STATEMENTS_KEPT: usize = 128;
const STEPS_BETWEEN_LOOKS: i32 = 1_000;
/// This adds more to the log than a step does.
const PROBE: &str = "CREATE TABLE probe AS SELECT zeroblob(131072); DROP TABLE probe";

pub(super) struct Sqlite {
    /// Ends first, so that the connection is the last one and can remove the log.
    checkpoints: Option<Checkpoints>,
    connection: Connection,
}

impl Sqlite {
    /// Without a file, the database is in memory and ends with this connection.
    pub fn open(file: Option<&Path>, flags: OpenFlags) -> Result<Self> {
        let connection = match file {
            Some(file) => Connection::open_with_flags(file, flags),
            None => Connection::open_in_memory(),
        };
        let connection = connection.map_err(error)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        connection.execute_batch(SETUP).map_err(error)?;
        Ok(Self { checkpoints: file.map(Checkpoints::new), connection })
    }

    /// Makes any long statement fail once `stop` has been cancelled.
    pub fn give_up_on(&mut self, stop: CancellationToken) -> Result<()> {
        let is_stopped = move || stop.is_cancelled();
        self.connection.progress_handler(STEPS_BETWEEN_LOOKS, Some(is_stopped)).map_err(error)
    }

    fn prepare(&self, sql: &Sql) -> rusqlite::Result<CachedStatement<'_>> {
        // SQLite would number `$2` by where it first appears, but takes `?2` at its word.
        let mut statement = self.connection.prepare_cached(&sql.text.replace('$', "?"))?;
        for (place, value) in (1..).zip(&sql.values) {
            statement.raw_bind_parameter(place, value)?;
        }
        Ok(statement)
    }
}

/// Whether any program has a database open, such as a release that takes no lock of its own.
pub(in crate::store) fn is_open_elsewhere(file: &Path) -> bool {
    let lock = || {
        let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // This leaves the database and its log as they are.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.execute_batch(
            "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK",
        )
    };
    beside(file, "-shm").exists() && matches!(lock().map_err(error), Err(Error::Locked))
}

impl Driver for Sqlite {
    fn begin(&mut self, access: Access) -> Result<()> {
        match access {
            Access::Read | Access::LongRead => Ok(()),
            Access::Snapshot => self.script("BEGIN"),
            Access::Write | Access::WriteAlone | Access::LongWrite => {
                self.run(&sql!("BEGIN IMMEDIATE"))?;
                self.checkpoints.iter_mut().for_each(Checkpoints::count_transaction);
                Ok(())
            }
        }
    }

    fn commit(&mut self) -> Result<()> {
        let commit = self.connection.prepare_cached("COMMIT").map_err(error)?.raw_execute();
        commit.map(drop).map_err(|cause| match cause.sqlite_error() {
            // The log may then hold the whole commit, which the next start would find.
            Some(failure)
                if failure.code == ErrorCode::SystemIoFailure
                    && failure.extended_code != SQLITE_IOERR_WRITE =>
            {
                Error::Unconfirmed(cause.to_string())
            }
            _ => error(cause),
        })
    }

    fn probe(&mut self) -> Result<()> {
        self.script(PROBE)
    }

    fn script(&mut self, statements: &str) -> Result<()> {
        self.connection.execute_batch(statements).map_err(error)
    }

    fn run(&mut self, sql: &Sql) -> Result<u64> {
        let changed = self.prepare(sql).and_then(|mut statement| statement.raw_execute());
        changed.map(|rows| rows as u64).map_err(error)
    }

    fn each(&mut self, sql: &Sql, visit: &mut dyn FnMut(&Row) -> Result<()>) -> Result<()> {
        let mut statement = self.prepare(sql).map_err(error)?;
        let mut rows = statement.raw_query();
        let mut names = Vec::new();
        while let Some(row) = rows.next().map_err(error)? {
            if names.is_empty() {
                names.extend(row.as_ref().column_names().map(str::to_owned));
            }
            let values = (0..names.len()).map(|place| value(row.get_ref_unwrap(place))).collect();
            visit(&Row { names: &names, values })?;
        }
        Ok(())
    }
}

fn value(stored: ValueRef) -> Value {
    match stored {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => {
            str::from_utf8(text).map_or_else(|_| text.to_vec().into(), Value::from)
        }
        ValueRef::Blob(bytes) => bytes.to_vec().into(),
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Real(number) => ValueRef::Real(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Bytes(bytes) => ValueRef::Blob(bytes),
        }))
    }
}

fn error(cause: rusqlite::Error) -> Error {
    match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => Error::Locked,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            Error::Damaged(cause.to_string())
        }
        _ => failed(cause),
    }
}
