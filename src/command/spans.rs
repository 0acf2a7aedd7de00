//! Lengths of time, as they are typed. One is read whole or not at all.

use std::time::Duration;

use super::CommandError;
use crate::{
    settings::{BadSetting, Clock},
    words::{Cursor, Language, Token, Word, tokens, word},
};

const UNITS: [(Word, u64); 5] = [
    (word::SECONDS, 1),
    (word::MINUTES, 60),
    (word::HOURS, 3_600),
    (word::DAYS, 86_400),
    (word::WEEKS, 604_800),
];

pub(super) fn clock(words: &mut Cursor) -> Result<Clock, CommandError> {
    if words.skip(word::CLOCK_OFF) {
        return Ok(Clock::OFF);
    }
    let limit = words.attempt(as_on_a_stopwatch).or_else(|| span(words));
    limit.ok_or(BadSetting::Clock).and_then(Clock::new).map_err(CommandError::BadSetting)
}

/// `1:30`.
fn as_on_a_stopwatch(words: &mut Cursor) -> Option<Duration> {
    let minutes = words.number()?;
    let seconds = words.number_after(':').filter(|it| *it < 60)?;
    let is_whole = !matches!(words.rest.first(), Some(Token::Mark(':')))
        && UNITS.iter().all(|(unit, _)| !words.is_at(*unit));
    if is_whole {
        Some(Duration::from_secs(u64::from(minutes) * 60 + u64::from(seconds)))
    } else {
        None
    }
}

/// Reads a length of time, such as `90s`, `1 min 30`, `1.5 hours` or `an hour and a half`.
pub(super) fn span(words: &mut Cursor) -> Option<Duration> {
    let (mut total, mut unit) = words.attempt(part)?;
    loop {
        let next = words.attempt(|words| {
            let is_joined = words.skip(word::SPAN_JOINT);
            let smaller = words.attempt(part).filter(|(_, smaller)| *smaller < unit);
            smaller.or_else(|| Some((remainder(words, unit, is_joined)?, 0)))
        });
        let Some((more, smaller)) = next else { return Some(total) };
        total += more;
        unit = smaller;
    }
}

/// Writes `1,5 hours` as `1.5 hours`. Tokens would not tell it from the list in `1, 5 hours`.
pub(super) fn with_decimal_points(text: &str) -> String {
    let is_unit = |rest: &[Token]| {
        Language::all().any(|language| Cursor::new(rest, language).choose(UNITS).is_some())
    };
    let mut pieces: Vec<String> = text.split(' ').map(str::to_owned).collect();
    for place in 0..pieces.len() {
        if let [Token::Number(_), Token::Mark(','), Token::Number(..100), joined @ ..] =
            &tokens(&pieces[place])[..]
        {
            let next = pieces.get(place + 1).map(|next| tokens(next)).unwrap_or_default();
            if is_unit(&[joined, &next].concat())
                && !Cursor::new(&next, Language::ENGLISH).is_at(word::SIDE_SECOND)
            {
                pieces[place] = pieces[place].replacen(',', ".", 1);
            }
        }
    }
    pieces.join(" ")
}

/// An amount with its unit, and the seconds in that unit.
fn part(words: &mut Cursor) -> Option<(Duration, u64)> {
    let hundredths = words.attempt(hundredths)?;
    // In `clock 2m 13 second`, the 13 is a game and `second` a side.
    if words.is_at(word::SIDE_SECOND) {
        return None;
    }
    let unit = words.choose(UNITS)?;
    let whole_seconds = (hundredths * unit).is_multiple_of(100);
    if whole_seconds { Some((Duration::from_secs(hundredths * unit / 100), unit)) } else { None }
}

fn hundredths(words: &mut Cursor) -> Option<u64> {
    if let [Token::Fraction(hundredths), rest @ ..] = words.rest {
        words.rest = rest;
        return hundredths.map(u64::from);
    }
    let has_article = words.skip(word::ARTICLE);
    if words.skip(word::HALF) {
        words.skip(word::ARTICLE);
        return Some(50);
    }
    let whole = 100 * u64::from(if has_article { 1 } else { words.count()? });
    let half = words.attempt(|words| {
        if !words.skip(word::SPAN_JOINT) {
            return None;
        }
        words.skip(word::ARTICLE);
        if words.skip(word::HALF) { Some(50) } else { None }
    });
    Some(whole + half.unwrap_or(0))
}

/// The `30` of `1 min 30`, or the `a half` of `an hour and a half`.
fn remainder(words: &mut Cursor, unit: u64, is_joined: bool) -> Option<Duration> {
    if !matches!(unit, 60 | 3_600) {
        return None;
    }
    words.skip(word::ARTICLE);
    if is_joined && words.skip(word::HALF) {
        return Some(Duration::from_secs(unit / 2));
    }
    // Any other number, as in `clock 2m 13`, is a game.
    let count = words.number().filter(|count| *count < 60 && (is_joined || count % 5 == 0))?;
    let details = [word::MATCHES, word::AMOUNTS, word::MISERE, word::AFTER];
    let begins_a_game = matches!(words.rest.first(), Some(Token::Number(_) | Token::Mark('-')))
        || details.iter().any(|detail| words.is_at(*detail));
    if !begins_a_game { Some(Duration::from_secs(u64::from(count) * unit / 60)) } else { None }
}
