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
        let text = text.trim();
        let (lead, figures) =
            text.split_at(text.find(|sign: char| sign.is_ascii_digit()).unwrap_or(0));
        let lead = tokens(lead);
        let tokens = tokens(text);
        let mut lead = Cursor::new(&lead, language);
        let mut words = Cursor::new(&tokens, language);
        skip_fillers(&mut lead);
        if lead.is_done()
            && let Some(day) = date(figures, language)
        {
            return Some(Self::On(day));
        }
        let read = words.attempt(length).map(Self::After).or_else(|| {
            skip_fillers(&mut words);
            let weekday = words.entry_of(word::WEEKDAYS).map(|day| Self::Weekday(day as i64));
            let near = weekday.or_else(|| {
                words.entry_of(word::NEAR_DAYS).map(|days| Self::DaysFromToday(days as i64))
            });
            skip_fillers(&mut words);
            near
        });
        if words.is_done() { read } else { None }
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

fn skip_fillers(words: &mut Cursor) {
    while words.skip(word::DUE_FILLER) {}
}

/// Outside English, a bare `18h` or `23h59` is a time of day.
fn length(words: &mut Cursor) -> Option<Duration> {
    let mut unit = *words;
    let is_time_of_day = words.language != Language::ENGLISH
        && unit.number().is_some_and(|hour| hour < 24)
        && unit.rest.starts_with(&tokens("h"));
    if is_time_of_day {
        return None;
    }
    words.skip(word::DUE_IN);
    span(words)
}

/// `2027-03-05`, `5.3.2027`, `5.3.27` or `5/3/2027`. In English the last may be in March or in May.
fn date(text: &str, language: Language) -> Option<Day> {
    let mark = text.chars().find(|sign| "-./".contains(*sign))?;
    let (first, month, last) = text.split(mark).map(str::trim).collect_tuple()?;
    let is_no_month = first.parse().is_ok_and(|number: u8| number > 12);
    let has_day_first = mark == '.' || language != Language::ENGLISH;
    let (year, day) = match (first.len(), last.len()) {
        (4, _) => (first.to_owned(), last),
        (_, 4) if has_day_first || is_no_month => (last.to_owned(), first),
        (_, 2) if has_day_first && mark != '-' => (format!("20{last}"), first),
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
            ("de", "bis 05.03.27", 108),
            ("de", "nächsten Freitag", 108),
            ("de", "in einer Woche", 168),
            ("en", "by 2027-03-05", 108),
            ("en", "this Thurs", 84),
            ("en", "15/3/2027", 348),
            ("fr", "pour le 5/3/2027", 108),
            ("fr", "vendredi prochain", 108),
            ("fr", "dans 18h", 18),
            ("de", "2 Stunden", 2),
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
        for (language, time_of_day) in [("fr", "18h"), ("fr", "pour 8h30"), ("pt-BR", "até 23h59")]
        {
            assert_eq!(hours(language, time_of_day), None, "{time_of_day}");
        }
    }
}
