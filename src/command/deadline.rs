//! Due dates, as teachers type them. Discord tells nobody's time zone, so a day ends as it does in UTC.

use std::time::{Duration, UNIX_EPOCH};

use itertools::Itertools;

use super::spans::span;
use crate::{
    time::{Day, Timestamp},
    words::{Cursor, Language, tokens, word},
};

/// 1970 began on a Thursday.
const FIRST_WEEKDAY: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deadline {
    After(Duration),
    On(Day),
    DaysFromToday(i64),
    /// The next such day after today. Monday is 0.
    Weekday(i64),
}

impl Deadline {
    pub(super) fn read(text: &str, language: Language) -> Option<Self> {
        date(text.trim(), language).map(Self::On).or_else(|| {
            let tokens = tokens(text);
            let mut words = Cursor::new(&tokens, language);
            while words.skip(word::DUE_FILLER) {}
            let read = (span(&mut words).map(Self::After))
                .or_else(|| words.entry_of(word::WEEKDAYS).map(|day| Self::Weekday(day as i64)))
                .or_else(|| {
                    words.entry_of(word::NEAR_DAYS).map(|days| Self::DaysFromToday(days as i64))
                });
            read.filter(|_| words.is_done())
        })
    }

    pub fn seen_from(self, now: Timestamp) -> Timestamp {
        let Day(today) = now.day();
        let day = match self {
            Self::After(span) => return now + span,
            Self::On(day) => day,
            Self::DaysFromToday(days) => Day(today + days),
            Self::Weekday(weekday) => {
                Day(today + 1 + (weekday - FIRST_WEEKDAY - today - 1).rem_euclid(7))
            }
        };
        day.next().start() - Duration::from_secs(1)
    }
}

/// `2027-03-05`, `5.3.2027` or `5/3/2027`. In English the last may be in March or in May.
fn date(text: &str, language: Language) -> Option<Day> {
    let mark = text.chars().find(|sign| "-./".contains(*sign))?;
    let (first, month, last) = text.split(mark).map(str::trim).collect_tuple()?;
    let (year, day) = match (first.len(), last.len()) {
        (4, _) => (first, last),
        (_, 4) if mark == '.' || language != Language::ENGLISH => (last, first),
        _ => return None,
    };
    let start =
        humantime::parse_rfc3339(&format!("{year}-{month:0>2}-{day:0>2}T00:00:00Z")).ok()?;
    Some((Timestamp(0) + start.duration_since(UNIX_EPOCH).ok()?).day())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_whole_or_not_at_all() {
        // Noon on Monday, 1 March 2027.
        let now = Timestamp(1_803_902_400_000);
        let hours = |language: &str, text| {
            let due = Deadline::read(text, language.parse().unwrap())?.seen_from(now);
            Some(due.since(now).as_secs().div_ceil(3_600))
        };
        for (language, text, expected) in [
            ("en", "2h", 2),
            ("en", "in 3 days", 72),
            ("en", "1 week", 168),
            ("en", "today", 12),
            ("en", "Tomorrow", 36),
            ("en", "by Friday", 108),
            ("en", "monday", 180),
            ("en", " 2027-03-05 ", 108),
            ("en", "5.3.2027", 108),
            ("es", "el viernes", 108),
            ("es", "5/3/2027", 108),
            ("pt-BR", "sexta-feira", 108),
            ("fr", "demain", 36),
            ("de", "in 3 Tagen", 72),
            ("de", "bis Freitag", 108),
        ] {
            assert_eq!(hours(language, text), Some(expected), "{text}");
        }
        for text in [
            "5/3/2027",
            "2027-02-30",
            "5.3.",
            "3",
            "friday week",
            "2027-03-05 14:00",
            "soon",
            "٢٠-١-١",
        ] {
            assert_eq!(hours("en", text), None, "{text}");
        }
    }
}
