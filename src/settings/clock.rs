use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use super::BadSetting;

const LIMITS: RangeInclusive<Duration> = Duration::from_secs(30)..=Clock::LONGEST;

/// The time allowed for each move of a refereed game, if there is a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock(Option<Duration>);

impl Clock {
    pub const OFF: Self = Self(None);
    pub const A_MINUTE: Self = Self(Some(Duration::from_mins(1)));
    pub const A_DAY: Self = Self(Some(Duration::from_hours(24)));
    pub const LONGEST: Duration = Duration::from_hours(72);

    pub fn new(limit: Duration) -> Result<Self, BadSetting> {
        if LIMITS.contains(&limit) { Ok(Self(Some(limit))) } else { Err(BadSetting::Clock) }
    }

    /// Whether players on it sit through a game, and do not come and go.
    pub fn is_fast(self) -> bool {
        self.0.is_some_and(|limit| limit <= Duration::from_mins(10))
    }

    pub fn limit(self) -> Option<Duration> {
        self.0
    }
}

impl FromStr for Clock {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        match text.trim().to_lowercase().as_str() {
            "off" | "none" => Ok(Self::OFF),
            span => Self::new(humantime::parse_duration(span).map_err(|_| BadSetting::Clock)?),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(limit) => humantime::format_duration(limit).fmt(f),
            None => f.write_str("off"),
        }
    }
}
