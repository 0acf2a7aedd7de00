//! Puzzles: graded ones, and the rush.

use std::{collections::HashSet, sync::Arc};

use super::start::start;
use crate::{
    chat::{Event, Refusal, Which, refusal::Halt, response::Response},
    coach::{Win, puzzle},
    games::Kind,
    referee::{Finished, Game, Outcome, Purpose, Rush, Side, Slot, Victory},
    rules::{Move, Position},
};

/// So many of a member's latest puzzles in a channel do not come again, while there are others.
const RECENT: u32 = 20;

pub(in crate::chat) fn puzzle(
    response: &mut Response,
    family: Option<&'static Kind>,
) -> Result<(), Halt> {
    let asked = response.asked;
    let grade = asked.context.facts.profile(asked.member)?.puzzle_grade.unwrap_or(1);
    let open = asked.channel.game_in(Slot::Puzzle, asked.member);
    let recent = recent(response, open.map(Arc::as_ref), RECENT)?;
    let solver = response.puzzle_solver()?;
    let record = puzzle::unlike(&solver, grade, family, &recent, &mut response.dice);
    start(response, record, Side::First, Purpose::Puzzle { grade, family })
}

/// The starts of the puzzle that is open and of so many before it, latest first.
fn recent(response: &Response, open: Option<&Game>, count: u32) -> Result<Vec<Position>, Halt> {
    let asked = response.asked;
    let stored = asked.context.facts.finished(Which::Puzzles { member: asked.member, count })?;
    let games = open.into_iter().chain(stored.iter().map(|finished| &finished.game));
    Ok(games.map(|game| game.opening().position().clone().normalised()).collect())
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
    let record = puzzle::rush(&solver, so_far, earlier, &mut response.dice);
    start(response, record, Side::First, Purpose::Rush(so_far))
}

pub(in crate::chat) fn answer_rush(
    response: &mut Response,
    before: &Game,
    so_far: Rush,
    answer: Move,
) -> Result<(), Halt> {
    let win = Win::find(&response.strategy(&before.record)?, before.position()).map(Box::new);
    let (finished, is_solved) = answer_once(response, before, answer)?;
    response.reply(Event::Answered { finished, win })?;
    if so_far.after(is_solved).is_over() {
        return Ok(());
    }
    let earlier = recent(response, Some(before), so_far.solved + so_far.misses)?;
    set_next(response, so_far.after(is_solved), &earlier.into_iter().collect())
}

/// The one move ends the game. Returns whether it was right, too.
pub(super) fn answer_once(
    response: &mut Response,
    before: &Game,
    answer: Move,
) -> Result<(Arc<Finished>, bool), Halt> {
    let is_right = response.strategy(&before.record)?.is_win(before.position(), answer);
    let mut game = response.to_change(before);
    game.play(answer, response.asked.context.now).map_err(|_| Refusal::Broken)?;
    let outcome = Outcome::Won { winner: Side::favourite(is_right), by: Victory::Play };
    Ok((response.draft.finish(game, outcome)?, is_right))
}
