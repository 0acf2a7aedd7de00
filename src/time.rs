//! Moments and days as plain values. Nothing here reads a clock.

use std::{
    ops::{Add, Sub},
    time::Duration,
};

pub(crate) const DAY: Duration = Duration::from_hours(24);

/// Milliseconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Timestamp(pub i64);

/// Whole days since 1970 began in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub i64);

impl Timestamp {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1_000)
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(millis(DAY)))
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Day {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u8 {
        self.since_a_monday().rem_euclid(7) as u8
    }

    /// Weeks start on Monday.
    pub fn week(self) -> i64 {
        self.since_a_monday().div_euclid(7)
    }

    /// Day 0 was a Thursday.
    fn since_a_monday(self) -> i64 {
        self.0 + 3
    }

    pub fn start(self) -> Timestamp {
        Timestamp(self.0 * millis(DAY))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}
