//! Keeps `copy` and `restore` away from a database that a bot is using, and bots away meanwhile.
//!
//! Bots share a lock, which those two take for themselves. The system frees it however its holder
//! ends. For SQLite it is on a file beside the database, and for PostgreSQL it is an advisory lock.

use std::{
    fs::{File, TryLockError},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

use anyhow::{Context, bail};

use super::{
    Error, Location,
    engine::{Db, is_open_elsewhere, require_own_sessions},
    files::{self, beside},
};

/// PostgreSQL takes a moment to notice that a bot has gone.
const TRIES: u32 = 10;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// A lock on a database, until this is dropped.
#[derive(Default)]
pub(super) struct Claim {
    _file: Option<File>,
    _session: Option<Db>,
}

/// A bot's share of the lock. On PostgreSQL each of its connections takes its own. This blocks.
pub(super) fn share(location: &Location) -> anyhow::Result<Option<File>> {
    match location {
        Location::Memory => Ok(None),
        Location::Postgres(url) => Ok(require_own_sessions(url).map(|()| None)?),
        Location::File(database) => {
            let file = lock_file(database)?;
            anyhow::ensure!(is_taken(file.try_lock_shared())?, Error::BeingMoved);
            Ok(Some(file))
        }
    }
}

impl Claim {
    /// Fails if a bot is using the database. This blocks.
    pub fn alone(location: &Location) -> anyhow::Result<Self> {
        let claim = Self::try_alone(location).with_context(|| format!("cannot open {location}"))?;
        match claim {
            Some(claim) => Ok(claim),
            None => {
                bail!("a bot is using {location}. Stop every nimbot that uses it, and try again")
            }
        }
    }

    fn try_alone(location: &Location) -> anyhow::Result<Option<Self>> {
        location.check_rights(false)?;
        match location {
            Location::Memory => Ok(Some(Self::default())),
            Location::File(database) => match lock_file(database) {
                Ok(file) => {
                    let is_free = is_taken(file.try_lock())? && !is_open_elsewhere(database);
                    Ok(is_free.then_some(Self { _file: Some(file), _session: None }))
                }
                // A bot would have made the file, so none is using a database in a read-only folder.
                Err(error) if is_read_only(&error) && !beside(database, "-lock").exists() => {
                    Ok(Some(Self::default()))
                }
                Err(error) => Err(error.into()),
            },
            Location::Postgres(url) => {
                require_own_sessions(url)?;
                let mut session = Db::open(location)?;
                for _ in 0..TRIES {
                    if session.shut_out_users()? {
                        return Ok(Some(Self { _file: None, _session: Some(session) }));
                    }
                    thread::sleep(BETWEEN_TRIES);
                }
                Ok(None)
            }
        }
    }
}

/// Reading is enough to lock it.
fn lock_file(database: &Path) -> io::Result<File> {
    let path = beside(database, "-lock");
    if !path.exists() {
        files::create_if_missing(&path)?;
        files::hand_over(&path, database)?;
    }
    File::open(&path)
}

fn is_taken(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn is_read_only(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}
