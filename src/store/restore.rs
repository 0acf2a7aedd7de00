//! Puts a backup in place of a SQLite database. This blocks.
//!
//! The database is first made one whole file, and then replaced by one rename. So wherever this is
//! killed, it leaves the old database or the new.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use tokio_util::sync::CancellationToken;

use super::{
    Error, Location, Result,
    backup::{file_path, stage_copy},
    claim::Claim,
    engine::{Db, sql},
    files::{beside, hand_over, sync_folder},
    staging::Staging,
};
use crate::time::Timestamp;

/// Returns the files that hold what it has replaced. Only a database too damaged to open needs two.
pub(crate) fn restore(
    location: &Location,
    backup: &Path,
    now: Timestamp,
    stop: &CancellationToken,
) -> anyhow::Result<Vec<PathBuf>> {
    let file =
        location.file().context("`restore` is for SQLite only. For PostgreSQL, use pg_restore")?;
    let file = beside(file, "");
    let backup = file_path(backup)?;
    let is_itself = file.exists() && backup.canonicalize().ok() == file.canonicalize().ok();
    ensure!(!is_itself, "{} is the database itself", backup.display());
    location.make_folder()?;
    let _claim = Claim::alone(location)?;
    let prepare = || {
        location.check_rights(true)?;
        let staging = Staging::beside(&file)?;
        let restored = stage_copy(&backup, &staging, stop)?;
        outdate_buttons(&restored, now)?;
        hand_over(&restored, &file)?;
        let kept = keep(&file, &staging, now)?;
        if stop.is_cancelled() {
            kept.iter().try_for_each(fs::remove_file)?;
            bail!("it was told to stop");
        }
        anyhow::Ok((staging, restored, kept))
    };
    let (_staging, restored, kept) = prepare().context("nothing was restored")?;
    // SQLite would lay an old log over the restored file.
    for ending in ["-wal", "-shm", "-journal"] {
        match fs::remove_file(beside(&file, ending)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    sync_folder(&file)?;
    restored.persist(&file)?;
    sync_folder(&file)?;
    Ok(kept)
}

/// Gives each live game a revision that no button has. It is in the same place in every format.
fn outdate_buttons(database: &Path, now: Timestamp) -> Result<()> {
    let raise = "UPDATE games SET state = json_set(state, $1, MAX(json_extract(state, $1) + 1, $2))
                 WHERE ended_at IS NULL AND json_valid(state)";
    let mut db = Db::open(&Location::File(database.to_owned()))?;
    db.run(sql!(raise, "$.revision", now)).map(drop)
}

fn keep(database: &Path, staging: &Staging, now: Timestamp) -> anyhow::Result<Vec<PathBuf>> {
    if database.exists() {
        fold_log_in(database)?;
    }
    let mut kept = Vec::new();
    for ending in ["", "-wal"] {
        let original = beside(database, ending);
        if original.metadata().is_ok_and(|found| found.len() > 0) {
            let copy = beside(database, &format!(".replaced-{}{ending}", now.0));
            copy_whole(&original, &copy, staging)
                .with_context(|| format!("{} cannot be written", copy.display()))?;
            kept.push(copy);
        }
    }
    Ok(kept)
}

/// After a kill, the latest moves are only in the log. A damaged database is left as it is.
fn fold_log_in(database: &Path) -> Result<()> {
    let fold = || {
        let mut db = Db::open(&Location::File(database.to_owned()))?;
        db.number(sql!("PRAGMA wal_checkpoint(TRUNCATE)"))
    };
    match fold() {
        Ok(0) | Err(Error::Damaged(_)) => Ok(()),
        Ok(_) => Err(Error::Locked),
        Err(error) => Err(error),
    }
}

/// This copies the bytes as they are, since a database that is being replaced may be damaged.
fn copy_whole(original: &Path, copy: &Path, staging: &Staging) -> io::Result<()> {
    let unfinished = staging.new_file()?;
    let mut file = File::options().write(true).open(&unfinished)?;
    io::copy(&mut File::open(original)?, &mut file)?;
    file.sync_all()?;
    hand_over(&unfinished, original)?;
    unfinished.persist_noclobber(copy)?;
    sync_folder(copy)
}
