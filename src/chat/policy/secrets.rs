//! Positions that the channel must not see, or not see solved: the rungs of today's ladder, and those of its contests.

use std::{
    collections::{HashSet, VecDeque},
    iter,
    sync::Arc,
};

use super::{conditions::require, privacy::Privacy};
use crate::{
    chat::{Context, Need, Refusal, refusal::Halt, situation::Situation},
    explore::Ladder,
    referee::{Game, Side},
    rules::{GameChoice, Position, Record},
};

/// Bounds the work on a table with thousands of moves.
const MOST_MOVES_COMPARED: usize = 200;
const MOST_POSITIONS_SEARCHED: usize = 500;

/// How private it is to solve a record.
pub(super) fn in_analysis(record: &Record, asked: Situation) -> Result<Privacy, Halt> {
    let in_contest =
        Privacy::secret_if(is_in_contest_here(record, asked), Refusal::PositionInContest);
    Ok(in_daily(record, asked)?.and(in_contest))
}

pub(super) fn is_in_contest_here(record: &Record, asked: Situation) -> bool {
    contests_here(asked).any(|game| bears_on(record, game))
}

/// A hint in one game must not show the way on a rung that it has come to, or in a contest beside it.
pub(super) fn in_hint(game: &Game, asked: Situation) -> Result<Privacy, Halt> {
    let position = normal(game.position());
    let ladder = asked.context.facts.ladder_if_set(asked.context.now.day())?;
    if ladder.is_some_and(|ladder| ladder.is_given_away_by(&position)) {
        return for_those_who_have_finished(asked);
    }
    let is_in_contest = contests_here(asked).any(|contest| normal(contest.position()) == position);
    Ok(Privacy::secret_if(is_in_contest, Refusal::PositionInContest))
}

/// A review speaks of every position in its game.
pub(super) fn in_review(
    game: &Game,
    in_contest: Refusal,
    asked: Situation,
) -> Result<Privacy, Halt> {
    let ladder = asked.context.facts.ladder_if_set(asked.context.now.day())?;
    if ladder.is_some_and(|ladder| passes_a_rung(&game.record, ladder)) {
        return for_those_who_have_finished(asked);
    }
    let opening = game.opening();
    Ok(in_daily(&opening, asked)?
        .and(Privacy::secret_if(is_in_contest_here(&opening, asked), in_contest)))
}

/// The bot's moves from a contest's position would show the way in it. Its start is open to all.
pub(super) fn in_play(record: &Record, asked: Situation) -> Privacy {
    let position = normal(record.position());
    let sets_up = |game: &Game| game.opening() != *record && is_near(game, &position);
    Privacy::secret_if(contests_here(asked).any(sets_up), Refusal::PositionInContest)
}

/// How private it is to show a game's start.
pub(super) fn in_showing(game: &GameChoice, asked: Situation) -> Result<Privacy, Need> {
    let GameChoice::Fixed(record) = game else { return Ok(Privacy::Public) };
    Ok(Privacy::secret_if(is_on_the_ladder(record, asked.context)?, Refusal::DailyIsSecret))
}

/// How private it is to analyse or to play a record. Whoever has yet to finish today's ladder is refused in private too.
pub(super) fn in_daily(record: &Record, asked: Situation) -> Result<Privacy, Halt> {
    if !is_on_the_ladder(record, asked.context)? {
        return Ok(Privacy::Public);
    }
    for_those_who_have_finished(asked)
}

fn for_those_who_have_finished(asked: Situation) -> Result<Privacy, Halt> {
    let climb = asked.context.facts.climb(asked.member, asked.context.now.day())?;
    require(climb.is_over(), Refusal::DailyUnsolved)?;
    Ok(Privacy::Secret(Refusal::DailyIsSecret))
}

/// Refuses today's game as one that is set for others.
pub(super) fn not_the_daily(game: Option<&GameChoice>, asked: Situation) -> Result<(), Halt> {
    let Some(GameChoice::Fixed(record)) = game else { return Ok(()) };
    Ok(require(!is_on_the_ladder(record, asked.context)?, Refusal::DailyCannotBeSet)?)
}

/// Whether an analysis of the record would help a player of the game.
pub(super) fn bears_on(record: &Record, game: &Game) -> bool {
    game.record.start() == record.start()
        || is_near(game, &normal(record.position()))
        || passes(record, &normal(game.position()))
        || are_beside(record.position(), game.position())
}

/// Whether the bot could come to move from this position, early in a game.
pub(super) fn bot_may_face(position: &Position, record: &Record, member: Side) -> bool {
    let start = normal(record.position());
    let wanted = normal(position);
    if start == wanted {
        return member == Side::Second;
    }
    if start.table().family() != wanted.table().family() {
        return false;
    }
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([start]);
    while seen.len() < MOST_POSITIONS_SEARCHED
        && let Some(next) = waiting.pop_front()
    {
        let later = next.successors().take(MOST_MOVES_COMPARED).map(|(_, it)| it.normalised());
        waiting.extend(later.filter(|it| seen.insert(it.clone())));
    }
    seen.contains(&wanted)
}

/// Presets and the default game are played in public all day, and so are no secret.
pub(super) fn is_open(record: &Record, context: &Context) -> bool {
    context.settings.presets.iter().any(|preset| preset.game == *record)
        || matches!(&context.house.game, GameChoice::Fixed(default) if **default == *record)
}

/// The one rule: a record is today's game, or has been on a rung, or is one move from one.
fn is_on_the_ladder(record: &Record, context: &Context) -> Result<bool, Need> {
    if is_open(record, context) {
        return Ok(false);
    }
    let Some(ladder) = context.facts.ladder_if_set(context.now.day())? else { return Ok(false) };
    let start = ladder.top().start();
    let is_beside = |rung: &Record| are_beside(record.position(), rung.position());
    Ok(record.start() == start
        || passes_a_rung(record, ladder)
        || (record.start().table().family() == start.table().family()
            && ladder.rungs.iter().any(is_beside)))
}

fn passes_a_rung(record: &Record, ladder: &Ladder) -> bool {
    positions(record).any(|position| ladder.is_given_away_by(&position))
}

/// A slow one must not silence its channel for days.
fn contests_here<'a>(asked: Situation<'a>) -> impl Iterator<Item = &'a Game> {
    asked.channel.games.iter().map(Arc::as_ref).filter(|game| game.holds_its_players())
}

fn normal(position: &Position) -> Position {
    position.clone().normalised()
}

/// Whether two positions are the same, or one move apart. Solving either then speaks of the other.
pub(super) fn are_beside(one: &Position, other: &Position) -> bool {
    let one = normal(one);
    let other = normal(other);
    one == other || leads_to(&one, &other) || leads_to(&other, &one)
}

fn leads_to(position: &Position, wanted: &Position) -> bool {
    position.successors().take(MOST_MOVES_COMPARED).any(|(_, next)| next.normalised() == *wanted)
}

/// Whether a record has been in a normalised position.
fn passes(record: &Record, wanted: &Position) -> bool {
    positions(record).any(|position| position.normalised() == *wanted)
}

fn positions(record: &Record) -> impl Iterator<Item = Position> {
    record.history().map(|(before, _)| before).chain(iter::once(record.position().clone()))
}

/// Whether a game has been in a normalised position, or is one move from it.
fn is_near(game: &Game, wanted: &Position) -> bool {
    passes(&game.record, wanted) || leads_to(game.position(), wanted)
}
