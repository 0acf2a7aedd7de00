//! The time that one turn has had, and what it gets back.

use std::time::Duration;

use crate::time::Timestamp;

/// What a turn has left at least when the bot is back, unless its whole clock is shorter.
const LEAST_LEFT: Duration = Duration::from_mins(1);
/// A warning that is out by less than this is not worth another ping.
const WORTH_TELLING: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// Later than the last move where the turn was given a fresh limit.
    pub started: Timestamp,
    /// What the turn has been given beyond its limit.
    pub extra: Duration,
    /// Every absence up to this time has been given back.
    pub counted_until: Timestamp,
    pub warned: bool,
}

/// The time in which the bot could not have taken a move, since a timer last counted that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Absence {
    pub length: Duration,
    pub back_at: Timestamp,
    /// After a restart, nobody knows whether an earlier warning arrived.
    pub has_restarted: bool,
}

impl Timer {
    pub fn new(now: Timestamp) -> Self {
        Self { started: now, extra: Duration::ZERO, counted_until: now, warned: false }
    }

    pub fn ends(self, limit: Duration) -> Timestamp {
        self.started + limit + self.extra
    }

    pub(super) fn run_at_least_until(&mut self, time: Timestamp, limit: Duration) {
        self.extra += time.since(self.ends(limit));
    }

    /// Returns whether the players need to hear of the turn's new end. If so, it is warned of anew.
    pub(super) fn give_back(&mut self, absence: Absence, limit: Duration) -> bool {
        let old_end = self.ends(limit);
        self.extra += absence.length;
        self.run_at_least_until(absence.back_at + LEAST_LEFT.min(limit), limit);
        self.counted_until = absence.back_at;
        let is_warning_void =
            absence.has_restarted || self.ends(limit).since(old_end) >= WORTH_TELLING;
        let is_news = old_end <= absence.back_at || (self.warned && is_warning_void);
        self.warned &= !is_news;
        is_news
    }
}
