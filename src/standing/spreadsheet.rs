//! A report as a CSV file, in which whatever a member has chosen stays text.

use std::time::{Duration, UNIX_EPOCH};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use itertools::Itertools;

use super::{ClassReport, Names, Report};
use crate::{ids::MemberId, words::Language};

/// Without this mark, Excel reads accents in the machine's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADERS: [&str; 14] = [
    "member",
    "name",
    "games",
    "wins",
    "unaided_wins",
    "beat_perfect_unaided",
    "winning_positions",
    "wins_thrown_away",
    "lessons_passed",
    "puzzles_solved",
    "last_played",
    "tries",
    "assignments_done",
    "class",
];

impl Report {
    /// A row for each pupil of each class.
    pub fn to_csv(&self, names: &Names, language: Language) -> String {
        let mut rows = Vec::new();
        for class in self.classes_by_name(names, language) {
            for pupil in names.in_register_order(class.pupils.keys().copied(), language) {
                rows.push(row(pupil, class, names));
            }
        }
        let mut format = WriterBuilder::new();
        format.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
        let mut file = format.from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in [HEADERS.map(str::to_owned)].into_iter().chain(rows) {
            file.write_record(row).expect("the rows are of one length, and go to memory");
        }
        String::from_utf8_lossy(&file.into_inner().unwrap_or_default()).into_owned()
    }
}

fn row(pupil: MemberId, class: &ClassReport, names: &Names) -> [String; HEADERS.len()] {
    let progress = &class.pupils[&pupil];
    let tally = progress.tally;
    let last_played = progress.last_played.map(|moment| {
        let since_1970 = Duration::from_secs(moment.seconds().unsigned_abs());
        humantime::format_rfc3339_seconds(UNIX_EPOCH + since_1970).to_string()
    });
    [
        // As a number it would lose its last digits. Pasted into Discord, this shows who it is.
        format!("<@{}>", pupil.0),
        names.members.get(&pupil).map(|name| as_text(name)).unwrap_or_default(),
        tally.played.to_string(),
        tally.won.to_string(),
        tally.unaided.to_string(),
        progress.beat_perfect.iter().join(" | "),
        tally.accuracy.chances.to_string(),
        (tally.accuracy.chances - tally.accuracy.kept).to_string(),
        progress.lessons.len().to_string(),
        progress.puzzles.to_string(),
        last_played.unwrap_or_default(),
        progress.tries.to_string(),
        progress.assignments_done.to_string(),
        as_text(&names.of_class(class.channel)),
    ]
}

/// An apostrophe keeps a cell from being read as a formula, a number or a date. Where commas are
/// decimal marks, a semicolon starts a cell too.
fn as_text(name: &str) -> String {
    let guard = |cell: &str| {
        if cell.starts_with(char::is_alphabetic) || cell.is_empty() {
            cell.to_owned()
        } else {
            format!("'{cell}")
        }
    };
    name.replace(char::is_control, " ").split(';').map(guard).join(";")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ids::ChannelId, settings::Zone, standing::ReportScope, time::Timestamp};

    #[test]
    fn every_name_comes_back_whole_and_none_starts_a_formula() {
        let names = [
            ("Zoë, \"Z\"", "Zoë, \"Z\""),
            ("=1+1", "'=1+1"),
            ("+49", "'+49"),
            ("-x", "'-x"),
            ("@home", "'@home"),
            ("\t=1", "' =1"),
            ("007", "'007"),
            ("a;=1\r\n", "a;'=1  "),
        ];
        let members = (9_000_000_000_000_000_001..).map(MemberId).take(names.len());
        let class = ClassReport {
            channel: ChannelId(1),
            zone: Zone::UTC,
            pupils: members.clone().map(|member| (member, Default::default())).collect(),
            tasks: Vec::new(),
            earlier_tasks: 0,
            games: 0,
            stumbles: Vec::new(),
        };
        let scope = ReportScope { class: None, days: 1, until: Timestamp(0), game: None };
        let report =
            Report { scope, days_games_are_kept: 1, zone: Zone::UTC, classes: vec![class] };
        let known = Names {
            members: members.zip(names.map(|(name, _)| name.to_owned())).collect(),
            channels: [(ChannelId(1), "=7b".to_owned())].into(),
        };
        let file = report.to_csv(&known, Language::ENGLISH);
        assert!(file.starts_with("\u{feff}\"member\",\"name\",\"games\",\"wins\""));
        let mut rows: Vec<csv::StringRecord> =
            csv::Reader::from_reader(file.as_bytes()).records().try_collect().unwrap();
        rows.sort_by_key(|row| row[0].to_owned());
        assert_eq!(rows.iter().map(|row| &row[1]).collect_vec(), names.map(|(_, cell)| cell));
        assert_eq!((&rows[0][0], &rows[0][13]), ("<@9000000000000000001>", "'=7b"));
    }
}
