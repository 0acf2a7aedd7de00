//! An assignment: its post, who has done it, and a pupil's list of what is still to do.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone,
    names::{choice_title, rule},
    table,
};
use crate::{
    chat::Audience,
    command::{Action, Undecided},
    ids::MemberId,
    referee::{Assignment, Side, Task},
    rules::GameChoice,
    standing::{Mark, Marks},
    words::{Text, say},
};

const TASKS_LISTED: usize = 4;
/// In each group. A longer message is attached in full.
const PUPILS_LISTED: usize = 100;

/// Its name, or else that of its game or its course.
pub(super) fn title(assignment: &Assignment, reader: &Reader) -> Text {
    match (&assignment.name, &assignment.task) {
        (Some(name), _) => Text::Title(name.clone()),
        (None, Task::Win { game, .. }) => choice_title(game, reader.presets),
        (None, Task::Course(course)) => say!(assignment_course_title, title = &course.title),
    }
}

pub(super) fn assigned(assignment: &Assignment, reader: &Reader) -> Reply {
    let (goal, about) = match &assignment.task {
        Task::Course(course) => (
            say!(assignment_course, title = &course.title, lessons = course.lessons.len()),
            Text::Nothing,
        ),
        Task::Win { game, level, side } => {
            let side = match side {
                None => say!(assignment_winning_side),
                Some(Side::First) => say!(assignment_first),
                Some(Side::Second) => say!(assignment_second),
            };
            let about = match game {
                GameChoice::Fixed(record) => {
                    Text::lines([table::aside(record, 0, reader), rule(record).small()])
                }
                GameChoice::Random(fresh) => fresh.about()[1].clone().small(),
            };
            let goal = say!(
                assignment_goal,
                title = choice_title(game, reader.presets),
                level = level.word()
            );
            (Text::spaced([goal, side]), about)
        }
    };
    let heading = assignment.name.clone().map_or(say!(assignment_heading), Text::Title);
    let due = assignment
        .due
        .map(|due| reader.adorned("📅", say!(assignment_due, when = Text::Moment(due))));
    let progress = Control::new(Tone::Quiet, say!(button_progress), Action::Progress);
    Reply::of([
        reader.adorned("📝", heading).heading(),
        goal,
        about,
        due.into(),
        say!(assignment_private).small(),
    ])
    .with_buttons([
        try_it(assignment, say!(button_try_assignment)),
        progress.on(assignment.stamp()),
    ])
}

pub(super) fn due_undecided(why: &Undecided) -> Text {
    match why {
        Undecided::NeedsZone => say!(refusal_due_needs_zone),
        Undecided::NoSuchDay => say!(refusal_due_no_such_day),
        Undecided::Several(readings) => {
            let mut lines = vec![say!(refusal_due_unclear)];
            for (moment, clock) in readings {
                let typed = Text::of(Undecided::written_out(*clock)).code();
                lines.push(Text::joined(" · ", [typed, Text::Moment(*moment)]).bullet());
            }
            Text::lines(lines)
        }
    }
}

fn try_it(assignment: &Assignment, label: Text) -> Control {
    Control::new(Tone::Main, label, Action::TryAssignment).on(assignment.stamp())
}

pub(super) fn own_progress(Marks { assignment, members }: &Marks, reader: &Reader) -> Reply {
    let state = match members.values().next() {
        None => say!(progress_untried),
        Some(mark) if mark.done.is_none() => {
            reader.adorned("⏳", say!(progress_own_open, details = details(*mark, assignment)))
        }
        Some(mark) => {
            let unaided = mark.is_unaided(assignment);
            let details = details(*mark, assignment);
            reader.adorned("✅", say!(progress_own_done, unaided, details))
        }
    };
    Reply::of([reader.adorned("📝", title(assignment, reader).bold()), state])
        .with_buttons([try_it(assignment, say!(button_try_assignment))])
}

pub(super) fn progress(marks: &Marks, reader: &Reader) -> Reply {
    let assignment = &marks.assignment;
    let (unaided, aided): (Vec<_>, Vec<_>) =
        marks.done().partition(|(_, mark)| mark.is_unaided(assignment));
    let group = |emoji, heading: Text, pupils: Vec<(MemberId, Mark)>| {
        let count = pupils.len();
        let pupils = pupils.into_iter().sorted_by_key(|(_, mark)| Reverse(mark.tries_needed()));
        let listed = pupils.map(|(member, mark)| {
            say!(progress_pupil, name = reader.listed(member), details = details(mark, assignment))
        });
        let heading = reader.adorned(emoji, Text::joined(" · ", [heading, count.into()]).bold());
        if count > 0 {
            Some(Text::lines([heading, Text::first_few(listed, PUPILS_LISTED)]))
        } else {
            None
        }
    };
    Reply::of([
        Some(reader.adorned("📝", title(assignment, reader)).heading()),
        marks.members.is_empty().then(|| say!(progress_nobody)),
        group("⏳", say!(progress_open), marks.stuck().collect()),
        group("💡", say!(progress_aided), aided),
        group("✅", say!(progress_unaided), unaided),
    ])
}

/// `3 tries, late`, or in a course `2 of 5 lessons, 4 tries`.
fn details(mark: Mark, assignment: &Assignment) -> Text {
    let is_midway = matches!(assignment.task, Task::Course(_)) && mark.done.is_none();
    Text::joined(
        ", ",
        [
            is_midway.then(|| {
                say!(progress_lessons, passed = mark.passed.count(), lessons = assignment.parts())
            }),
            Some(say!(progress_tries, count = mark.tries_needed())),
            mark.is_late(assignment).then(|| say!(progress_late)),
        ],
    )
}

/// Puts a member's open tasks before their courses, with a button for each.
pub(super) fn before_courses(tasks: &[Marks], courses: Reply, reader: &Reader) -> Reply {
    if tasks.is_empty() {
        return courses;
    }
    // What somebody has left undone is not for the class to read.
    if reader.audience == Audience::Channel {
        return courses.with_buttons([Control::new(
            Tone::Quiet,
            say!(tasks_heading),
            Action::Learn(None),
        )]);
    }
    let listed = || (1_usize..).zip(tasks.iter().take(TASKS_LISTED).map(|marks| &marks.assignment));
    let line = |(number, task): (usize, &Assignment)| {
        let due = task.due.map(|due| {
            if due < reader.now {
                say!(task_overdue)
            } else {
                say!(task_due, when = Text::Countdown(due))
            }
        });
        Text::joined(
            ". ",
            [number.into(), Text::joined(" · ", [title(task, reader).bold(), due.into()])],
        )
    };
    let more = (tasks.len() > TASKS_LISTED)
        .then(|| say!(games_and_more, count = tasks.len() - TASKS_LISTED));
    let own = Reply::of([
        reader.adorned("📝", say!(tasks_heading)).heading(),
        Text::lines(listed().map(line)),
        more.into(),
    ])
    .with_buttons(listed().map(|(number, task)| try_it(task, say!(button_task, number))));
    Reply {
        text: Text::lines([own.text, courses.text]),
        rows: [own.rows, courses.rows].concat(),
        ..courses
    }
}
