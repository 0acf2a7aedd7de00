//! A report as a workbook, whose cells keep their types in any language's spreadsheet.

use std::collections::HashMap;

use itertools::Itertools;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{Report, TaskReport};
use crate::{
    ids::MemberId,
    referee::Assignment,
    time::Timestamp,
    words::{Renderer, Text, say},
};

/// Both sheets begin with each pupil's name and id.
const FIRST_FIGURE: u16 = 2;
const COLUMNS_OF_A_TASK: u16 = 4;

struct Sheets<'a> {
    report: &'a Report,
    /// In the order of their names.
    pupils: Vec<(&'a str, MemberId)>,
    words: Renderer<'a>,
    heading: Format,
    date: Format,
}

impl Report {
    /// A sheet of pupils, and a grid of pupils by tasks.
    pub fn to_workbook(
        &self,
        names: &HashMap<MemberId, String>,
        words: Renderer,
        title: impl Fn(&Assignment) -> Text,
    ) -> Result<Vec<u8>, XlsxError> {
        let pupils = self
            .members
            .keys()
            .map(|member| (names.get(member).map_or("", String::as_str), *member));
        let sheets = Sheets {
            report: self,
            pupils: pupils
                .sorted_by_cached_key(|(name, _)| (name.is_empty(), name.to_lowercase()))
                .collect(),
            words,
            heading: Format::new().set_bold(),
            date: Format::new().set_num_format("yyyy-mm-dd hh:mm"),
        };
        let mut book = Workbook::new();
        sheets.pupils(book.add_worksheet())?;
        sheets.tasks(book.add_worksheet(), title)?;
        book.save_to_buffer()
    }
}

impl Sheets<'_> {
    fn pupils(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let headings = [
            say!(sheet_tasks_done),
            say!(sheet_tries),
            say!(sheet_games),
            say!(sheet_wins),
            say!(sheet_unaided_wins),
            say!(sheet_winning_positions),
            say!(sheet_wins_thrown_away),
            say!(sheet_lessons),
            say!(sheet_puzzles),
            say!(sheet_last_played),
        ];
        self.frame(sheet, say!(sheet_pupils), 0, headings)?;
        for (row, (_, member)) in (1..).zip(&self.pupils) {
            let progress = &self.report.members[member];
            let tally = progress.tally;
            let accuracy = progress.tally.accuracy;
            let figures = [
                progress.assignments_done,
                progress.tries,
                tally.played,
                tally.won,
                tally.unaided,
                accuracy.chances,
                accuracy.chances - accuracy.kept,
                progress.lessons.len() as u32,
                progress.puzzles,
            ];
            sheet.write_row(row, FIRST_FIGURE, figures)?;
            self.date(sheet, row, FIRST_FIGURE + figures.len() as u16, progress.last_played)?;
        }
        sheet.autofit();
        Ok(())
    }

    fn tasks(
        &self,
        sheet: &mut Worksheet,
        title: impl Fn(&Assignment) -> Text,
    ) -> Result<(), XlsxError> {
        let headings =
            |_| [say!(sheet_done), say!(sheet_tries), say!(sheet_unaided), say!(sheet_late)];
        self.frame(sheet, say!(sheet_tasks), 1, self.report.tasks.iter().flat_map(headings))?;
        sheet.autofit();
        let columns = (FIRST_FIGURE..).step_by(COLUMNS_OF_A_TASK.into());
        for (TaskReport { marks, .. }, first) in self.report.tasks.iter().zip(columns) {
            let name = self.words.render(&title(&marks.assignment));
            sheet.merge_range(0, first, 0, first + COLUMNS_OF_A_TASK - 1, &name, &self.heading)?;
            sheet.set_column_width(first, 17)?;
            for (row, (_, member)) in (2..).zip(&self.pupils) {
                let Some(mark) = marks.members.get(member) else { continue };
                sheet.write(row, first + 1, mark.tries_needed())?;
                if let Some(done) = mark.done {
                    self.date(sheet, row, first, done.at)?;
                    let how = [mark.is_unaided(&marks.assignment), mark.is_late(&marks.assignment)];
                    sheet.write_row(row, first + 2, how)?;
                }
            }
        }
        Ok(())
    }

    /// Names a sheet, and writes its headings in a row and its pupils below that.
    fn frame(
        &self,
        sheet: &mut Worksheet,
        name: Text,
        top: u32,
        headings: impl IntoIterator<Item = Text>,
    ) -> Result<(), XlsxError> {
        let headings = [say!(sheet_name), say!(sheet_id)].into_iter().chain(headings);
        sheet.set_name(self.words.render(&name))?.set_freeze_panes(top + 1, 1)?;
        sheet.write_row_with_format(
            top,
            0,
            headings.map(|it| self.words.render(&it)),
            &self.heading,
        )?;
        for (row, (name, member)) in (top + 1..).zip(&self.pupils) {
            // As a number, an id would lose its last digits.
            sheet.write_string(row, 0, *name)?.write_string(row, 1, member.0.to_string())?;
        }
        Ok(())
    }

    fn date(
        &self,
        sheet: &mut Worksheet,
        row: u32,
        column: u16,
        at: Timestamp,
    ) -> Result<(), XlsxError> {
        let date = ExcelDateTime::from_timestamp(at.seconds())?;
        sheet.write_datetime_with_format(row, column, date, &self.date).map(drop)
    }
}
