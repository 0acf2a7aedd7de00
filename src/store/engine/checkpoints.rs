//! Folds SQLite's log into its database on another thread, so that no move waits for that.

use std::{
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use rusqlite::{Connection, OpenFlags};

const TRANSACTIONS_BETWEEN: u32 = 400;

pub(super) struct Checkpoints {
    file: PathBuf,
    transactions: u32,
    latest: Option<JoinHandle<rusqlite::Result<()>>>,
}

impl Checkpoints {
    pub fn new(file: &Path) -> Self {
        Self { file: file.to_owned(), transactions: 0, latest: None }
    }

    /// A failure here needs no answer: the writer's own checkpoint then does the work.
    pub fn count_transaction(&mut self) {
        self.transactions = self.transactions.saturating_add(1);
        if self.transactions < TRANSACTIONS_BETWEEN
            || self.latest.as_ref().is_some_and(|latest| !latest.is_finished())
        {
            return;
        }
        let file = self.file.clone();
        let checkpoint = move || {
            Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?
                .execute_batch("PRAGMA checkpoint_fullfsync = ON; PRAGMA wal_checkpoint(PASSIVE)")
        };
        self.latest = thread::Builder::new().name("checkpoint".to_owned()).spawn(checkpoint).ok();
        self.transactions = 0;
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        let _ = self.latest.take().map(JoinHandle::join);
    }
}
