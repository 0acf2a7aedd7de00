//! Who owns a SQLite database's files, and who may read them.
//!
//! SQLite gives its log the owner and the rights of the database. On Windows, all have their folder's.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

#[cfg(not(unix))]
pub(super) use other::{check_rights, hand_over, is_open_to_others};
#[cfg(unix)]
pub(super) use unix::{check_rights, hand_over, is_open_to_others};

/// The path of a file that belongs to a SQLite database, such as its `-wal`. SQLite follows links.
pub(super) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    if database.is_symlink()
        && let Ok(target) = database.canonicalize()
    {
        path = target.into_os_string();
    }
    path.push(ending);
    path.into()
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Makes an empty file that only its owner can read, unless there is one of that name.
pub(super) fn create_if_missing(file: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Ok(_) => hand_over(file, file),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(error) => Err(error),
    }
}

pub(super) fn create_folders(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|path| !path.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().rev().try_for_each(|made| hand_over(made, made))
}

/// A new name is on the disk only once its folder is. Windows has no such step.
pub(super) fn sync_folder(file: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder_of(file))?.sync_all()?;
    }
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::{
        fs::{self, Permissions},
        io,
        os::unix::fs::{MetadataExt, PermissionsExt, lchown},
        path::Path,
    };

    use anyhow::bail;
    use rustix::{
        fs::{Access, access},
        io::Errno,
        process::geteuid,
    };

    const ROOT: u32 = 0;
    const GROUP_WRITES: u32 = 0o020;
    const GROUP_READS: u32 = 0o040;
    const ANYBODY_READS: u32 = 0o004;

    /// Gives a new file to whoever uses the one at `place`, or else its folder, as root may have made it for them.
    pub fn hand_over(new: &Path, place: &Path) -> io::Result<()> {
        let folder = super::folder_of(place).metadata()?;
        let present = place.metadata().unwrap_or_else(|_| folder.clone());
        let is_shared = present.is_file() && present.mode() & GROUP_WRITES != 0;
        if is_shared {
            // Only a member of the group may do this, and nobody else could use the database.
            let _ = lchown(new, None, Some(present.gid()));
            fs::set_permissions(new, Permissions::from_mode(0o660))?;
        }
        let user = [present.uid(), folder.uid()].into_iter().find(|user| *user != ROOT);
        if geteuid().is_root() {
            // Some file systems know no owners.
            let _ = lchown(new, user, None);
        }
        Ok(())
    }

    /// Names a file's owner or its mode, if that keeps this user from it.
    pub fn check_rights(file: &Path, is_to_be_written: bool) -> anyhow::Result<()> {
        let mut needed = Access::READ_OK;
        needed.set(Access::WRITE_OK, is_to_be_written);
        // Opening and closing the file would free SQLite's locks on it.
        let (Err(Errno::ACCESS), Ok(found)) = (access(file, needed), file.metadata()) else {
            return Ok(());
        };
        let path = file.display();
        let user = geteuid().as_raw();
        if found.uid() == user {
            bail!("{path} is closed to its own owner. Run `chmod 600 {path}`");
        }
        bail!(
            "{path} belongs to user {}, and nimbot runs as user {user}. As root, run `chown {user} {path}`",
            found.uid()
        )
    }

    /// A group that may also write has been given the database on purpose.
    pub fn is_open_to_others(file: &Path) -> bool {
        let mode = file.metadata().map_or(0, |found| found.mode());
        mode & ANYBODY_READS != 0 || mode & (GROUP_READS | GROUP_WRITES) == GROUP_READS
    }
}

#[cfg(not(unix))]
mod other {
    use std::{io, path::Path};

    pub fn hand_over(_new: &Path, _place: &Path) -> io::Result<()> {
        Ok(())
    }

    pub fn check_rights(_file: &Path, _is_to_be_written: bool) -> anyhow::Result<()> {
        Ok(())
    }

    pub fn is_open_to_others(_file: &Path) -> bool {
        false
    }
}
