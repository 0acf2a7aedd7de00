//! Lengths of time, as they are typed.

use std::time::Duration;

use super::CommandError;
use crate::{
    settings::{BadSetting, Clock},
    words::{Cursor, word},
};

pub(super) fn clock(words: &mut Cursor) -> Result<Clock, CommandError> {
    if words.skip(word::CLOCK_OFF) {
        return Ok(Clock::OFF);
    }
    span(words).ok_or(BadSetting::Clock).and_then(Clock::new).map_err(CommandError::BadSetting)
}

/// Reads a length of time, such as `1 min 30 s`.
pub(super) fn span(words: &mut Cursor) -> Option<Duration> {
    let units =
        [(word::SECONDS, 1), (word::MINUTES, 60), (word::HOURS, 3_600), (word::DAYS, 86_400)];
    let part = || {
        words.attempt(|words| {
            // In `clock 2m 13 second`, the 13 is a game and `second` a side.
            let count = words.number().filter(|_| !words.is_at(word::SIDE_SECOND))?;
            Some(Duration::from_secs(u64::from(count) * words.choose(units)?))
        })
    };
    std::iter::from_fn(part).reduce(|sum, part| sum + part)
}
