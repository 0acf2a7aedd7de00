//! Positions that the channel must not see, or not see solved: today's puzzle, and those of its contests.

use std::{
    collections::{HashSet, VecDeque},
    iter,
    sync::Arc,
};

use rand::Rng;

use super::{conditions::require, privacy::Privacy};
use crate::{
    chat::{Context, Need, Refusal, refusal::Halt, situation::Situation},
    referee::{Game, Side},
    rules::{GameChoice, Position, Record},
};

/// Bounds the work on a table with thousands of moves.
const MOST_MOVES_COMPARED: usize = 200;
const MOST_POSITIONS_SEARCHED: usize = 500;

/// How private it is to solve a record.
pub(super) fn in_analysis(record: &Record, asked: Situation) -> Result<Privacy, Halt> {
    let of_daily = daily_secret(is_close_to_daily(record, asked.context)?, asked)?;
    Ok(of_daily
        .and(Privacy::secret_if(is_in_contest_here(record, asked), Refusal::PositionInContest)))
}

pub(super) fn is_in_contest_here(record: &Record, asked: Situation) -> bool {
    contests_here(asked).any(|game| bears_on(record, game))
}

/// A hint in one game must not show the way in today's puzzle, or in a contest beside it.
pub(super) fn in_hint(game: &Game, asked: Situation) -> Result<Privacy, Halt> {
    let position = normal(game.position());
    if !game.is_daily() && daily(asked.context)?.as_ref() == Some(&position) {
        return daily_by_chance(asked);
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
    let opening = game.opening();
    if is_close_to_daily(&opening, asked.context)? {
        return daily_secret(true, asked);
    }
    if daily(asked.context)?.is_some_and(|daily| passes(&game.record, &daily)) {
        return daily_by_chance(asked);
    }
    Ok(Privacy::secret_if(is_in_contest_here(&opening, asked), in_contest))
}

/// A game has come to today's puzzle by chance, so the channel must not learn what that position is.
fn daily_by_chance(asked: Situation) -> Result<Privacy, Halt> {
    let secret = Privacy::Secret(Refusal::OnlyInPrivate);
    // The other refusal would say why, and so has to be private too.
    secret.clone().audience(asked)?;
    require_daily_solved(asked)?;
    Ok(secret)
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
    Ok(Privacy::secret_if(passes_daily(record, asked.context)?, Refusal::DailyIsSecret))
}

/// How private it is to play a record, which may pass through today's puzzle.
pub(super) fn in_daily(record: &Record, asked: Situation) -> Result<Privacy, Halt> {
    daily_secret(passes_daily(record, asked.context)?, asked)
}

/// A member who has yet to solve today's puzzle is refused in private too.
fn daily_secret(gives_it_away: bool, asked: Situation) -> Result<Privacy, Halt> {
    if gives_it_away {
        require_daily_solved(asked)?;
    }
    Ok(Privacy::secret_if(gives_it_away, Refusal::DailyIsSecret))
}

/// Refuses today's puzzle as a game that is set for others.
pub(super) fn not_the_daily(game: Option<&GameChoice>, asked: Situation) -> Result<(), Halt> {
    let Some(GameChoice::Fixed(record)) = game else { return Ok(()) };
    Ok(require(!passes_daily(record, asked.context)?, Refusal::DailyCannotBeSet)?)
}

/// Refuses a game whose public solution would speak of today's puzzle.
pub(super) fn not_beside_the_daily(
    game: Option<&GameChoice>,
    asked: Situation,
) -> Result<(), Halt> {
    let Some(GameChoice::Fixed(record)) = game else { return Ok(()) };
    Ok(require(!is_close_to_daily(record, asked.context)?, Refusal::DailyCannotBeSet)?)
}

/// Draws a start, which is never today's puzzle by chance.
pub(in crate::chat) fn draw(
    game: &GameChoice,
    context: &Context,
    dice: &mut impl Rng,
) -> Result<Record, Need> {
    match game {
        GameChoice::Fixed(record) => Ok(Record::clone(record)),
        GameChoice::Random(fresh) => {
            other_than_daily(context, || fresh.draw(dice), |record| vec![record])
        }
    }
}

/// Draws until none of the records in what is drawn is today's puzzle.
pub(in crate::chat) fn other_than_daily<T>(
    context: &Context,
    mut draw: impl FnMut() -> T,
    records: fn(&T) -> Vec<&Record>,
) -> Result<T, Need> {
    let daily = daily(context)?;
    loop {
        let drawn = draw();
        if records(&drawn).iter().all(|record| daily != Some(normal(record.position()))) {
            return Ok(drawn);
        }
    }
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

fn require_daily_solved(asked: Situation) -> Result<(), Halt> {
    let last_solved = asked.context.facts.profile(asked.member)?.streak.last_solved;
    Ok(require(last_solved >= asked.context.now.day(), Refusal::DailyUnsolved)?)
}

/// Today's puzzle in its normal form, once somebody has asked for it.
fn daily(context: &Context) -> Result<Option<Position>, Need> {
    Ok(context.facts.daily_if_set(context.now.day())?.map(|puzzle| normal(puzzle.position())))
}

fn passes_daily(record: &Record, context: &Context) -> Result<bool, Need> {
    Ok(!is_open(record, context) && daily(context)?.is_some_and(|daily| passes(record, &daily)))
}

fn is_close_to_daily(record: &Record, context: &Context) -> Result<bool, Need> {
    let is_close =
        |daily: Position| passes(record, &daily) || are_beside(record.position(), &daily);
    Ok(!is_open(record, context) && daily(context)?.is_some_and(is_close))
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
    let mut positions =
        record.history().map(|(before, _)| before).chain(iter::once(record.position().clone()));
    positions.any(|position| position.normalised() == *wanted)
}

/// Whether a game has been in a normalised position, or is one move from it.
fn is_near(game: &Game, wanted: &Position) -> bool {
    passes(&game.record, wanted) || leads_to(game.position(), wanted)
}
