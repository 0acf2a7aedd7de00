use crate::time::Timestamp;

/// A place in the order of all that happens in a channel. It is never behind the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Serial(pub i64);

impl GameId {
    /// In a busy channel this can be a few milliseconds late.
    pub fn made_at(self) -> Timestamp {
        Timestamp(self.0)
    }
}

impl From<GameId> for Serial {
    fn from(id: GameId) -> Self {
        Self(id.0)
    }
}

/// Names a game or an offer within its channel. Later ones have higher numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct GameId(pub i64);

/// What a button was made for, so that a stale one is recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stamp {
    pub id: GameId,
    pub revision: u64,
}
