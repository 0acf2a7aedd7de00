//! A game or a course that a teacher sets, and that each member tries in private.

use crate::{
    chat::{Event, Refusal, Write, refusal::Halt, response::Response, solo},
    command::{AssignmentTerms, TaskTerms},
    referee::{Assignment, Purpose, Task},
    settings::{Scope, Setting, SettingsChange},
    solver::{Level, Opponent},
    standing::Marks,
};

pub(in crate::chat) fn assign(
    response: &mut Response,
    terms: &AssignmentTerms,
) -> Result<(), Halt> {
    let now = response.asked.context.now;
    let task = match terms.task {
        TaskTerms::Course(course) => Task::Course(course),
        // Any lower level lets a false theory win.
        TaskTerms::Win { ref game, level, side } => Task::Win {
            game: response.asked.playable(game.as_ref())?,
            level: level.unwrap_or(Level::Perfect),
            side,
        },
    };
    let zone = terms.zone.as_ref().or(response.asked.context.house.zone.as_ref());
    let due = match &terms.due {
        Some(deadline) => deadline.seen_from(now, zone).map_err(Refusal::DueUndecided)?,
        None => None,
    };
    if due.is_some_and(|due| due <= now || due > now + Assignment::LASTS) {
        return Err(Refusal::DueOutOfRange.into());
    }
    if terms.zone.is_some() {
        let scope = Scope::Channel(response.asked.channel.place.home());
        let settings = vec![Setting::Zone(terms.zone.clone())];
        response.draft.writes.push(Write::Settings(SettingsChange {
            scope,
            reset: false,
            settings,
        }));
    }
    let assignment =
        Assignment { id: response.draft.new_id(), task, name: terms.name.clone(), due };
    response.draft.writes.push(Write::Assigned(assignment.clone()));
    response.reply(Event::Assigned(assignment))
}

/// A course goes on from the first lesson that is left.
pub(in crate::chat) fn try_assignment(response: &mut Response) -> Result<(), Halt> {
    let Marks { assignment, members } = response.asked.marks()?;
    let Task::Course(course) = assignment.task else { return try_again(response, assignment) };
    let passed = members.get(&response.asked.member).map(|mark| mark.passed).unwrap_or_default();
    solo::start_lesson(response, course, passed.next(course.lessons.len()).unwrap_or(0))
}

pub(in crate::chat) fn try_again(
    response: &mut Response,
    assignment: &Assignment,
) -> Result<(), Halt> {
    let Task::Win { game, level, side } = &assignment.task else {
        return Err(Refusal::NoRematch.into());
    };
    let record = response.draw(game)?;
    response.check_room_for(&record)?;
    let side = response.asked.pupils_side(*side, &record)?;
    let lineage = solo::Lineage { assignment: Some(assignment.id), is_retry: false };
    solo::start_from(lineage, response, record, side, Purpose::Casual(Opponent::new(*level)))
}

pub(in crate::chat) fn progress(response: &mut Response) -> Result<(), Halt> {
    let mut marks = response.asked.marks()?.clone();
    let is_own = !response.sees_everybody();
    marks.members.retain(|member, _| !is_own || *member == response.asked.member);
    response.reply(Event::Progress { marks: marks.into(), is_own })
}
