//! Reads a due date as teachers write it. It is read whole, or not at all.

use jiff::civil::{Time, Weekday, time};

use super::{Deadline, END_OF_DAY, NamedDay, WrittenDate};
use crate::{
    command::spans::{span, with_decimal_points},
    time::DAY,
    words::{Cursor, Language, Token, tokens, word},
};

/// Homework is seldom due before eight in the morning, so `5:00` may well be in the afternoon.
const LAST_UNCLEAR_HOUR: u16 = 7;
const NOON: Time = time(12, 0, 0, 0);

/// The parts that have been read so far. They may come in any order, and each once.
#[derive(Default)]
struct Parts {
    dates: Option<Vec<WrittenDate>>,
    from_today: Option<i32>,
    weekday: Option<Weekday>,
    times: Option<Vec<Time>>,
    says_this: bool,
    says_next: bool,
    says_week: bool,
    says_evening: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum HalfOfDay {
    BeforeNoon,
    AfterNoon,
}

impl Deadline {
    pub(in crate::command) fn read(text: &str, language: Language) -> Option<Self> {
        let whole = tokens(&with_decimal_points(text));
        let mut words = Cursor::new(&whole, language);
        if words.is_just(word::DUE_NEVER) {
            return Some(Self::Never);
        }
        if let Some(length) = words.attempt(|words| words.all_of_it(length)) {
            return Some(Self::After(length));
        }
        // In a date or a time, a point makes no fraction.
        let apart = tokens(&text.replace('.', " . "));
        let mut words = Cursor::new(&apart, language);
        let mut parts = Parts::default();
        while !words.is_done() {
            parts.read_one(&mut words, text)?;
        }
        parts.into_deadline()
    }
}

impl Parts {
    fn read_one(&mut self, words: &mut Cursor, text: &str) -> Option<()> {
        if let Some(days) = words.attempt(whole_days) {
            return once(&mut self.from_today, days);
        }
        if self.dates.is_none()
            && let Some(dates) = words.attempt(date)
        {
            return once(&mut self.dates, dates);
        }
        let has_day = self.dates.is_some() || self.weekday.is_some() || self.from_today.is_some();
        if let Some(times) = words.attempt(|words| time_of_day(words, text, has_day)) {
            return once(&mut self.times, times);
        }
        if words.skip(word::DUE_TONIGHT) {
            self.says_evening = true;
            return once(&mut self.from_today, 0);
        }
        if let Some(days) = words.entry_of(word::DUE_NEAR_DAYS) {
            return once(&mut self.from_today, days.try_into().ok()?);
        }
        // In Spanish, `mar 12` may be a Tuesday or in March.
        let is_month_too = words.is_at(word::DUE_MONTHS);
        if let Some(place) = words.entry_of(word::DUE_WEEKDAYS) {
            if !is_month_too && let Some(day) = words.attempt(day_after_weekday) {
                once(&mut self.dates, vec![day])?;
            }
            let weekday = Weekday::from_monday_zero_offset(place.try_into().ok()?).ok()?;
            return once(&mut self.weekday, weekday);
        }
        if let Some(day) = words.attempt(day_of_the_month) {
            return once(&mut self.dates, vec![day]);
        }
        if words.skip(word::DUE_EVENING) {
            self.says_evening = true;
        } else if words.skip(word::DUE_NEXT) {
            self.says_next = true;
        } else if words.skip(word::WEEKS) {
            self.says_week = true;
        } else if words.skip(word::DUE_THIS) {
            self.says_this = true;
        } else if !(words.skip(word::DUE_FILLER) || skip_punctuation(words)) {
            return None;
        }
        Some(())
    }

