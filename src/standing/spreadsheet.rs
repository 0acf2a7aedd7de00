//! A report as a CSV file, in which whatever a member has chosen stays text.

use std::{
    collections::HashMap,
    time::{Duration, UNIX_EPOCH},
};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use itertools::Itertools;

use super::Report;
use crate::ids::MemberId;

/// Without this mark, Excel reads accents in the machine's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADERS: [&str; 13] = [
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
];

impl Report {
    pub fn to_csv(&self, names: &HashMap<MemberId, String>) -> String {
        let rows = self.members.iter().map(|(member, progress)| {
            let tally = progress.tally;
            let accuracy = progress.tally.accuracy;
            let last_played =
                UNIX_EPOCH + Duration::from_secs(progress.last_played.seconds().unsigned_abs());
            [
                // As a number it would lose its last digits. Pasted into Discord, this shows who it is.
                format!("<@{}>", member.0),
                names.get(member).map(|name| as_text(name)).unwrap_or_default(),
                tally.played.to_string(),
                tally.won.to_string(),
                tally.unaided.to_string(),
                progress.beat_perfect.iter().join(" | "),
                accuracy.chances.to_string(),
                (accuracy.chances - accuracy.kept).to_string(),
                progress.lessons.len().to_string(),
                progress.puzzles.to_string(),
                humantime::format_rfc3339_seconds(last_played).to_string(),
                progress.tries.to_string(),
                progress.assignments_done.to_string(),
            ]
        });
        let mut format = WriterBuilder::new();
        format.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
        let mut file = format.from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in [HEADERS.map(str::to_owned)].into_iter().chain(rows) {
            file.write_record(row).expect("the rows are of one length, and go to memory");
        }
        String::from_utf8_lossy(&file.into_inner().unwrap_or_default()).into_owned()
    }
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
    use crate::standing::ReportScope;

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
        let report = Report {
            scope: ReportScope { channel: None, days: 1, game: None },
            tasks: Vec::new(),
            feats: Default::default(),
            games: 0,
            members: members.clone().map(|member| (member, Default::default())).collect(),
            stumbles: Vec::new(),
        };
        let file = report.to_csv(&members.zip(names.map(|(name, _)| name.to_owned())).collect());
        assert!(file.starts_with("\u{feff}\"member\",\"name\",\"games\",\"wins\""));
        let rows: Vec<_> =
            csv::Reader::from_reader(file.as_bytes()).records().try_collect().unwrap();
        assert_eq!(rows.iter().map(|row| &row[1]).collect_vec(), names.map(|(_, cell)| cell));
        assert_eq!(&rows[0][0], "<@9000000000000000001>");
    }
}
