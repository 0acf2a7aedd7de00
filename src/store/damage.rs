//! Rows that cannot be read. Each is kept and named, and the rest is served.

use std::fmt;

use itertools::Itertools;
use tracing::warn;

use super::{
    Error, Result,
    engine::{Db, Logged, Row, Sql, Value, sql},
};
use crate::ids::{ChannelId, MemberId, ServerId};

/// A table, and how to read one of its rows.
pub(super) struct SqlTable<T> {
    pub name: &'static str,
    /// The columns of its primary key.
    pub key: &'static [&'static str],
    pub read: fn(&Row) -> Result<T>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Damage {
    pub(super) table: String,
    pub(super) key: String,
    pub(super) problem: String,
}

/// One line, whatever the row holds.
impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = format!("{} ({}): {}", self.table, self.key, self.problem);
        f.write_str(&line.replace(char::is_control, " "))
    }
}

/// Logs a damaged row, unless this process has done so before.
fn log<T>(logged: &Logged, table: &SqlTable<T>, row: &Row, problem: &Error) {
    let damage = table.damage(row, problem);
    if logged.lock().insert(damage.to_string()) {
        let (channel, server, member) = table.owners(row);
        let channel = channel.map(|id| id.0);
        let server = server.map(|id| id.0);
        // The log names no member.
        let key = if member.is_some() { "a member's".to_owned() } else { damage.key };
        let row = Damage { key, ..damage };
        warn!(channel, server, %row, "an unreadable row is set aside, and `nimbot doctor` lists it");
    }
}

impl<T> SqlTable<T> {
    /// The rows whose key starts with these values.
    pub fn select(&self, key: &[Value]) -> Sql {
        self.by_key("SELECT *", key)
    }

    fn by_key(&self, verb: &str, key: &[Value]) -> Sql {
        let columns = self.key.iter().zip(1..=key.len());
        let condition = columns.map(|(name, place)| format!("{name} = ${place}")).join(" AND ");
        let text = format!("{verb} FROM {} WHERE {condition}", self.name).into();
        Sql { text, values: key.to_vec() }
    }

    fn damage(&self, row: &Row, problem: &Error) -> Damage {
        let key = describe(row, |name| self.key.contains(&name));
        Damage { table: self.name.to_owned(), key, problem: problem.to_string() }
    }

    fn owners(&self, row: &Row) -> (Option<ChannelId>, Option<ServerId>, Option<MemberId>) {
        let column = |home, name| if self.name == home { "id" } else { name };
        let channel = column("channels", "channel_id");
        let member = column("members", "member_id");
        (row.get(channel).ok(), row.get("server_id").ok(), row.get(member).ok())
    }
}

/// A table, whatever its rows are read as.
pub(super) trait AnyTable: Sync {
    fn name(&self) -> &'static str;

    fn key(&self) -> &'static [&'static str];

    fn damaged(&self, db: &mut Db) -> Result<Vec<Damage>>;
}

impl<T> AnyTable for SqlTable<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn key(&self) -> &'static [&'static str] {
        self.key
    }

    fn damaged(&self, db: &mut Db) -> Result<Vec<Damage>> {
        let mut found = Vec::new();
        db.each(sql!(format!("SELECT * FROM {}", self.name)), |row| {
            if let Err(problem) = (self.read)(row) {
                found.push(self.damage(row, &problem));
            }
            Ok(())
        })?;
        Ok(found)
    }
}

fn describe(row: &Row, wants: impl Fn(&str) -> bool) -> String {
    let columns = row.names.iter().zip(&row.values).filter(|(name, _)| wants(name));
    columns.map(|(name, value)| format!("{name} {value}")).join(", ")
}

impl Db {
    /// Visits the rows that can be read, and returns how many could not.
    pub fn each_readable<T>(
        &mut self,
        table: &SqlTable<T>,
        sql: Sql,
        mut visit: impl FnMut(T),
    ) -> Result<usize> {
        let logged = self.logged.clone();
        let mut damaged = 0;
        self.each(sql, |row| {
            let read = (table.read)(row).inspect_err(|problem| log(&logged, table, row, problem));
            damaged += usize::from(read.map(&mut visit).is_err());
            Ok(())
        })?;
        Ok(damaged)
    }

    pub fn readable<T>(&mut self, table: &SqlTable<T>, sql: Sql) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.each_readable(table, sql, |value| all.push(value))?;
        Ok(all)
    }

    /// Copies the row to `damaged_rows` if it cannot be read, and says whether it did.
    pub fn keep_if_damaged<T>(&mut self, table: &SqlTable<T>, key: &[Value]) -> Result<bool> {
        let logged = self.logged.clone();
        let mut copies = self.all(table.select(key), |row| {
            let Err(problem) = (table.read)(row) else { return Ok(None) };
            log(&logged, table, row, &problem);
            let damage = table.damage(row, &problem);
            let (channel, server, member) = table.owners(row);
            let insert = "INSERT INTO damaged_rows VALUES ($1, $2, $3, $4, $5, $6, $7)";
            let contents = describe(row, |_| true);
            Ok(Some(sql!(
                insert,
                damage.table,
                damage.key,
                damage.problem,
                contents,
                channel,
                server,
                member
            )))
        })?;
        Ok(copies.pop().flatten().map(|insert| self.run(insert)).transpose()?.is_some())
    }

    /// Clears the way for a write that builds on a row, which would otherwise fail or overwrite the damage.
    pub fn move_if_damaged<T>(&mut self, table: &SqlTable<T>, key: &[Value]) -> Result<()> {
        if self.keep_if_damaged(table, key)? {
            self.run(table.by_key("DELETE", key))?;
        }
        Ok(())
    }
}
