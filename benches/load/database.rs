//! Empty databases for the bot: SQLite files, or PostgreSQL if a variable names a server.

use std::{
    env,
    path::PathBuf,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

/// Such as `postgres://postgres@127.0.0.1:5432`. Its databases `nimbot_bench_N` are replaced.
const POSTGRES: &str = "NIMBOT_BENCH_POSTGRES";

pub enum Database {
    Sqlite(TempDir),
    Postgres(String),
}

impl Database {
    /// Of the kind that the variable chooses.
    pub async fn new() -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let Ok(server) = env::var(POSTGRES) else { return Self::sqlite() };
        // No scenario uses more than two at once.
        let name = format!("nimbot_bench_{}", MADE.fetch_add(1, Relaxed) % 2);
        let mut admin =
            PgConnection::connect(&format!("{server}/postgres")).await.expect("a server");
        for statement in [
            format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)"),
            format!("CREATE DATABASE {name}"),
        ] {
            admin.execute(AssertSqlSafe(statement)).await.expect("the right to create databases");
        }
        Self::Postgres(format!("{server}/{name}"))
    }

    pub fn sqlite() -> Self {
        Self::Sqlite(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder"))
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Sqlite(_) => "SQLite",
            Self::Postgres(_) => "PostgreSQL",
        }
    }

    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Sqlite(folder) => Some(folder.path().join("nimbot.db")),
            Self::Postgres(_) => None,
        }
    }

    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(folder) => format!("sqlite://{}/nimbot.db", folder.path().display()),
            Self::Postgres(url) => url.clone(),
        }
    }
}
