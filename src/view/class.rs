//! What only a teacher sees: the class, its tasks, and everybody's progress at one.

use super::{
    Control, Reader, Reply, Tone,
    assignments::{self, title},
};
use crate::{
    command::{Action, Button, ClassChange, Verb},
    ids::MemberId,
    standing::{Class, MarkState, Marks},
    words::{Text, say},
};

/// In each group. A longer message is attached in full.
const PUPILS_LISTED: usize = 100;

pub(super) fn pupils(class: &Class, change: ClassChange, reader: &Reader) -> Reply {
    let named = |members: Vec<MemberId>| {
        Text::first_few(members.into_iter().map(|member| reader.listed(member)), PUPILS_LISTED)
    };
    let pupils = reader.in_register_order(class.pupils());
    let others = reader.in_register_order(class.others());
    Reply::of([
        reader.adorned("🎒", say!(class_heading, count = pupils.len())).heading(),
        change.add.map(|member| say!(class_added, name = reader.listed(member))).into(),
        change.remove.map(|member| say!(class_removed, name = reader.listed(member))).into(),
        named(pupils),
        say!(class_others, names = named(others)).small(),
        say!(class_how).small(),
    ])
}

pub(super) fn tasks(
    page: &[Marks],
    from: usize,
    [newer, older]: [Option<usize>; 2],
    reader: &Reader,
) -> Reply {
    if page.is_empty() {
        return Reply::new(say!(tasks_none, assign = reader.command(Verb::Assign)));
    }
    let mut lines = vec![reader.adorned("📝", say!(tasks_of_class)).heading()];
    let mut options = Vec::new();
    for (number, marks) in (from + 1..).zip(page) {
        let task = &marks.assignment;
        let numbered = |text| Text::joined(". ", [number.into(), text]);
        let due = task.due.map(|due| say!(task_due, when = Text::Countdown(due)));
        lines.push(numbered(Text::joined(
            " · ",
            [title(task, reader).bold(), share_done(marks), due.into()],
        )));
        let opens = Button { stamp: Some(task.stamp()), action: Action::Progress };
        options.push((numbered(title(task, reader)), opens));
    }
    let turn = |from: Option<usize>, label| {
        from.map(|from| Control::new(Tone::Quiet, label, Action::Tasks { from }))
    };
    let pages = [turn(newer, say!(button_newer)), turn(older, say!(button_older))];
    Reply::of(lines)
        .with_menu(None, say!(menu_tasks), options)
        .with_buttons(pages.into_iter().flatten())
}

/// `9 of 27 done`.
pub(super) fn share_done(marks: &Marks) -> Text {
    say!(
        progress_done_by,
        done = marks.those(MarkState::is_done).count(),
        pupils = marks.pupils.len()
    )
}

/// Those who need the teacher come first.
pub(super) fn progress(marks: &Marks, reader: &Reader) -> Reply {
    let assignment = &marks.assignment;
    let group = |emoji, heading: Text, is_in_it: fn(MarkState) -> bool| {
        let pupils = reader.in_register_order(marks.those(is_in_it));
        if pupils.is_empty() {
            return Text::Nothing;
        }
        let heading = Text::joined(" · ", [heading, pupils.len().into()]).bold();
        let listed = pupils.into_iter().map(|pupil| with_details(pupil, marks, reader));
        Text::lines([reader.adorned(emoji, heading), Text::first_few(listed, PUPILS_LISTED)])
    };
    let withdraw = Control::new(Tone::Quiet, say!(button_withdraw), Action::AskToWithdraw);
    Reply::of([
        reader.adorned("📝", title(assignment, reader)).heading(),
        assignments::due(assignment, reader),
        if marks.pupils.is_empty() {
            say!(progress_no_pupils)
        } else {
            share_done(marks).capitalised()
        },
        group("🆘", say!(progress_stuck), |state| state == MarkState::Stuck),
        group("💤", say!(mark_not_started).capitalised(), |state| state == MarkState::NotStarted),
        group("⏳", say!(mark_tried).capitalised(), |state| state == MarkState::Tried),
        group("💡", say!(progress_aided), MarkState::has_had_help),
        group("✅", say!(progress_unaided), |state| state.is_done() && !state.has_had_help()),
    ])
    .with_buttons([withdraw.on(assignment.stamp())])
}

fn with_details(pupil: MemberId, marks: &Marks, reader: &Reader) -> Text {
    let name = reader.listed(pupil);
    let details = assignments::details(marks.pupils[&pupil], &marks.assignment);
    if details.is_empty() {
        name
    } else {
        say!(progress_pupil, name, details = Text::joined(", ", details))
    }
}

pub(super) fn confirm_withdraw(marks: &Marks, reader: &Reader) -> Reply {
    let task = &marks.assignment;
    let started = marks.those(|state| state != MarkState::NotStarted).count();
    let confirm = Control::new(Tone::Danger, say!(button_confirm_withdraw), Action::Withdraw);
    Reply::of([
        say!(confirm_withdraw, title = title(task, reader), count = started),
        say!(confirm_withdraw_or_change).small(),
    ])
    .with_buttons([confirm.on(task.stamp())])
}
