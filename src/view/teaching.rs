//! A teacher's assignments and reports.

use itertools::Itertools;

use super::{
    Attachment, Control, Reader, Reply, Tone,
    names::{choice_title, position_title, rule},
};
use crate::{
    command::Action,
    ids::MemberId,
    referee::{Assignment, Side, Stamp},
    rules::GameChoice,
    standing::{Report, Stumble},
    words::{Text, say},
};

/// These keep a report within one message. Its file has everybody.
const MEMBERS_LISTED: usize = 16;
const GAMES_LISTED: usize = 3;
const WINNERS_LISTED: usize = 15;

pub(super) fn assigned(assignment: &Assignment, reader: &Reader) -> Reply {
    let (title, level) = (choice_title(&assignment.game, reader.presets), assignment.level.word());
    let about = match &assignment.game {
        GameChoice::Fixed(record) => {
            Text::lines([super::table::aside(record, 0, reader), rule(record).small()])
        }
        GameChoice::Random(fresh) => fresh.about()[1].clone(),
    };
    let side = match assignment.side {
        None => say!(assignment_winning_side),
        Some(Side::First) => say!(assignment_first),
        Some(Side::Second) => say!(assignment_second),
    };
    let stamp = Stamp { id: assignment.id, revision: 0 };
    let lines = [
        reader.adorned("📝", say!(assignment_heading, title, level)),
        about,
        Text::spaced([side, say!(assignment_private)]),
    ];
    Reply::of(lines).with_buttons([Control::new(
        Tone::Main,
        say!(button_try_assignment),
        Action::TryAssignment,
    )
    .on(stamp)])
}

pub(super) fn report(report: &Report, reader: &Reader) -> Reply {
    let scope = &report.scope;
    let title = scope.game.as_ref().map(|game| choice_title(game, reader.presets));
    let heading = say!(report_heading, server = scope.channel.is_none(), days = scope.days);
    let heading = Text::joined(" · ", [Some(heading), title]);
    if report.members.is_empty() {
        return Reply::of([heading, say!(report_empty)]);
    }
    let names =
        Text::first_few(report.members.keys().map(|member| reader.listed(*member)), MEMBERS_LISTED);
    let mut lines = vec![
        heading,
        say!(report_players, count = report.members.len(), games = report.games, names),
    ];
    let wins = report.beat_perfect().into_iter().take(GAMES_LISTED).collect_vec();
    let most = WINNERS_LISTED / wins.len().max(1);
    lines.push(if wins.is_empty() {
        say!(report_nobody_beat_perfect)
    } else {
        say!(report_beat_perfect)
    });
    lines.extend(wins.into_iter().map(|(record, members)| winners(record, members, most, reader)));
    lines.extend((!report.stumbles.is_empty()).then(|| say!(report_stumbles)));
    lines.extend(report.stumbles.iter().map(|stumble| stumbled(stumble, reader)));
    let file = Attachment {
        name: "report.csv",
        bytes: report.to_csv(reader.names).into_bytes().into(),
        description: None,
    };
    Reply::of(lines).with_file(file)
}

fn winners(record: &str, members: Vec<MemberId>, most: usize, reader: &Reader) -> Text {
    let title = record.parse().ok().map(|record| position_title(&record, reader.presets));
    let names = Text::first_few(members.iter().map(|member| reader.listed(*member)), most);
    say!(report_winners, title, count = members.len(), names).bullet()
}

fn stumbled(stumble: &Stumble, reader: &Reader) -> Text {
    let (title, table) = (
        position_title(&stumble.record, reader.presets),
        stumble.record.position().table().in_one_line(),
    );
    Text::spaced([
        say!(report_stumble, title, times = stumble.times, members = stumble.members),
        table,
    ])
    .bullet()
}
