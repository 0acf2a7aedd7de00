//! What can go wrong, in the store's own terms.

use std::fmt::Display;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error("the database does not answer, or something else holds a lock on it")]
    NoAnswer,
    #[error("the database is locked by another program")]
    Locked,
    /// A failure, in the driver's words.
    #[error("{0}")]
    Failed(String),
    /// SQLite cannot read the file itself.
    #[error("{0}")]
    Damaged(String),
    /// A commit has failed in a way that may have left it stored. After any other error, nothing was.
    #[error("a commit was not confirmed: {0}")]
    Unconfirmed(String),
    /// A stored value that this release would not have written.
    #[error("{0}")]
    Unreadable(String),
    #[error("another process keeps changing this channel: do two have the same shard?")]
    Contended,
    #[error("`nimbot copy` or `nimbot restore` is working on it. Wait until that has finished")]
    BeingMoved,
    #[error(
        "a pooler such as PgBouncer is in transaction mode, which breaks prepared statements and locks. Set `pool_mode = session` for this database, or connect to PostgreSQL directly"
    )]
    TransactionPooling,
}

pub(crate) fn contended() -> Error {
    Error::Contended
}

pub(super) fn failed(cause: impl Display) -> Error {
    Error::Failed(cause.to_string())
}

pub(super) fn unreadable(cause: impl Display) -> Error {
    Error::Unreadable(cause.to_string())
}
