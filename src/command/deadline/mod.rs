//! Due dates: what a teacher has written, and the moments that it can mean in a class's zone.

mod reading;
#[cfg(test)]
mod tests;

use std::time::Duration;

use itertools::Itertools;
use jiff::{
    ToSpan,
    civil::{Date, DateTime, Time, Weekday, time},
};

use crate::{settings::Zone, time::Timestamp};

const END_OF_DAY: Time = time(23, 59, 59, 0);
/// A date with no year that went by so recently is a slip, and not one for next year.
const DAYS_STILL_PAST: i32 = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Deadline {
    Never,
    After(Duration),
    /// Each list has every reading of the words, so more than one day or time means that they are unclear.
    At {
        days: Vec<NamedDay>,
        times: Vec<Time>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NamedDay {
    /// Only a time was given.
    Soonest,
    FromToday(i32),
    /// The first such day after today.
    Coming(Weekday),
    /// The same, or today.
    This(Weekday),
    InNextWeek(Weekday),
    Date {
        written: WrittenDate,
        weekday: Option<Weekday>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenDate {
    year: Option<i16>,
    month: Option<i8>,
    day: i8,
}

/// Why a deadline comes to no one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Undecided {
    NeedsZone,
    NoSuchDay,
    /// It could be any of these, each with what the class's clock then shows.
    Several(Vec<(Timestamp, DateTime)>),
}

impl Deadline {
    pub fn seen_from(
        &self,
        now: Timestamp,
        zone: Option<&Zone>,
    ) -> Result<Option<Timestamp>, Undecided> {
        let (days, times) = match self {
            Self::Never => return Ok(None),
            Self::After(span) => return Ok(Some(now + *span)),
            Self::At { days, times } => (days, times),
        };
        let zone = zone.ok_or(Undecided::NeedsZone)?;
        let clock = zone.clock_at(now).ok_or(Undecided::NoSuchDay)?;
        let mut readings = Vec::new();
        for (day, time) in days.iter().cartesian_product(times) {
            if let Some(date) = day.date(clock, *time)
                && let Some(moment) = zone.moment_of(date.to_datetime(*time))
            {
                readings.push((moment, date.to_datetime(*time)));
            }
        }
        readings.sort();
        readings.dedup();
        match readings[..] {
            [] => Err(Undecided::NoSuchDay),
            [(only, _)] => Ok(Some(only)),
            _ => Err(Undecided::Several(readings)),
        }
    }
}

impl Undecided {
    /// A reading as it can be typed in any language.
    pub fn written_out(reading: DateTime) -> String {
        let form = if reading.time() == END_OF_DAY { "%F" } else { "%F %R" };
        reading.strftime(form).to_string()
    }
}

impl NamedDay {
    fn date(self, now: DateTime, time: Time) -> Option<Date> {
        let today = now.date();
        match self {
            Self::Soonest if time > now.time() => Some(today),
            Self::Soonest => today.tomorrow().ok(),
            Self::FromToday(days) => today.checked_add(days.days()).ok(),
            Self::This(weekday) if weekday == today.weekday() => Some(today),
            Self::This(weekday) | Self::Coming(weekday) => today.nth_weekday(1, weekday).ok(),
            Self::InNextWeek(weekday) => {
                let monday = today.nth_weekday(1, Weekday::Monday).ok()?;
                monday.checked_add(weekday.to_monday_zero_offset().days()).ok()
            }
            Self::Date { written, weekday } => {
                let date = written.date(today)?;
                if weekday.is_none_or(|named| named == date.weekday()) { Some(date) } else { None }
            }
        }
    }
}

impl WrittenDate {
    fn date(self, today: Date) -> Option<Date> {
        let Self { year, month, day } = self;
        match (year, month) {
            (Some(year), Some(month)) => Date::new(year, month, day).ok(),
            (None, Some(month)) => {
                let earliest = today.checked_sub(DAYS_STILL_PAST.days()).ok()?;
                let years = [earliest.year(), earliest.year() + 1];
                let mut dates =
                    years.into_iter().filter_map(|year| Date::new(year, month, day).ok());
                dates.find(|date| *date >= earliest)
            }
            (_, None) => today.series(1.day()).take(62).find(|date| date.day() == day),
        }
    }
}
