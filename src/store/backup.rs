//! Backs a SQLite database up, and puts a backup in its place. Both block.
//!
//! A file gets its name only once it is whole, checked and on the disk.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::TempPath;

use super::{
    Location,
    claim::Claim,
    engine::{Db, sql},
    location::beside,
    schema,
};
use crate::time::Timestamp;

/// Copies the database as it is at one moment, also while a bot is using it.
pub(crate) fn back_up(location: &Location, copy: &Path) -> anyhow::Result<()> {
    let file =
        location.file().context("`backup` copies SQLite only. For PostgreSQL, use pg_dump")?;
    let copy = file_path(copy)?;
    ensure!(!copy.exists(), "{} exists already, and a backup overwrites nothing", copy.display());
    let written = write_aside(file, &copy).and_then(|aside| {
        aside.persist_noclobber(&copy).map_err(|failure| failure.error)?;
        sync_folder(&copy)
    });
    written.with_context(|| format!("no backup was written to {}", copy.display()))
}

/// Returns where the database that it has replaced is kept, if there was one.
pub(crate) fn restore(
    location: &Location,
    backup: &Path,
    now: Timestamp,
) -> anyhow::Result<Option<PathBuf>> {
    let file =
        location.file().context("`restore` is for SQLite only. For PostgreSQL, use pg_restore")?;
    let backup = file_path(backup)?;
    location.make_folder()?;
    let (_claim, file) = (Claim::alone(location)?, beside(file, ""));
    ensure!(beside(&backup, "") != file, "{} is the database itself", backup.display());
    let aside = write_aside(&backup, &file).context("nothing was restored")?;

    let kept = file.exists().then(|| beside(&file, &format!(".replaced-{}", now.0)));
    if let Some(kept) = &kept {
        keep(&file, kept).with_context(|| {
            format!("nothing was restored, as {} cannot be written", kept.display())
        })?;
        hand_over(&aside, &file.metadata()?)?;
    }
    // SQLite would lay an old log over the restored file.
    for ending in ["-wal", "-shm", "-journal"] {
        match fs::remove_file(beside(&file, ending)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    sync_folder(&file)?;
    aside.persist(&file)?;
    sync_folder(&file).map(|()| kept)
}

/// A URL is not quoted, as it may hold a password.
fn file_path(given: &Path) -> anyhow::Result<PathBuf> {
    ensure!(!given.to_string_lossy().contains("://"), "give the path of a file, and not a URL");
    Ok(path::absolute(given)?)
}

/// A checked copy of a database, in its target's folder. It is deleted unless it is given a name.
fn write_aside(source: &Path, target: &Path) -> anyhow::Result<TempPath> {
    ensure!(source.is_file(), "there is no database at {}", source.display());
    let mut db = open_checked(source)
        .with_context(|| format!("{} is no sound nimbot database", source.display()))?;
    let folder = target.parent().unwrap_or(target);
    let aside = tempfile::Builder::new().prefix(".nimbot-unfinished-").tempfile_in(folder)?;
    let (file, path) = aside.into_parts();
    let copied = db.run(sql!("VACUUM INTO $1", path.to_string_lossy().into_owned()));
    let _ = fs::remove_file(beside(&path, "-journal"));
    copied?;
    open_checked(&path).context("the copy is not sound")?;
    file.sync_all()?;
    Ok(path)
}

fn open_checked(file: &Path) -> anyhow::Result<Db> {
    let mut db = Db::open_read_only(&Location::File(file.to_owned()))?;
    ensure!(schema::format(&mut db)? > 0, "nimbot has never used it");
    let faults: Vec<String> = db.column(sql!("PRAGMA quick_check(1)"))?;
    ensure!(faults == ["ok"], "it is damaged: {}", faults.concat().escape_debug());
    Ok(db)
}

/// Copies the files as they are, since a database that is being replaced may be damaged.
fn keep(database: &Path, kept: &Path) -> anyhow::Result<()> {
    for ending in ["", "-wal"].into_iter().filter(|ending| beside(database, ending).exists()) {
        let copy = beside(kept, ending);
        fs::copy(beside(database, ending), &copy)?;
        File::options().append(true).open(copy)?.sync_all()?;
    }
    sync_folder(kept)
}

/// Gives a file the rights and the owner of the one that it replaces, as root may be restoring it.
fn hand_over(file: &Path, replaced: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        // Only root may give a file away.
        let _ = chown(file, Some(replaced.uid()), Some(replaced.gid()));
    }
    fs::set_permissions(file, replaced.permissions())
}

/// A new name is on the disk only once its folder is. Windows has no such step.
fn sync_folder(file: &Path) -> anyhow::Result<()> {
    match file.parent().filter(|_| cfg!(unix)) {
        Some(folder) => Ok(File::open(folder)?.sync_all()?),
        None => Ok(()),
    }
}
