//! A game that a teacher sets, and that each member tries in private.

use crate::{
    chat::{Event, Refusal, Write, refusal::Halt, response::Response, solo},
    command::AssignmentTerms,
    referee::{Assignment, Purpose},
    solver::Opponent,
};

pub(in crate::chat) fn assign(
    response: &mut Response,
    terms: &AssignmentTerms,
) -> Result<(), Halt> {
    let assignment = Assignment {
        id: response.draft.new_id(),
        game: response.asked.playable(terms.game.as_ref())?,
        level: terms.level.unwrap_or(response.asked.context.house.level),
        side: terms.side,
    };
    response.draft.writes.push(Write::Assigned(assignment.clone()));
    response.reply(Event::Assigned(assignment))
}

pub(in crate::chat) fn try_assignment(response: &mut Response) -> Result<(), Halt> {
    let context = response.asked.context;
    let stamp = response.asked.via.stamp().ok_or(Refusal::AssignmentGone)?;
    let assignment = context.facts.assignment(stamp.id)?.ok_or(Refusal::AssignmentGone)?;
    let record = response.draw(&assignment.game)?;
    response.check_room_for(&record)?;
    let side = assignment.side.map_or_else(|| context.solver.favourite(&record), Ok)?;
    solo::start(response, record, side, Purpose::Casual(Opponent::new(assignment.level)))
}
