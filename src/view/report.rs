//! A teacher's report. It leads with the tasks, and its files have everybody.

use std::{cmp::Reverse, collections::BTreeSet};

use itertools::Itertools;

use super::{
    Attachment, Reader, Reply, assignments,
    names::{choice_title, position_title},
};
use crate::{
    ids::MemberId,
    referee::Task,
    standing::{Report, Stumble, TaskReport},
    words::{Renderer, Text, say},
};

/// These keep a report within one message.
const TASKS_LISTED: usize = 6;
const GAMES_LISTED: usize = 3;
const NAMES_LISTED: usize = 36;
const PLAYERS_LISTED: usize = 8;

pub(super) fn show(report: &Report, reader: &Reader) -> Reply {
    let scope = &report.scope;
    let title = scope.game.as_ref().map(|game| choice_title(game, reader.presets));
    let heading = say!(report_heading, server = scope.channel.is_none(), days = scope.days);
    let heading = Text::joined(" · ", [Some(heading), title]);
    if report.members.is_empty() {
        return Reply::of([heading, say!(report_empty)]);
    }
    let (earlier, tasks) = report.tasks.split_at(report.tasks.len().saturating_sub(TASKS_LISTED));
    let room = NAMES_LISTED / (2 * tasks.len() + report.feats.len().min(GAMES_LISTED)).max(1);
    let names = named(report.members.keys().copied(), PLAYERS_LISTED, reader);
    let stumbles = report.stumbles.iter().map(|stumble| stumbled(stumble, reader));
    let lines = [
        heading,
        Text::lines(tasks.iter().map(|it| task(it, report.members.len(), room, reader))),
        if !earlier.is_empty() {
            say!(report_earlier_tasks, count = earlier.len()).small()
        } else {
            Text::Nothing
        },
        say!(report_players, count = report.members.len(), games = report.games, names),
        feats(report, room, reader),
        if !report.stumbles.is_empty() { say!(report_stumbles) } else { Text::Nothing },
        Text::lines(stumbles),
    ];
    let words = Renderer::plain(reader.language);
    let workbook = report.to_workbook(reader.names, words, |task| assignments::title(task, reader));
    let file = |name, bytes: Vec<u8>| Attachment { name, bytes: bytes.into(), description: None };
    Reply::of(lines)
        .with_file(workbook.ok().map(|bytes| file("report.xlsx", bytes)))
        .with_file(file("report.csv", report.to_csv(reader.names).into_bytes()))
}

fn named(members: impl Iterator<Item = MemberId>, room: usize, reader: &Reader) -> Text {
    Text::first_few(members.map(|member| reader.listed(member)), room)
}

/// Those who have tried most often without success come first.
fn task(
    TaskReport { marks, stumble }: &TaskReport,
    pupils: usize,
    room: usize,
    reader: &Reader,
) -> Text {
    let assignment = &marks.assignment;
    let done = marks.done().count();
    let unaided = marks.done().filter(|(_, mark)| mark.is_unaided(assignment)).count();
    let stuck = marks.stuck().sorted_by_key(|(_, mark)| Reverse(mark.tries)).collect_vec();
    let lessons =
        stuck.iter().filter_map(|(_, mark)| mark.passed.next(assignment.parts())).counts();
    let place = match assignment.task {
        Task::Course(_) => {
            (lessons.into_iter().min_by_key(|(step, count)| (Reverse(*count), *step)))
                .map(|(step, _)| say!(report_stuck_in_lesson, number = step + 1))
        }
        Task::Win { .. } => stumble
            .as_ref()
            .map(|it| say!(report_stuck_at, table = it.record.position().table().in_one_line())),
    };
    let names = named(marks.done().map(|(member, _)| member), room, reader);
    let who_is_stuck = (!stuck.is_empty()).then(|| {
        let names = named(stuck.iter().map(|(member, _)| *member), room, reader);
        Text::lines([
            Some(reader.adorned("⏳", say!(report_stuck, count = stuck.len(), names))),
            place.map(Text::small),
        ])
    });
    Text::lines([
        Some(reader.adorned(
            "📝",
            say!(report_task, title = assignments::title(assignment, reader), done, pupils),
        )),
        (done > 0).then(|| reader.adorned("✅", say!(report_done, unaided, names))),
        who_is_stuck,
    ])
}

fn feats(report: &Report, room: usize, reader: &Reader) -> Text {
    let line = |(record, members): (&String, &BTreeSet<MemberId>)| {
        let title = record.parse().ok().map(|record| position_title(&record, reader.presets));
        say!(
            report_winners,
            title,
            count = members.len(),
            names = named(members.iter().copied(), room, reader)
        )
        .bullet()
    };
    let commonest = report.feats.iter().sorted_by_key(|(_, members)| Reverse(members.len()));
    let more = report.feats.len().saturating_sub(GAMES_LISTED);
    Text::lines([
        if !report.feats.is_empty() { say!(report_beat_perfect) } else { Text::Nothing },
        Text::lines(commonest.take(GAMES_LISTED).map(line)),
        if more > 0 { say!(games_and_more, count = more) } else { Text::Nothing },
    ])
}

fn stumbled(stumble: &Stumble, reader: &Reader) -> Text {
    let title = position_title(&stumble.record, reader.presets);
    let table = stumble.record.position().table().in_one_line();
    Text::spaced([
        say!(report_stumble, title, times = stumble.times, members = stumble.members),
        table,
    ])
    .bullet()
}
