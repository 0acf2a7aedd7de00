//! Setting a task, changing it and withdrawing it.

use super::{ClassWrite, pupils::note_manager};
use crate::{
    chat::{
        Event, Refusal, TaskNews, Write, refusal::Halt, response::Response, situation::Situation,
    },
    command::{AssignmentTerms, CommandError, TaskTerms},
    referee::{Assignment, Side, Task},
    rules::GameChoice,
    settings::{Scope, Setting, SettingsChange},
    solver::Level,
    standing::Role,
    time::Timestamp,
    words::{Cursor, tokens},
};

/// With the name of an open task, this changes that task.
pub(in crate::chat) fn assign(
    response: &mut Response,
    terms: &AssignmentTerms,
) -> Result<(), Halt> {
    let asked = response.asked;
    let tasks = asked.context.facts.tasks()?;
    let is_meant =
        |task: &&Assignment| task.is_open(asked.context.now) && is_named(task, terms, asked);
    let earlier = tasks.iter().find(is_meant);
    let task = task(&terms.task, earlier.map(|it| &it.task), asked)?;
    check_it_can_be_won(&task, response)?;
    let keeps_marks = match earlier {
        Some(earlier) => is_same_game(&earlier.task, &task, asked)?,
        None => false,
    };
    let mut assignment = match earlier {
        Some(earlier) => {
            if !keeps_marks && has_been_tried(earlier, asked)? {
                return Err(Refusal::TaskHasBeenTried.into());
            }
            Assignment { task, revision: earlier.revision + 1, ..earlier.clone() }
        }
        None => new_assignment(task, terms, tasks, response)?,
    };
    if terms.due.is_some() {
        assignment.due = due(terms, assignment.set_at(), asked)?;
    }
    if terms.zone.is_some() {
        let scope = Scope::Channel(asked.channel.place.home());
        let settings = vec![Setting::Zone(terms.zone.clone())];
        response.draft.writes.push(Write::Settings(SettingsChange {
            scope,
            reset: false,
            settings,
        }));
    }
    let news = match earlier {
        Some(earlier) if (&earlier.task, earlier.due) != (&assignment.task, assignment.due) => {
            TaskNews::Changed
        }
        Some(_) | None => TaskNews::Set,
    };
    keep(response, &assignment, keeps_marks);
    response.reply(Event::Assigned(assignment.into(), news))
}

/// Whether a try at one is a try at the other, whatever their levels.
fn is_same_game(one: &Task, other: &Task, asked: Situation) -> Result<bool, Halt> {
    let (Task::Win { game, side, .. }, Task::Win { game: other_game, side: other_side, .. }) =
        (one, other)
    else {
        return Ok(one == other);
    };
    match game {
        _ if game != other_game => Ok(false),
        GameChoice::Fixed(record) if side != other_side => {
            let favourite = asked.context.solver.favourite(record)?;
            Ok(side.unwrap_or(favourite) == other_side.unwrap_or(favourite))
        }
        GameChoice::Fixed(_) | GameChoice::Random(_) => Ok(side == other_side),
    }
}

/// A teacher's try is only a preview, but a pupil who was removed may come back.
fn has_been_tried(assignment: &Assignment, asked: Situation) -> Result<bool, Halt> {
    let marks = asked.marks_of(assignment)?;
    let class = asked.context.facts.class()?;
    let was_removed = |member| class.0.get(member) == Some(&Role::Removed);
    Ok(marks.pupils.values().any(|mark| mark.tries > 0) || marks.visitors.iter().any(was_removed))
}

/// A task with no name goes by that of its game, unless the terms are for a new one.
fn is_named(task: &Assignment, terms: &AssignmentTerms, asked: Situation) -> bool {
    let Some(name) = &terms.name else { return false };
    let language = asked.request.language.unwrap_or_default();
    let presets = &asked.context.settings.presets;
    match (&task.name, &task.task) {
        (Some(own), _) => own.to_lowercase() == name.to_lowercase(),
        _ if !matches!(terms.task, TaskTerms::Win { game: None, .. }) => false,
        (None, Task::Win { game, .. }) => presets.parse(name, language).as_ref() == Ok(game),
        (None, Task::Course(course)) => {
            // The list has it as "Course: 13 matches".
            let name = name.rsplit(':').next().unwrap_or(name).trim();
            let words = tokens(name);
            presets.course(Cursor::new(&words, language)) == Some(course)
        }
    }
}

