//! Which servers the bot has left.
//!
//! Another bot's token would make every server look left. So only the application that owns the
//! data marks a server as missing at a start. A server is erased only by a process that has connected
//! as the owner, or as the application that saw itself removed.

use std::{collections::HashSet, time::Duration};

use itertools::Itertools;

use super::{
    Result, Store,
    engine::{Access, Db, sql},
    tables::{Owner, TABLES, Table},
};
use crate::{ids::ServerId, settings::Shard, time::Timestamp};

const KEPT_WHILE_MISSING: Duration = Duration::from_hours(30 * 24);

/// Discord has listed a shard's servers to this process.
#[derive(Clone, Copy)]
pub(super) struct RollCall {
    shard: Shard,
    application: u64,
    is_owner: bool,
}

impl RollCall {
    fn may_erase(self, server: ServerId, removed: Option<u64>) -> bool {
        self.shard.holds(Some(server)) && (self.is_owner || removed == Some(self.application))
    }
}

impl Store {
    /// Takes Discord's list of a shard's servers, and returns [`Store::abandoned_servers`].
    pub async fn note_servers(
        &self,
        application: u64,
        shard: Shard,
        present: Vec<ServerId>,
        now: Timestamp,
    ) -> Result<Vec<ServerId>> {
        // Until the new list is stored, a server that is back may still be marked.
        self.roll_calls.lock().retain(|known| known.shard != shard);
        let present = present.into_iter().collect();
        let stored = self.threads.call(Access::LongRead, servers_with_data).await?;
        let note = move |db: &mut Db| note(db, application, shard, &stored, &present, now);
        let is_owner = self.threads.call(Access::LongWrite, note).await?;
        self.roll_calls.lock().push(RollCall { shard, application, is_owner });
        self.abandoned_servers(now).await
    }

    /// A missing server that has added the bot again is spared.
    pub async fn note_server_joined(&self, server: ServerId) -> Result<()> {
        self.write(move |db| join(db, server).and_then(|()| spare(db, server))).await
    }

    /// Its data is kept for a while, as admins mend permissions by inviting the bot again.
    pub async fn note_server_left(
        &self,
        application: u64,
        server: ServerId,
        now: Timestamp,
    ) -> Result<()> {
        let mark =
            "INSERT INTO missing_servers (server_id, since, application_id) VALUES ($1, $2, $3)
                    ON CONFLICT DO NOTHING";
        self.write(move |db| db.run(sql!(mark, server, now, application)).map(drop)).await
    }

    /// The servers that have been missing for so long that their data goes.
    pub async fn abandoned_servers(&self, now: Timestamp) -> Result<Vec<ServerId>> {
        let find = move |db: &mut Db| {
            let due =
                sql!("SELECT * FROM missing_servers WHERE since <= $1", now - KEPT_WHILE_MISSING);
            db.all(due, |row| Ok((row.get("server_id")?, row.get("application_id")?)))
        };
        let mut due = self.read(find).await?;
        let roll_calls = self.roll_calls.lock();
        due.retain(|(server, removed)| {
            roll_calls.iter().any(|call| call.may_erase(*server, *removed))
        });
        Ok(due.into_iter().map(|(server, _)| server).collect())
    }
}

/// A server that has only the commands, or that a member has brought the app to, is never listed by
/// Discord, and so is left out.
fn servers_with_data(db: &mut Db) -> Result<Vec<ServerId>> {
    let owned =
        TABLES.iter().filter(|table| table.owners.contains(&Owner::Server)).map(Table::name);
    let with_data = owned
        .chain(["channels"])
        .map(|table| format!("SELECT server_id FROM {table}"))
        .join(" UNION ");
    let stored = format!(
        "SELECT server_id FROM joined_servers INTERSECT SELECT server_id FROM ({with_data}) AS with_data"
    );
    let stored = db.all(sql!(stored), |row| Ok(row.get::<ServerId>("server_id").ok()))?;
    Ok(stored.into_iter().flatten().collect())
}

fn join(db: &mut Db, server: ServerId) -> Result<()> {
    db.run(sql!("INSERT INTO joined_servers VALUES ($1) ON CONFLICT DO NOTHING", server)).map(drop)
}

fn spare(db: &mut Db, server: ServerId) -> Result<()> {
    db.run(sql!("DELETE FROM missing_servers WHERE server_id = $1", server)).map(drop)
}

/// Returns whether the application owns the data.
fn note(
    db: &mut Db,
    application: u64,
    shard: Shard,
    stored: &[ServerId],
    present: &HashSet<ServerId>,
    now: Timestamp,
) -> Result<bool> {
    let (found, absent): (Vec<_>, Vec<_>) =
        stored.iter().copied().partition(|id| present.contains(id));
    let missing: Vec<_> = absent.iter().filter(|server| shard.holds(Some(**server))).collect();
    for server in db.column(sql!("SELECT server_id FROM missing_servers"))? {
        if present.contains(&server) {
            spare(db, server)?;
        }
    }
    let joined = HashSet::from_iter(db.column(sql!("SELECT server_id FROM joined_servers"))?);
    present.difference(&joined).try_for_each(|server| join(db, *server))?;
    let owner = db.column::<u64>(sql!("SELECT application_id FROM owner"))?.pop();
    if owner != Some(application) {
        // The first owner has to be in most of the servers that have data, and a later one in all.
        let claims = absent.is_empty() || (owner.is_none() && found.len() > missing.len());
        if !claims {
            return Ok(false);
        }
        db.run(sql!("DELETE FROM owner"))?;
        db.run(sql!("INSERT INTO owner VALUES ($1)", application))?;
    }
    for server in missing {
        db.run(sql!(
            "INSERT INTO missing_servers (server_id, since) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            *server,
            now
        ))?;
    }
    Ok(true)
}
