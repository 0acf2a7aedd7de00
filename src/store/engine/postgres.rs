use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, Column as _, ConnectOptions, Encode, Executor, PgConnection, Row as _, Type,
    TypeInfo, ValueRef,
    encode::IsNull,
    error::BoxDynError,
    postgres::{PgArgumentBuffer, PgArguments, PgConnectOptions, PgRow, PgTypeInfo, types::Oid},
    query::Query,
};
use tokio::runtime::{self, Runtime};
use url::Url;

use super::{Access, Driver, PATIENCE, Row, Sql, Value};
use crate::store::{Error, Result, error::failed};

const TO_CONNECT: Duration = Duration::from_secs(5);
const TO_COMMIT: Duration = Duration::from_secs(10);
const FOR_LONG_WORK: Duration = Duration::from_mins(10);
/// The server also gives up, or it would keep the locks and the seat of a client that has gone.
const BEGIN: &str =
    "BEGIN; SET LOCAL lock_timeout = '2s'; SET LOCAL idle_in_transaction_session_timeout = '10s'";
const BEGIN_LONG: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '60s'";
/// Shows up a connection that is closed or silent, before any work depends on it.
const PING: &str = "SELECT 1";
/// A new table always needs room on the disk, where an old one may have some to spare.
const PROBE: &str = "UPDATE channels SET seen = seen WHERE id = 0;
    DO $$ BEGIN IF has_database_privilege(current_database(), 'TEMPORARY') THEN
        CREATE TEMPORARY TABLE probe ON COMMIT DROP AS SELECT generate_series(1, 1000);
    END IF; END $$";
/// Every writer holds this advisory lock, and most share it. It spells "nimbot".
const WRITERS: i64 = 0x6e69_6d62_6f74;

/// What the server says when a prepared statement meets another client's connection.
const DUPLICATE_STATEMENT: &str = "42P05";
const UNKNOWN_STATEMENT: &str = "26000";
const WRONG_PASSWORD: &str = "28P01";

pub(super) struct Postgres {
    connection: PgConnection,
    waiter: Waiter,
}

/// Blocks on the driver's futures, each for a limited time.
struct Waiter {
    runtime: Runtime,
    patience: Duration,
    has_given_up: bool,
}

impl Waiter {
    fn wait<T>(&mut self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        if self.has_given_up {
            return Err(Error::NoAnswer);
        }
        let done = self.runtime.block_on(async { tokio::time::timeout(self.patience, work).await });
        self.has_given_up = done.is_err();
        done.map_err(|_| Error::NoAnswer)?.map_err(|cause| {
            let code = cause.as_database_error().and_then(|refusal| refusal.code());
            match code.as_deref() {
                Some(DUPLICATE_STATEMENT | UNKNOWN_STATEMENT) => Error::TransactionPooling,
                // Compose and the shell cut a password short before nimbot sees it.
                Some(WRONG_PASSWORD) => failed(format_args!(
                    "{cause}. If the password has a $, put the whole value in 'single quotes'"
                )),
                _ => failed(cause),
            }
        })
    }
}

impl Postgres {
    pub fn connect(url: &Url) -> Result<Self> {
        let runtime =
            runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let mut waiter = Waiter { runtime, patience: TO_CONNECT, has_given_up: false };
        let options = PgConnectOptions::from_url(url).map_err(failed)?.disable_statement_logging();
        // PgBouncer refuses this parameter, and numbers come in binary anyway.
        let options = options.extra_float_digits(None);
        Ok(Self { connection: waiter.wait(options.connect())?, waiter })
    }
}

/// Fails if two clients are given one server connection, as a pooler in transaction mode does.
pub(in crate::store) fn require_own_sessions(url: &Url) -> Result<()> {
    let mut clients = [Postgres::connect(url)?, Postgres::connect(url)?];
    let [one, other] = clients.each_mut().map(|Postgres { connection, waiter }| {
        // Plain text is sent without preparing it.
        waiter
            .wait(connection.fetch_one("SELECT pg_backend_pid()"))?
            .try_get::<i32, _>(0)
            .map_err(failed)
    });
    if one? == other? { Err(Error::TransactionPooling) } else { Ok(()) }
}

impl Driver for Postgres {
    fn begin(&mut self, access: Access) -> Result<()> {
        self.waiter.patience = PATIENCE;
        if access.is_long() {
            self.script(PING)?;
            self.waiter.patience = FOR_LONG_WORK;
        }
        self.script(&match access {
            Access::Read => PING.to_owned(),
            Access::LongRead => return Ok(()),
            Access::Snapshot => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY".to_owned(),
            Access::Write => format!("{BEGIN}; SELECT pg_advisory_xact_lock_shared({WRITERS})"),
            Access::WriteAlone => format!("{BEGIN}; SELECT pg_advisory_xact_lock({WRITERS})"),
            Access::LongWrite => format!("{BEGIN_LONG}; SELECT pg_advisory_xact_lock({WRITERS})"),
        })
    }

    fn commit(&mut self) -> Result<()> {
        self.waiter.patience = self.waiter.patience.max(TO_COMMIT);
        self.script("COMMIT").map_err(|cause| Error::Unconfirmed(cause.to_string()))
    }

    fn probe(&mut self) -> Result<()> {
        self.script(PROBE)
    }

    fn script(&mut self, statements: &str) -> Result<()> {
        self.waiter.wait(self.connection.execute(AssertSqlSafe(statements))).map(drop)
    }

    fn run(&mut self, sql: &Sql) -> Result<u64> {
        Ok(self.waiter.wait(self.connection.execute(query(sql)))?.rows_affected())
    }

    fn each(&mut self, sql: &Sql, visit: &mut dyn FnMut(&Row) -> Result<()>) -> Result<()> {
        let mut rows = self.connection.fetch(query(sql));
        let mut names = Vec::new();
        while let Some(row) = self.waiter.wait(rows.try_next())? {
            if names.is_empty() {
                names.extend(row.columns().iter().map(|column| column.name().to_owned()));
            }
            let values = (0..names.len()).map(|place| value(&row, place));
            let values = values.collect::<sqlx::Result<_>>().map_err(failed)?;
            visit(&Row { names: &names, values })?;
        }
        Ok(())
    }
}

fn query(sql: &Sql) -> Query<'static, sqlx::Postgres, PgArguments> {
    let query = sqlx::query(AssertSqlSafe(&*sql.text));
    sql.values.iter().fold(query, |query, value| match value {
        Value::Null => query.bind(Null),
        Value::Integer(number) => query.bind(number),
        Value::Real(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
        Value::Bytes(bytes) => query.bind(bytes),
    })
}

fn value(row: &PgRow, place: usize) -> sqlx::Result<Value> {
    let stored = row.try_get_raw(place)?;
    Ok(match stored.type_info().name() {
        _ if stored.is_null() => Value::Null,
        "INT8" => Value::Integer(row.try_get(place)?),
        "INT4" => Value::Integer(row.try_get::<i32, _>(place)?.into()),
        "BOOL" => Value::Integer(row.try_get::<bool, _>(place)?.into()),
        "FLOAT8" => Value::Real(row.try_get(place)?),
        "BYTEA" => Value::Bytes(row.try_get(place)?),
        _ => Value::Text(row.try_get(place)?),
    })
}

/// A null whose type the server works out from where it stands.
struct Null;

impl Type<sqlx::Postgres> for Null {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(Oid(0))
    }
}

impl Encode<'_, sqlx::Postgres> for Null {
    fn encode_by_ref(&self, _: &mut PgArgumentBuffer) -> std::result::Result<IsNull, BoxDynError> {
        Ok(IsNull::Yes)
    }
}
