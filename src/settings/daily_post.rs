//! Whether a channel gets each day's puzzle, and why not if that has stopped by itself.

use std::fmt;

use itertools::Itertools;
use strum::{Display, EnumString};

use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyPost {
    On,
    Off,
    Stopped { at: Timestamp, why: Barrier },
}

/// Why Discord takes no post of the bot's in a channel. These names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Barrier {
    NoAccess,
    NoPermission,
    /// It is a forum, or it is locked.
    TakesNoPosts,
}

impl DailyPost {
    /// Reads what `Display` writes of a stop.
    pub(super) fn read_stop(text: &str) -> Option<Self> {
        let ("stopped", at, why) = text.split(' ').collect_tuple()? else { return None };
        Some(Self::Stopped { at: Timestamp(at.parse().ok()?), why: why.parse().ok()? })
    }
}

impl From<bool> for DailyPost {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

impl fmt::Display for DailyPost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On => f.write_str("on"),
            Self::Off => f.write_str("off"),
            Self::Stopped { at, why } => write!(f, "stopped {} {why}", at.0),
        }
    }
}
