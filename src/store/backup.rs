//! Makes a checked copy of a SQLite database. This blocks, until it is done or told to stop.

use std::{
    fs::File,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::TempPath;
use tokio_util::sync::CancellationToken;

use super::{
    Location,
    engine::{Db, sql},
    files::sync_folder,
    schema,
    staging::Staging,
};

/// Copies the database as it is at one moment, also while a bot is using it.
pub(crate) fn back_up(
    location: &Location,
    copy: &Path,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let file =
        location.file().context("`backup` copies SQLite only. For PostgreSQL, use pg_dump")?;
    let copy = file_path(copy)?;
    ensure!(!copy.exists(), "{} exists already, and a backup overwrites nothing", copy.display());
    let write = || {
        let staging = Staging::beside(&copy)?;
        let whole = stage_copy(file, &staging, stop)?;
        whole.persist_noclobber(&copy).map_err(|failure| failure.error)?;
        anyhow::Ok(sync_folder(&copy)?)
    };
    write().with_context(|| format!("no backup was written to {}", copy.display()))
}

/// A URL is not quoted, as it may hold a password.
pub(super) fn file_path(given: &Path) -> anyhow::Result<PathBuf> {
    ensure!(!given.to_string_lossy().contains("://"), "give the path of a file, and not a URL");
    Ok(path::absolute(given)?)
}

/// A copy of a database that has been checked and is on the disk. It is deleted unless it is given a name.
pub(super) fn stage_copy(
    source: &Path,
    staging: &Staging,
    stop: &CancellationToken,
) -> anyhow::Result<TempPath> {
    ensure!(source.is_file(), "there is no database at {}", source.display());
    Location::File(source.to_owned()).check_rights(false)?;
    let copy = staging.new_file()?;
    let copied = copy_checked(source, &copy, stop);
    // A stop makes a sound database fail its check.
    ensure!(!stop.is_cancelled(), "it was told to stop");
    copied.map(|()| copy)
}

fn copy_checked(source: &Path, copy: &Path, stop: &CancellationToken) -> anyhow::Result<()> {
    let mut db = open_checked(source, stop)
        .with_context(|| format!("{} is no sound nimbot database", source.display()))?;
    db.run(sql!("VACUUM INTO $1", copy.to_string_lossy().into_owned()))?;
    open_checked(copy, stop).context("the copy is not sound")?;
    Ok(File::options().write(true).open(copy)?.sync_all()?)
}

fn open_checked(file: &Path, stop: &CancellationToken) -> anyhow::Result<Db> {
    let mut db = Db::read_until_stopped(file, stop.clone())?;
    ensure!(schema::format(&mut db)? > 0, "nimbot has never used it");
    let faults: Vec<String> = db.column(sql!("PRAGMA quick_check(1)"))?;
    ensure!(faults == ["ok"], "it is damaged: {}", faults.concat().escape_debug());
    Ok(db)
}
