//! Copies one database into another, of either kind.
//!
//! The target is written in one transaction, so a failure leaves it as it was. It is built in the
//! source's format and upgraded last, so an older source is read as it is.

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    mem,
};

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::{
    Location, Result,
    claim::Claim,
    engine::{Access, Db, Row, Sql, Value, sql},
    error::failed,
    schema::{self, HISTORY},
    tables::BOOKKEEPING,
};

const ROWS_IN_A_STATEMENT: usize = 250;
const ROWS_BETWEEN_REPORTS: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CopyProgress {
    pub table: &'static str,
    pub stage: Stage,
    pub done: u64,
    pub total: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    Copying,
    Comparing,
}

impl fmt::Display for CopyProgress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}: {} of {}", self.stage, self.table, self.done, self.total)
    }
}

/// Copies everything, unless a bot is using either database. Returns the number of rows. It blocks.
pub(crate) fn copy(
    from: &Location,
    to: &Location,
    mut report: impl FnMut(CopyProgress),
) -> anyhow::Result<u64> {
    ensure!(from != to, "{to} is both the source and the target");
    if let Some(file) = from.file() {
        ensure!(file.exists(), "there is no database at {}", file.display());
    }
    to.make_file().with_context(|| format!("cannot open {to}"))?;
    let _claims = [Claim::alone(from)?, Claim::alone(to)?];
    let mut source = Db::open_read_only(from).with_context(|| format!("cannot open {from}"))?;
    source.transaction(Access::Snapshot, |source| {
        let format = schema::format(source).with_context(|| format!("cannot read {from}"))?;
        ensure!(format > 0, "nimbot has never used {from}");
        let target = Db::open(to).map_err(|error| to.explain(error.into()));
        let mut target = target.with_context(|| format!("cannot open {to}"))?;
        let copied = target.transaction(Access::LongWrite, |target| {
            make_room(target)?;
            schema::upgrade(target, format)?;
            let mut rows = 0;
            for table in schema::tables(format) {
                rows += copy_table(source, target, table, &mut report)
                    .with_context(|| format!("the table {table} could not be copied"))?;
            }
            schema::upgrade(target, schema::latest())?;
            anyhow::Ok(rows)
        });
        copied.with_context(|| format!("nothing was copied to {to}"))
    })
}

/// Drops the empty tables that an earlier start has left.
fn make_room(target: &mut Db) -> anyhow::Result<()> {
    for table in schema::stored_tables(target)? {
        if table == HISTORY || BOOKKEEPING.iter().any(|own| own.name() == table) {
            continue;
        }
        let any = format!("SELECT 1 FROM \"{}\" LIMIT 1", table.replace('"', "\"\""));
        let is_empty = target.number(sql!(any))? == 0;
        ensure!(is_empty, "it already has data, in the table {table:?}. Name an empty database");
    }
    for table in schema::tables(schema::format(target)?).into_iter().rev().chain([HISTORY]) {
        target.script(&format!("DROP TABLE IF EXISTS {table}"))?;
    }
    Ok(())
}

fn copy_table(
    source: &mut Db,
    target: &mut Db,
    table: &'static str,
    report: &mut impl FnMut(CopyProgress),
) -> anyhow::Result<u64> {
    let total = source.number(sql!(format!("SELECT COUNT(*) FROM {table}")))?.cast_unsigned();
    let progress = CopyProgress { table, stage: Stage::Copying, done: 0, total };
    let mut batch = Batch::new(target, table)?;
    let sent = read_table(source, progress, report, |row| batch.add(row, target))?;
    batch.send(target)?;
    let progress = CopyProgress { stage: Stage::Comparing, ..progress };
    let arrived = read_table(target, progress, report, |_| Ok(()))?;
    ensure!(sent == arrived, "the rows that arrived differ from those that were sent");
    // Until it has counted a table, PostgreSQL plans its queries as if that were empty.
    if target.is_postgres {
        target.script(&format!("ANALYZE {table}"))?;
    }
    Ok(total)
}

/// Returns the number of rows and the sum of their hashes, neither of which depends on their order.
fn read_table(
    db: &mut Db,
    mut progress: CopyProgress,
    report: &mut impl FnMut(CopyProgress),
    mut visit: impl FnMut(&Row) -> Result<()>,
) -> Result<(u64, u64)> {
    let mut sum = 0_u64;
    db.each(sql!(format!("SELECT * FROM {}", progress.table)), |row| {
        sum = sum.wrapping_add(hash(row));
        progress.done += 1;
        if progress.done.is_multiple_of(ROWS_BETWEEN_REPORTS) || progress.done == progress.total {
            report(progress);
        }
        visit(row)
    })?;
    Ok((progress.done, sum))
}

fn hash(row: &Row) -> u64 {
    let mut hasher = DefaultHasher::new();
    for value in &row.values {
        mem::discriminant(value).hash(&mut hasher);
        match value {
            Value::Null => {}
            Value::Integer(number) => number.hash(&mut hasher),
            Value::Real(number) => number.to_bits().hash(&mut hasher),
            Value::Text(text) => text.hash(&mut hasher),
            Value::Bytes(bytes) => bytes.hash(&mut hasher),
        }
    }
    hasher.finish()
}

/// Rows on their way into a table.
struct Batch {
    table: &'static str,
    /// The type of each column, in capitals.
    types: Vec<String>,
    values: Vec<Value>,
    /// The statement for a full batch.
    insert: String,
}

impl Batch {
    fn new(target: &mut Db, table: &'static str) -> Result<Self> {
        let types = if target.is_postgres {
            "SELECT UPPER(data_type) FROM information_schema.columns
                     WHERE table_schema = current_schema() AND table_name = $1 ORDER BY ordinal_position"
        } else {
            "SELECT UPPER(type) FROM pragma_table_info($1) ORDER BY cid"
        };
        let types = target.column(sql!(types, table))?;
        let insert = insert(table, types.len(), ROWS_IN_A_STATEMENT);
        Ok(Self { table, types, values: Vec::new(), insert })
    }

    fn add(&mut self, row: &Row, target: &mut Db) -> Result<()> {
        // SQLite lets any value into any column.
        let fits = |(value, kind): (&Value, &String)| match value {
            Value::Null => true,
            Value::Integer(_) => kind == "BIGINT",
            Value::Real(_) => kind == "DOUBLE PRECISION",
            Value::Text(_) => kind == "TEXT",
            Value::Bytes(_) => false,
        };
        if row.values.len() != self.types.len() {
            return Err(failed("it has columns that nimbot did not make, or lacks some"));
        }
        if let Some(place) = row.values.iter().zip(&self.types).position(|pair| !fits(pair)) {
            return Err(failed(format_args!(
                "its column {} holds a value of the wrong kind. `nimbot doctor` lists the rows to mend or delete",
                row.names[place]
            )));
        }
        self.values.extend_from_slice(&row.values);
        if self.values.len() == self.types.len() * ROWS_IN_A_STATEMENT {
            self.send(target)
        } else {
            Ok(())
        }
    }

    fn send(&mut self, target: &mut Db) -> Result<()> {
        let text = match self.values.len() / self.types.len() {
            0 => return Ok(()),
            ROWS_IN_A_STATEMENT => self.insert.clone(),
            rows => insert(self.table, self.types.len(), rows),
        };
        target.run(Sql { text: text.into(), values: mem::take(&mut self.values) }).map(drop)
    }
}

fn insert(table: &str, columns: usize, rows: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).join(",");
    format!("INSERT INTO {table} VALUES ({})", (0..rows).map(row).join("),("))
}