    fn into_deadline(self) -> Option<Deadline> {
        let Self {
            dates,
            from_today,
            weekday,
            times,
            says_this,
            says_next,
            says_week,
            says_evening,
        } = self;
        let is_next_week = says_next && says_week;
        let days = match (dates, from_today, weekday) {
            (None, None, None) if is_next_week => vec![NamedDay::FromToday(7)],
            (None, None, Some(day)) if is_next_week => vec![NamedDay::InNextWeek(day)],
            (None, None, Some(day)) if says_this => vec![NamedDay::This(day)],
            _ if says_week => return None,
            (None, None, Some(day)) if says_next => {
                vec![NamedDay::Coming(day), NamedDay::InNextWeek(day)]
            }
            (None, None, Some(day)) => vec![NamedDay::Coming(day)],
            (None, None, None) if times.is_some() && !says_next => vec![NamedDay::Soonest],
            (None, Some(days), None) => vec![NamedDay::FromToday(days)],
            (Some(dates), None, weekday) => {
                dates.into_iter().map(|written| NamedDay::Date { written, weekday }).collect()
            }
            (None, None, None) | (_, Some(_), _) => return None,
        };
        let mut times = times.unwrap_or(vec![END_OF_DAY]);
        if says_evening {
            times = times.into_iter().map(in_the_evening).collect::<Option<_>>()?;
        }
        Some(Deadline::At { days, times })
    }
}

/// The small hours could be those of either day, so they are not read.
fn in_the_evening(written: Time) -> Option<Time> {
    match written.hour() {
        _ if written == NOON => Some(END_OF_DAY),
        hour @ 5..=11 => written.with().hour(hour + 12).build().ok(),
        17.. => Some(written),
        _ => None,
    }
}

fn once<T>(part: &mut Option<T>, value: T) -> Option<()> {
    if part.replace(value).is_none() { Some(()) } else { None }
}

fn skip_punctuation(words: &mut Cursor) -> bool {
    words.skip_token(&Token::Minus) || ",.-@()".chars().any(|mark| words.skip_mark(mark))
}

/// Outside English, a bare `18h` or `23h59` is a time of day.
fn length(words: &mut Cursor) -> Option<std::time::Duration> {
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

/// The `in 3 days` of `in 3 days at 5pm`.
fn whole_days(words: &mut Cursor) -> Option<i32> {
    let seconds = length(words)?.as_secs();
    let is_whole = seconds.is_multiple_of(DAY.as_secs());
    let mut after = *words;
    let is_before_time = after.skip(word::DUE_AT)
        || after.number().is_some()
        || after.is_at(word::DUE_NOON)
        || after.is_at(word::DUE_MIDNIGHT);
    if is_whole && is_before_time { (seconds / DAY.as_secs()).try_into().ok() } else { None }
}

fn date(words: &mut Cursor) -> Option<Vec<WrittenDate>> {
    let named = words.attempt(day_then_month).or_else(|| words.attempt(month_then_day));
    named.map(|date| vec![date]).or_else(|| words.attempt(in_figures))
}

/// `15 Jan`, `15th of January 2027`, `15. Januar` or `15 de enero`.
fn day_then_month(words: &mut Cursor) -> Option<WrittenDate> {
    let day = words.number()?;
    words.skip(word::DUE_ORDINAL);
    skip_joint(words);
    let month = month(words)?;
    WrittenDate::new(words.attempt(year), month, day)
}

/// `January 15` or `Jan. 15th, 2027`.
fn month_then_day(words: &mut Cursor) -> Option<WrittenDate> {
    // In Spanish, `mar 5` is more likely a Tuesday.
    if words.is_at(word::DUE_WEEKDAYS) {
        return None;
    }
    let named = month(words)?;
    skip_joint(words);
    let day = words.number()?;
    words.skip(word::DUE_ORDINAL);
    WrittenDate::new(words.attempt(year), named, day)
}

fn has_unit(words: &mut Cursor) -> bool {
    words.skip(word::DUE_OCLOCK) || half_of_day(words).is_some()
}

fn half_of_day(words: &mut Cursor) -> Option<HalfOfDay> {
    words.choose([(word::DUE_AM, HalfOfDay::BeforeNoon), (word::DUE_PM, HalfOfDay::AfterNoon)])
}

fn skip_joint(words: &mut Cursor) {
    while words.skip(word::DUE_OF) || words.skip_mark('/') || skip_punctuation(words) {}
}

fn month(words: &mut Cursor) -> Option<u16> {
    (words.entry_of(word::DUE_MONTHS)? + 1).try_into().ok()
}

fn year(words: &mut Cursor) -> Option<u16> {
    skip_joint(words);
    words.number().filter(|year| *year >= 2000)
}

/// `2027-03-05`, `5.3.`, `5.3.27` or `5/3/2027`. In English the last may be in March or in May.
fn in_figures(words: &mut Cursor) -> Option<Vec<WrittenDate>> {
    let first = words.number()?;
    let (mark, second) = "/.-".chars().find_map(|mark| Some((mark, words.number_after(mark)?)))?;
    if words.is_at(word::DUE_OCLOCK)
        || (words.language == Language::ENGLISH && half_of_day(&mut words.clone()).is_some())
    {
        return None;
    }
    // In `5.3. 17:00`, the last number is an hour.
    let third = words.attempt(|words| {
        let third = words.number_after(mark)?;
        let mut ahead = *words;
        let is_hour = third <= 24
            && (ahead.number_after(':').is_some()
                || ahead.number_after('.').is_some()
                || has_unit(&mut ahead));
        if is_hour { None } else { Some(third) }
    });
    // `friday 9-10` is the time of a lesson.
    if mark == '-' && third.is_none() && matches!(second.checked_sub(first), Some(1 | 2)) {
        return None;
    }
    if first >= 2000 {
        return Some(vec![WrittenDate::new(Some(first), second, third?)?]);
    }
    let year = third.map(|year| if year < 100 { 2000 + year } else { year });
    let day_first = WrittenDate::new(year, second, first);
    let is_never_month_first = mark == '.' && third.is_none();
    let month_first = WrittenDate::new(year, first, second).filter(|_| !is_never_month_first);
    let dates: Vec<_> = match day_first {
        Some(date) if words.language != Language::ENGLISH => vec![date],
        _ => day_first.into_iter().chain(month_first).collect(),
    };
    if dates.is_empty() { None } else { Some(dates) }
}

/// `the 15th` or `dia 15`.
fn day_of_the_month(words: &mut Cursor) -> Option<WrittenDate> {
    let has_lead = words.skip(word::DUE_THE);
    let mut ahead = *words;
    if ahead.attempt(date).is_some() {
        return None;
    }
    let day = words.number().filter(|day| (1..=31).contains(day))?;
    let has_ordinal = words.skip(word::DUE_ORDINAL);
    let written = WrittenDate { year: None, month: None, day: day.try_into().ok()? };
    if has_lead || has_ordinal { Some(written) } else { None }
}

/// The number of `vendredi 15` or `viernes 15 a las 9`. In English it may as well be an hour.
fn day_after_weekday(words: &mut Cursor) -> Option<WrittenDate> {
    let day = words.number().filter(|day| (1..=31).contains(day))?;
    let stands_alone = words.is_done() || words.is_at(word::DUE_AT);
    let written = WrittenDate { year: None, month: None, day: day.try_into().ok()? };
    if stands_alone && words.language != Language::ENGLISH { Some(written) } else { None }
}

/// `5pm`, `17:30`, `17.30 Uhr`, `18h30`, `at 5` or `noon`.
fn time_of_day(words: &mut Cursor, text: &str, has_day: bool) -> Option<Vec<Time>> {
    let has_lead = words.skip(word::DUE_AT);
    if let Some(time) = words.choose([(word::DUE_NOON, NOON), (word::DUE_MIDNIGHT, END_OF_DAY)]) {
        return Some(vec![time]);
    }
    let hour = if has_lead { words.count() } else { words.number() }?;
    let mut minute = words.number_after(':');
    if minute.is_some() {
        words.number_after(':');
    } else if has_lead || has_day || words.rest.len() > 2 {
        minute = words.number_after('.');
    }
    let has_oclock = words.skip(word::DUE_OCLOCK);
    if has_oclock && minute.is_none() {
        minute = words.attempt(|words| {
            words.number().filter(|_| words.skip(word::MINUTES) || words.is_done())
        });
    }
    let half_of_day = half_of_day(words);
    let is_time = has_lead
        || has_oclock
        || minute.is_some()
        || half_of_day.is_some()
        || words.is_at(word::DUE_EVENING);
    let minute = minute.unwrap_or(0);
    let has_leading_zero =
        [':', '.', 'h'].iter().any(|mark| text.contains(&format!("0{hour}{mark}")));
    let hours = match half_of_day {
        _ if !is_time => return None,
        // `12am` and `24:00` are written for the end of a day, as `midnight` is.
        _ if minute == 0
            && (hour == 24 || (hour, half_of_day) == (12, Some(HalfOfDay::BeforeNoon))) =>
        {
            return Some(vec![END_OF_DAY]);
        }
        Some(HalfOfDay::BeforeNoon) if hour <= 12 => vec![hour % 12],
        Some(HalfOfDay::BeforeNoon) => return None,
        Some(HalfOfDay::AfterNoon) if hour <= 12 => vec![hour % 12 + 12],
        None if (1..=LAST_UNCLEAR_HOUR).contains(&hour) && !has_leading_zero => {
            vec![hour, hour + 12]
        }
        None if (hour, minute) == (11, 59) => vec![11, 23],
        Some(HalfOfDay::AfterNoon) | None => vec![hour],
    };
    let at = |hour: u16| Time::new(hour.try_into().ok()?, minute.try_into().ok()?, 0, 0).ok();
    hours.into_iter().map(at).collect()
}

impl WrittenDate {
    fn new(year: Option<u16>, month: u16, day: u16) -> Option<Self> {
        if !(1..=12).contains(&month) || !(1..=31).contains(&day) {
            return None;
        }
        let year = year.map(i16::try_from).transpose().ok()?;
        Some(Self { year, month: month.try_into().ok(), day: day.try_into().ok()? })
    }
}
