//! A member's try at a task, which is private.

use crate::{
    chat::{
        Event, Need, Refusal, Which, refusal::Halt, response::Response, situation::Situation, solo,
    },
    coach::Course,
    referee::{Assignment, Purpose, Slot, Task},
    rules::GameChoice,
    solver::Opponent,
};

/// A course goes on from the first lesson that is left.
pub(in crate::chat) fn try_assignment(response: &mut Response) -> Result<(), Halt> {
    let assignment = response.asked.assignment()?;
    if response.is_for_a_teacher() {
        response.reply(Event::Preview)?;
    }
    match assignment.task {
        Task::Course(course) => solo::learn(response, course, None),
        Task::Win { .. } => try_again(response, assignment),
    }
}

pub(in crate::chat) fn try_again(
    response: &mut Response,
    assignment: &Assignment,
) -> Result<(), Halt> {
    let Task::Win { game, level, side } = &assignment.task else {
        return Err(Refusal::NoRematch.into());
    };
    if assignment.is_withdrawn {
        return Err(Refusal::TaskWithdrawn.into());
    }
    let solver = &response.asked.context.solver;
    let mut record = game.draw(&mut response.dice);
    response.check_room_for(&record)?;
    if let (GameChoice::Random(_), Some(side)) = (game, side) {
        while solver.favourite(&record)? != *side {
            record = game.draw(&mut response.dice);
        }
    }
    let side = response.asked.pupils_side(*side, &record)?;
    let lineage = solo::Lineage { assignment: Some(assignment.id), is_retry: false };
    solo::start_from(lineage, response, record, side, Purpose::Casual(Opponent::new(*level)))
}

/// Where a tap on a try or a lesson that is over can lead, if the member has not gone on from it.
pub(in crate::chat) fn way_back(asked: Situation) -> Result<Option<Refusal>, Need> {
    let Some(id) = asked.request.game_named().filter(|_| asked.via.is_tap()) else {
        return Ok(None);
    };
    let Some(finished) = asked.context.facts.finished(Which::Game(id))?.first() else {
        return Ok(None);
    };
    let game = &finished.game;
    let slot =
        game.slot_of(asked.member).filter(|slot| matches!(slot, Slot::Assignment | Slot::Lesson));
    if slot.is_none_or(|slot| asked.channel.game_in(slot, asked.member).is_some()) {
        return Ok(None);
    }
    if let Some(Purpose::Lesson { course, .. }) = game.purpose() {
        return Ok(Course::named(course).map(Refusal::LessonIsOver));
    }
    Ok(Some(match asked.assignment_of(game)? {
        Some(assignment) if assignment.is_withdrawn => Refusal::TaskWithdrawn,
        Some(assignment) => Refusal::TryIsOver(assignment.clone().into()),
        None => Refusal::AssignmentGone,
    }))
}
