//! The formats of the database, and the way from each to the next.
//!
//! The history is kept as sqlx keeps it, as that is how the first release reads it.

use sqlx::migrate::{Migration, Migrator};

use super::{
    Result,
    engine::{Db, sql},
    error::failed,
};

static MIGRATIONS: Migrator = sqlx::migrate!();
pub(super) const HISTORY: &str = "_sqlx_migrations";

pub(super) fn latest() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

fn up_to(format: i64) -> impl Iterator<Item = &'static Migration> {
    MIGRATIONS.iter().filter(move |migration| migration.version <= format)
}

/// The tables of a format, each after the tables that it refers to.
pub(super) fn tables(format: i64) -> Vec<&'static str> {
    let named_after = |statement| {
        let lines = up_to(format).flat_map(|migration| migration.sql.as_str().lines());
        lines.filter_map(move |line| line.strip_prefix(statement)?.split([' ', '(', ';']).next())
    };
    let is_dropped = |table| named_after("DROP TABLE ").any(|dropped| dropped == table);
    named_after("CREATE TABLE ").filter(|table| !is_dropped(*table)).collect()
}

/// Whatever tables there are, ours or not.
pub(super) fn stored_tables(db: &mut Db) -> Result<Vec<String>> {
    db.column(sql!(if db.is_postgres {
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    }))
}

/// 0 for a new database. It refuses one that this release does not know.
pub(super) fn format(db: &mut Db) -> Result<i64> {
    if !stored_tables(db)?.iter().any(|table| table == HISTORY) {
        return Ok(0);
    }
    let history = sql!(format!("SELECT version, checksum FROM {HISTORY} ORDER BY version DESC"));
    let history: Vec<(i64, Vec<u8>)> =
        db.all(history, |row| Ok((row.get("version")?, row.get("checksum")?)))?;
    for (format, checksum) in &history {
        let Some(known) = MIGRATIONS.iter().find(|known| known.version == *format) else {
            return Err(failed(format_args!(
                "a newer nimbot has written it, in format {format}. It is untouched: upgrade nimbot, or restore a backup"
            )));
        };
        if *known.checksum != **checksum {
            return Err(failed(format_args!(
                "its format {format} is not this nimbot's format {format}. It is untouched: use the build that wrote it, or restore a backup"
            )));
        }
    }
    Ok(history.first().map_or(0, |(format, _)| *format))
}

/// Since PostgreSQL 15, only a database's owner may create tables in it by default.
fn require_right_to_create(db: &mut Db) -> Result<()> {
    let lacking = "SELECT 'GRANT USAGE, CREATE ON SCHEMA ' || quote_ident(name) || ' TO ' || quote_ident(current_user)
                   FROM COALESCE(current_schema(), 'public') AS name WHERE NOT has_schema_privilege(name, 'CREATE')";
    match db.column::<String>(sql!(lacking))?.pop() {
        Some(grant) => Err(failed(format_args!(
            "its user may not create tables. Connect to this database as its owner or a superuser, and run: {grant};"
        ))),
        None => Ok(()),
    }
}

/// Applies the missing migrations. The caller holds a transaction beside which no other writes.
pub(super) fn upgrade(db: &mut Db, to: i64) -> Result<()> {
    let from = format(db)?;
    if db.is_postgres && from < to {
        require_right_to_create(db)?;
    }
    if from == 0 {
        let (time, bytes) =
            if db.is_postgres { ("TIMESTAMPTZ", "BYTEA") } else { ("TIMESTAMP", "BLOB") };
        db.script(&format!(
            "CREATE TABLE IF NOT EXISTS {HISTORY} (
                 version BIGINT PRIMARY KEY, description TEXT NOT NULL,
                 installed_on {time} NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL,
                 checksum {bytes} NOT NULL, execution_time BIGINT NOT NULL)"
        ))?;
    }
    for step in up_to(to).filter(|migration| migration.version > from) {
        db.script(step.sql.as_str())?;
        let note = format!(
            "INSERT INTO {HISTORY} (version, description, success, checksum, execution_time)
             VALUES ($1, $2, TRUE, $3, -1)"
        );
        db.run(sql!(note, step.version, &*step.description, step.checksum.to_vec()))?;
    }
    Ok(())
}
