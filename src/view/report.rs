//! A teacher's report. It leads with the newest task and who needs help, and its files have everybody.

use std::cmp::Reverse;

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    Attachment, Reader, Reply, assignments,
    class::share_done,
    names::{choice_title, position_title},
};
use crate::{
    ids::MemberId,
    referee::Task,
    standing::{ClassReport, MarkState, Marks, Report, Sheets, Stumble, TaskReport},
    words::{Renderer, Text, say},
};

/// These keep a report, with its files, on one screen.
const CLASSES_LISTED: usize = 3;
const NAMES_LISTED: usize = 3;
const PLAYERS_LISTED: usize = 6;
const STUMBLES_LISTED: usize = 2;

pub(super) fn show(report: &Report, reader: &Reader) -> Reply {
    let scope = &report.scope;
    let tasks = match report.classes.iter().map(|class| class.tasks.len()).sum::<usize>() {
        0 => Text::Nothing,
        count => say!(report_tasks, count),
    };
    let game = scope.game.as_ref().map(|game| choice_title(game, reader.presets));
    let place = say!(report_heading, server = scope.class.is_none());
    let heading =
        Text::joined(" · ", [place, say!(report_days, days = scope.days), game.into(), tasks]);
    let body = match &report.classes[..] {
        [class] if scope.class.is_some() => one_class(class, reader),
        classes => several_classes(classes, reader),
    };
    let reply = Reply::of([heading.clone().small(), body, limits(report).small()]);
    if report.classes.iter().all(|class| class.pupils.is_empty()) {
        return reply;
    }
    with_files(reply, report, Text::lines([heading, limits(report)]), reader)
}

/// What the report lacks of all that its reader may expect.
fn limits(report: &Report) -> Text {
    let mut limits = Vec::new();
    let kept = report.days_games_are_kept;
    if u64::from(report.scope.days) > kept {
        limits.push(say!(report_games_kept_for, days = kept));
    }
    if report.scope.days > Report::DAYS_TASKS_ARE_KEPT {
        limits.push(say!(report_tasks_kept_for));
    }
    let earlier: usize = report.classes.iter().map(|class| class.earlier_tasks).sum();
    if earlier > 0 {
        limits.push(say!(report_earlier_tasks, count = earlier));
    }
    Text::spaced(limits)
}

fn one_class(class: &ClassReport, reader: &Reader) -> Text {
    let mut newest_first = class.tasks.iter().rev();
    let Some(newest) = newest_first.next() else { return without_tasks(class, reader) };
    let earlier = newest_first.next().map(|task| in_one_line(&task.marks, reader).small());
    Text::lines([in_full(newest, reader), earlier.into()])
}

fn without_tasks(class: &ClassReport, reader: &Reader) -> Text {
    let has_played = |pupil: &MemberId| class.pupils[pupil].last_played.is_some();
    let players = reader.in_register_order(class.pupils.keys().copied().filter(has_played));
    if players.is_empty() {
        return say!(report_empty);
    }
    let count = players.len();
    let names = named(players, PLAYERS_LISTED, reader);
    let mut lines =
        vec![say!(report_players, count, pupils = class.pupils.len(), games = class.games, names)];
    if !class.stumbles.is_empty() {
        lines.push(say!(report_stumbles));
    }
    for stumble in class.stumbles.iter().take(STUMBLES_LISTED) {
        let title = position_title(&stumble.record.rewound(0), reader.presets);
        lines.push(Text::joined(" · ", [title, wrong_move(stumble)]).bullet());
    }
    Text::lines(lines)
}

/// Those with the newest tasks come first, and then the busiest.
fn several_classes(classes: &[ClassReport], reader: &Reader) -> Text {
    if classes.is_empty() {
        return say!(report_empty);
    }
    let newest = |class: &ClassReport| class.tasks.last().map(|task| task.marks.assignment.id);
    let in_order = classes.iter().sorted_by_key(|class| Reverse((newest(class), class.games)));
    let mut lines = Vec::new();
    for class in in_order.take(CLASSES_LISTED) {
        let name = match reader.names.channels.get(&class.channel) {
            Some(name) => Text::Name(name.as_str().into()).bold(),
            None => class.channel.into(),
        };
        lines.push(say!(report_class, name, pupils = class.pupils.len(), games = class.games));
        lines.extend(class.tasks.last().map(|task| in_one_line(&task.marks, reader).small()));
    }
    if classes.len() > CLASSES_LISTED {
        lines.push(say!(report_more_in_files, count = classes.len() - CLASSES_LISTED).small());
    }
    Text::lines(lines)
}