/// Whatever the terms leave out stays as it was.
fn task(terms: &TaskTerms, earlier: Option<&Task>, asked: Situation) -> Result<Task, Refusal> {
    let (game, level, side) = match *terms {
        TaskTerms::Course(course) => return Ok(Task::Course(course)),
        TaskTerms::Win { ref game, level, side } => (game.as_ref(), level, side),
    };
    match (game, earlier) {
        (None, None) => Err(Refusal::TaskNamesNoGame),
        (None, Some(course @ Task::Course(_))) if level.is_none() && side.is_none() => {
            Ok(course.clone())
        }
        (None, Some(Task::Course(_))) => Err(Refusal::Unclear(CommandError::CourseWithTerms)),
        (_, Some(Task::Win { game: set, level: set_level, side: set_side })) => {
            let game = asked.playable(game.or(Some(set)))?;
            // The side that was chosen for one game may be the wrong one in another.
            let side = if game == *set { side.or(*set_side) } else { side };
            Ok(Task::Win { game, level: level.unwrap_or(*set_level), side })
        }
        // Any lower level lets a false theory win.
        (Some(_), _) => Ok(Task::Win {
            game: asked.playable(game)?,
            level: level.unwrap_or(Level::Perfect),
            side,
        }),
    }
}

/// A fresh start is drawn to suit its side.
fn check_it_can_be_won(task: &Task, response: &Response) -> Result<(), Halt> {
    let Task::Win { game: GameChoice::Fixed(record), level, side: Some(side) } = task else {
        return Ok(());
    };
    response.check_room_for(record)?;
    let solver = &response.asked.context.solver;
    let favourite = solver.favourite(record)?;
    if favourite == *side {
        return Ok(());
    }
    solver.take_time()?;
    if level.may_throw_away(record.position(), favourite == Side::First) {
        return Ok(());
    }
    Err(Refusal::TaskCannotBeWon { favourite }.into())
}

fn new_assignment(
    task: Task,
    terms: &AssignmentTerms,
    tasks: &[Assignment],
    response: &mut Response,
) -> Result<Assignment, Refusal> {
    if tasks.iter().filter(|task| !task.is_withdrawn).count() >= Assignment::MOST_IN_A_CLASS {
        return Err(Refusal::TooManyTasks);
    }
    // Each thread of a class draws its own ids.
    let mut id = response.draft.new_id();
    while tasks.iter().any(|task| task.id == id) {
        id = response.draft.new_id();
    }
    let channel = response.asked.channel.place.channel;
    let name = terms.name.clone();
    Ok(Assignment { channel, id, revision: 0, task, name, due: None, is_withdrawn: false })
}

fn due(
    terms: &AssignmentTerms,
    set_at: Timestamp,
    asked: Situation,
) -> Result<Option<Timestamp>, Refusal> {
    let Some(deadline) = &terms.due else { return Ok(None) };
    let now = asked.context.now;
    let zone = terms.zone.as_ref().or(asked.context.house.zone.as_ref());
    match deadline.seen_from(now, zone).map_err(Refusal::DueUndecided)? {
        Some(due) if due <= now || due > set_at + Assignment::LASTS => Err(Refusal::DueOutOfRange),
        due => Ok(due),
    }
}

pub(in crate::chat) fn ask_to_withdraw(response: &mut Response) -> Result<(), Halt> {
    let marks = response.asked.marks_of(response.asked.assignment()?)?;
    response.reply(Event::ConfirmWithdraw(marks.into()))
}

pub(in crate::chat) fn withdraw(response: &mut Response) -> Result<(), Halt> {
    let earlier = response.asked.assignment()?;
    let assignment =
        Assignment { is_withdrawn: true, revision: earlier.revision + 1, ..earlier.clone() };
    keep(response, &assignment, false);
    response.reply(Event::Withdrawn(assignment.into()))
}

fn keep(response: &mut Response, assignment: &Assignment, keeps_marks: bool) {
    note_manager(response);
    let assignment = assignment.clone().into();
    response.draft.writes.push(Write::Class(ClassWrite::Assigned { assignment, keeps_marks }));
}
