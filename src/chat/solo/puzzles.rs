//! Puzzles: graded ones, the daily one, and the rush.

use std::collections::HashSet;

use super::start::start;
use crate::{
    chat::{
        Event, News, Refusal, Which, policy::other_than_daily, refusal::Halt, response::Response,
    },
    coach::{Win, puzzle},
    games::Kind,
    referee::{Game, Outcome, Purpose, Rush, Side, Slot, Victory},
    rules::{Move, Position},
};

pub(in crate::chat) fn puzzle(
    response: &mut Response,
    family: Option<&'static Kind>,
) -> Result<(), Halt> {
    let profile = response.asked.context.facts.profile(response.asked.member)?;
    let grade = profile.puzzle_grade.unwrap_or(1);
    let solver = response.puzzle_solver()?;
    let generate = || puzzle::generate(&solver, grade, family, &mut response.dice);
    let record = other_than_daily(response.asked.context, generate, |record| vec![record])?;
    start(response, record, Side::First, Purpose::Puzzle { grade, family })
}

pub(in crate::chat) fn daily(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let facts = response.asked.context.facts;
    let today = asked.context.now.day();
    if let Some(result) = facts.daily_result(asked.member, today)? {
        return response.reply(Event::DailyDone(result));
    }
    let purpose = Purpose::Daily(today);
    if let Some(begun) = asked.channel.game_in(Slot::Daily, asked.member)
        && begun.purpose() == Some(&purpose)
    {
        // The member has turned to it again, so `/nim take` now means it.
        return response.show(response.to_change(begun), News::Asked);
    }
    start(response, facts.daily(today)?.cloned().ok_or(Refusal::Broken)?, Side::First, purpose)
}

pub(in crate::chat) fn share_daily(response: &mut Response) -> Result<(), Halt> {
    let context = response.asked.context;
    let member = response.asked.member;
    let result = context.facts.daily_result(member, context.now.day())?;
    response.reply(Event::DailyShared(member, result.ok_or(Refusal::NothingToShare)?))
}

pub(in crate::chat) fn rush(
    response: &mut Response,
    family: Option<&'static Kind>,
) -> Result<(), Halt> {
    set_next(response, Rush::of(family), &HashSet::new())
}

fn set_next(
    response: &mut Response,
    so_far: Rush,
    earlier: &HashSet<Position>,
) -> Result<(), Halt> {
    let solver = response.puzzle_solver()?;
    let generate = || puzzle::rush(&solver, so_far, earlier, &mut response.dice);
    let record = other_than_daily(response.asked.context, generate, |record| vec![record])?;
    start(response, record, Side::First, Purpose::Rush(so_far))
}

/// The one move ends the puzzle, right or wrong.
pub(in crate::chat) fn answer_rush(
    response: &mut Response,
    before: &Game,
    so_far: Rush,
    answer: Move,
) -> Result<(), Halt> {
    let strategy = response.strategy(&before.record)?;
    let position = before.position();
    let is_solved = strategy.is_win(position, answer);
    let missed = if is_solved { None } else { Win::find(&strategy, position).map(Box::new) };
    let mut game = response.to_change(before);
    game.play(answer, response.asked.context.now).map_err(|_| Refusal::Broken)?;
    let outcome = Outcome::Won { winner: Side::favourite(is_solved), by: Victory::Play };
    let finished = response.draft.finish(game, outcome)?;
    response.reply(Event::Rushed { finished, missed })?;
    if so_far.after(is_solved).is_over() {
        return Ok(());
    }
    let asked = response.asked;
    let count = so_far.solved + so_far.misses;
    let stored =
        asked.context.facts.finished(Which::RushPuzzles { member: asked.member, count })?;
    let earlier = stored.iter().map(|finished| &finished.game).chain([before]);
    let earlier = earlier.map(|game| game.opening().position().clone().normalised()).collect();
    set_next(response, so_far.after(is_solved), &earlier)
}
