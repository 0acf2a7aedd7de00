//! Positions whose answers the channel must not see: today's puzzle, and those of its contests.

use std::iter;

use crate::{
    chat::{Refusal, refusal::Halt, situation::Situation},
    referee::Game,
    rules::{Position, Record},
};

/// Bounds the work on a table with thousands of moves.
const MOST_MOVES_COMPARED: usize = 200;

/// Why an answer cannot be public, in the words for a member who has asked for a public one.
pub(super) type Secret = Option<Refusal>;

pub(super) fn in_analysis(record: &Record, asked: Situation) -> Result<Secret, Halt> {
    let position = record.position().clone().normalised();
    let bears_on = |game: &Game| game.record.start() == record.start() || is_near(game, &position);
    Ok(daily(record, asked)?.or_else(|| in_contest(asked, bears_on)))
}

/// A hint in one game must not show the way in a contest beside it.
pub(super) fn in_hint(game: &Game, asked: Situation) -> Secret {
    let position = game.position().clone().normalised();
    in_contest(asked, |contest| contest.position().clone().normalised() == position)
}

/// The bot's moves from a contest's position would show the way in it. Its start is open to all.
pub(super) fn in_play(record: &Record, asked: Situation) -> Secret {
    let position = record.position().clone().normalised();
    let sets_up = |game: &Game| game.opening() != *record && is_near(game, &position);
    in_contest(asked, sets_up).filter(|_| !is_preset(record, asked))
}

/// A record that passes through today's puzzle is refused to a member who has yet to solve that.
pub(super) fn daily(record: &Record, asked: Situation) -> Result<Secret, Halt> {
    let (facts, today) = (asked.context.facts, asked.context.now.day());
    if is_preset(record, asked) {
        return Ok(None);
    }
    let Some(daily) = facts.daily_if_set(today)? else { return Ok(None) };
    let daily = daily.position().clone().normalised();
    if !positions(record).any(|position| position.normalised() == daily) {
        return Ok(None);
    }
    match facts.profile(asked.member)?.streak.last_solved >= today {
        true => Ok(Some(Refusal::DailyIsSecret)),
        false => Err(Refusal::DailyUnsolved.into()),
    }
}

fn in_contest(asked: Situation, is_affected: impl Fn(&Game) -> bool) -> Secret {
    let mut games = asked.channel.games.iter();
    games.any(|game| game.is_contest() && is_affected(game)).then_some(Refusal::PositionInContest)
}

fn is_preset(record: &Record, asked: Situation) -> bool {
    asked.context.settings.presets.iter().any(|preset| preset.game == *record)
}

fn positions(record: &Record) -> impl Iterator<Item = Position> {
    record.history().map(|(before, _)| before).chain(iter::once(record.position().clone()))
}

/// Whether a game has been in a normalised position, or is one move from it.
fn is_near(game: &Game, wanted: &Position) -> bool {
    let next = game.position().successors().take(MOST_MOVES_COMPARED).map(|(_, next)| next);
    positions(&game.record).chain(next).any(|position| position.normalised() == *wanted)
}
