//! A task as its pupils see it: its post, their own progress, and their list of what is still to do.

use super::{
    Control, Reader, Reply, Tone,
    names::{choice_title, rule},
    table,
};
use crate::{
    chat::{Audience, TaskNews},
    command::{Action, Undecided},
    referee::{Assignment, Side, Task},
    rules::GameChoice,
    solver::Level,
    standing::{Done, Mark, MarkState},
    words::{Text, say},
};

const TASKS_LISTED: usize = 4;

/// Its name, or else that of its game or its course.
pub(super) fn title(assignment: &Assignment, reader: &Reader) -> Text {
    match (&assignment.name, &assignment.task) {
        (Some(name), _) => Text::Title(name.clone()),
        (None, Task::Win { game, .. }) => choice_title(game, reader.presets),
        (None, Task::Course(course)) => say!(assignment_course_title, title = &course.title),
    }
}

pub(super) fn post(assignment: &Assignment, news: TaskNews, reader: &Reader) -> Reply {
    if assignment.is_withdrawn {
        let button = try_it(assignment, say!(button_withdrawn)).enabled_if(false);
        return withdrawn(assignment, reader)
            .with_buttons([Control { tone: Tone::Quiet, ..button }]);
    }
    let goal = match &assignment.task {
        Task::Course(course) => {
            say!(assignment_course, title = &course.title, lessons = course.lessons.len())
        }
        Task::Win { game, level, side } => goal(game, *level, *side, reader),
    };
    let heading = assignment.name.clone().map_or(say!(assignment_heading), Text::Title);
    let progress = Control::new(Tone::Quiet, say!(button_progress), Action::Progress);
    Reply::of([
        reader.adorned("📝", heading).heading(),
        if news == TaskNews::Changed {
            reader.adorned("✏️", say!(assignment_changed))
        } else {
            Text::Nothing
        },
        goal,
        due(assignment, reader),
        say!(assignment_private).small(),
    ])
    .with_buttons([
        try_it(assignment, say!(button_try_assignment)),
        progress.on(assignment.stamp()),
    ])
}

fn goal(game: &GameChoice, level: Level, side: Option<Side>, reader: &Reader) -> Text {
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
    let goal =
        say!(assignment_goal, title = choice_title(game, reader.presets), level = level.word());
    Text::lines([Text::spaced([goal, side]), about])
}

pub(super) fn due(assignment: &Assignment, reader: &Reader) -> Text {
    match assignment.due {
        Some(due) => reader.adorned("📅", say!(assignment_due, when = Text::Moment(due))),
        None => Text::Nothing,
    }
}

pub(super) fn preview() -> Reply {
    Reply::new(say!(assignment_preview).small())
}

pub(super) fn withdrawn(assignment: &Assignment, reader: &Reader) -> Reply {
    Reply::new(say!(assignment_withdrawn, title = title(assignment, reader)))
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

pub(super) fn try_it(assignment: &Assignment, label: Text) -> Control {
    Control::new(Tone::Main, label, Action::TryAssignment).on(assignment.stamp())
}

pub(super) fn own_progress(assignment: &Assignment, mark: Mark, reader: &Reader) -> Reply {
    let state = match mark.state(assignment) {
        MarkState::NotStarted => say!(progress_untried),
        MarkState::Tried | MarkState::Stuck => reader.adorned("⏳", say!(progress_own_open)),
        MarkState::Done { has_had_help: true, .. } => reader.adorned("💡", say!(progress_aided)),
        MarkState::Done { has_had_help: false, .. } => reader.adorned("✅", say!(progress_unaided)),
    };
    Reply::of([
        reader.adorned("📝", title(assignment, reader).bold()),
        due(assignment, reader),
        Text::joined(" · ", [state, Text::joined(", ", details(mark, assignment))]),
    ])
    .with_buttons([try_it(assignment, say!(button_try_assignment))])
}

/// Such as `3 tries`, `try 2, late` or `2 of 5 lessons`.
pub(super) fn details(mark: Mark, assignment: &Assignment) -> Vec<Text> {
    let state = mark.state(assignment);
    let mut details = Vec::new();
    match (&assignment.task, mark.done) {
        _ if state == MarkState::NotStarted => {}
        (Task::Course(_), Some(_)) => {}
        (Task::Course(course), None) => {
            let passed = mark.passes.all.count();
            details.push(say!(progress_lessons, passed, lessons = course.lessons.len()));
        }
        (Task::Win { .. }, Some(Done { tries: ..=1, .. })) => {}
        (Task::Win { .. }, Some(done)) => details.push(say!(progress_at_try, number = done.tries)),
        (Task::Win { .. }, None) => details.push(say!(progress_tries, count = mark.tries)),
    }
    if state.is_late() {
        details.push(say!(mark_late));
    }
    details
}

/// When it is due, in few words.
pub(super) fn countdown(task: &Assignment, reader: &Reader) -> Text {
    match task.due {
        Some(due) if due < reader.now => say!(task_overdue),
        Some(due) => say!(task_due, when = Text::Countdown(due)),
        None => Text::Nothing,
    }
}

/// Puts a member's open tasks before their courses, with a button for each.
pub(super) fn before_courses(tasks: &[Assignment], courses: Reply, reader: &Reader) -> Reply {
    if tasks.is_empty() {
        return courses;
    }
    // What somebody has left undone is not for the class to read.
    if reader.audience == Audience::Channel {
        let button = Control::new(Tone::Quiet, say!(tasks_heading), Action::Learn(None));
        return courses.with_buttons([button]);
    }
    let own = to_do(tasks, reader);
    Reply {
        text: Text::lines([own.text, courses.text]),
        rows: [own.rows, courses.rows].concat(),
        ..courses
    }
}

/// A member's open tasks, each with a button.
pub(super) fn to_do(tasks: &[Assignment], reader: &Reader) -> Reply {
    if tasks.is_empty() {
        return Reply::default();
    }
    let mut lines = vec![reader.adorned("📝", say!(tasks_heading)).heading()];
    let mut buttons = Vec::new();
    for (number, task) in (1_usize..).zip(tasks.iter().take(TASKS_LISTED)) {
        let line = Text::joined(" · ", [title(task, reader).bold(), countdown(task, reader)]);
        lines.push(Text::joined(". ", [number.into(), line]));
        buttons.push(try_it(task, say!(button_task, number)));
    }
    if tasks.len() > TASKS_LISTED {
        lines.push(say!(games_and_more, count = tasks.len() - TASKS_LISTED));
    }
    Reply::of(lines).with_buttons(buttons)
}
