//! A hidden folder in which a file is written, until it is whole, checked and on the disk.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use tempfile::{NamedTempFile, TempDir, TempPath};

use super::files::folder_of;

const PREFIX: &str = ".nimbot-unfinished-";
const LOCK: &str = "lock";

/// The folder goes when this is dropped or, after a kill, when the next is made beside it.
pub(super) struct Staging {
    _lock: File,
    folder: TempDir,
}

impl Staging {
    pub fn beside(target: &Path) -> io::Result<Self> {
        remove_abandoned(folder_of(target));
        let folder = TempDir::with_prefix_in(PREFIX, folder_of(target))?;
        let lock = File::create(folder.path().join(LOCK))?;
        // Where files cannot be locked, no folder is taken for abandoned either.
        let _ = lock.try_lock();
        Ok(Self { _lock: lock, folder })
    }

    /// An empty file that only its owner can read.
    pub fn new_file(&self) -> io::Result<TempPath> {
        Ok(NamedTempFile::new_in(&self.folder)?.into_temp_path())
    }
}

/// What cannot be removed is another user's, and stays for their next run.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
            continue;
        }
        let path = entry.path();
        if path.is_file() {
            // Version 0.1 left its unfinished copies as plain files.
            let _ = fs::remove_file(path);
        } else if File::open(path.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(path);
        }
    }
}
