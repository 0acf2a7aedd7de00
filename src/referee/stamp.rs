//! The numbers that name things within a channel. All are drawn from its one rising sequence.

use crate::time::Timestamp;

/// A place in the order of all that happens in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Serial(pub i64);

impl Serial {
    /// A serial is never behind the time of its step, and in a busy channel a few milliseconds ahead.
    pub fn drawn_at(self) -> Timestamp {
        Timestamp(self.0)
    }
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub i64);

        impl From<Serial> for $name {
            fn from(serial: Serial) -> Self {
                Self(serial.0)
            }
        }

        impl From<$name> for Serial {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }
    )*};
}

ids!(GameId, OfferId, ArenaId, PollId, AssignmentId);

/// What a button was made for, so that a stale one is recognised. Its action says what kind of thing that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Stamp {
    pub id: Serial,
    pub revision: u64,
}