fn in_one_line(marks: &Marks, reader: &Reader) -> Text {
    let title = assignments::title(&marks.assignment, reader);
    let stuck = stuck(marks, reader);
    let stuck = match stuck.len() {
        0 => Text::Nothing,
        count => say!(report_stuck, count, names = named(stuck, 1, reader)),
    };
    Text::joined(" · ", [title, share_done(marks), stuck])
}

/// Those who have failed most often come first.
fn stuck(marks: &Marks, reader: &Reader) -> Vec<MemberId> {
    let mut stuck = reader.in_register_order(marks.those(|state| state == MarkState::Stuck));
    stuck.sort_by_key(|pupil| Reverse(marks.pupils[pupil].failed));
    stuck
}

fn in_full(task: &TaskReport, reader: &Reader) -> Text {
    let marks = &task.marks;
    let title = assignments::title(&marks.assignment, reader).bold();
    let mut lines = vec![reader.adorned("📝", Text::joined(" · ", [title, share_done(marks)]))];
    let stuck = stuck(marks, reader);
    if !stuck.is_empty() {
        let count = stuck.len();
        lines.push(
            reader.adorned(
                "🆘",
                say!(report_stuck, count, names = named(stuck, NAMES_LISTED, reader)),
            ),
        );
    }
    let absent = reader.in_register_order(marks.those(|state| state == MarkState::NotStarted));
    if !absent.is_empty() {
        let count = absent.len();
        let names = named(absent, NAMES_LISTED - 1, reader);
        lines.push(reader.adorned("💤", say!(report_not_started, count, names)).small());
    }
    lines.push(what_holds_them_back(task).small());
    Text::lines(lines)
}

fn what_holds_them_back(TaskReport { marks, stumble }: &TaskReport) -> Text {
    let Task::Course(course) = marks.assignment.task else {
        return stumble
            .as_ref()
            .map(|it| say!(report_commonest, wrong_move = wrong_move(it)))
            .into();
    };
    let midway = marks.those(|state| matches!(state, MarkState::Tried | MarkState::Stuck));
    let lessons =
        midway.filter_map(|pupil| marks.pupils[&pupil].passes.all.next(course.lessons.len()));
    let commonest =
        lessons.counts().into_iter().min_by_key(|(step, count)| (Reverse(*count), *step));
    commonest.map(|(step, _)| say!(report_stuck_in_lesson, number = step + 1)).into()
}

fn wrong_move(stumble: &Stumble) -> Text {
    let table = stumble.record.position().table();
    let taken = table.taken_by(stumble.wrong_move);
    say!(report_wrong_move, taken, times = stumble.times, table = table.in_one_line())
}

fn named(members: Vec<MemberId>, room: usize, reader: &Reader) -> Text {
    Text::first_few(members.into_iter().map(|member| reader.listed(member)), room)
}

fn with_files(reply: Reply, report: &Report, coverage: Text, reader: &Reader) -> Reply {
    let sheets = Sheets {
        report,
        names: reader.names,
        words: Renderer::plain(reader.language),
        title: &|task| assignments::title(task, reader),
        coverage,
    };
    let stem = file_stem(report, reader);
    let file = |ending, bytes: Vec<u8>| Attachment {
        name: format!("{stem}.{ending}"),
        bytes: bytes.into(),
        description: None,
    };
    reply
        .with_file(sheets.to_workbook().ok().map(|bytes| file("xlsx", bytes)))
        .with_file(file("csv", report.to_csv(reader.names, reader.language).into_bytes()))
}

/// The class and the day, in signs that any system takes.
fn file_stem(report: &Report, reader: &Reader) -> String {
    let class = match report.scope.class {
        Some(class) => reader.names.of_class(class),
        None => Renderer::plain(reader.language).render(&say!(report_file_of_server)),
    };
    let plain = without_accents(&class);
    let words =
        plain.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let day = report.zone.clock_at(report.scope.until).map(|clock| clock.date().to_string());
    words.map(str::to_owned).chain(day).join("-")
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|sign| !is_combining_mark(*sign)).collect()
}
