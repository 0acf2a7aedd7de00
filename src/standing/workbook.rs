//! A report as a workbook, whose cells keep their types in any language's spreadsheet.

use std::collections::HashSet;

use rust_xlsxwriter::{
    Color, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::{ClassReport, MarkState, Names, Report};
use crate::{
    ids::MemberId,
    referee::Assignment,
    settings::Zone,
    time::Timestamp,
    words::{Renderer, Text, say},
};

/// Wide enough for a date and a time, which would otherwise show as `###`.
const WIDTH_OF_A_DATE: u8 = 18;
const WIDTH_OF_A_NAME: u8 = 28;
const WIDTH_OF_A_FIGURE: u8 = 12;
const WIDTH_OF_AN_ID: u8 = 22;
/// In points. Not every program makes room for a heading that wraps.
const HEIGHT_OF_HEADINGS: u8 = 60;
const COLUMNS_ON_A_PAGE: u16 = 16;
/// Excel allows 31 characters, and a repeated name gets a number.
const LONGEST_SHEET_NAME: usize = 26;

/// What a markbook counts, for each pupil and for each task.
type Total = (Text, fn(MarkState) -> bool);

pub(crate) struct Sheets<'a> {
    pub report: &'a Report,
    pub names: &'a Names,
    pub words: Renderer<'a>,
    pub title: &'a dyn Fn(&Assignment) -> Text,
    /// Says what the report covers.
    pub coverage: Text,
}

impl Sheets<'_> {
    /// A markbook for each class that has tasks, and then one sheet of every pupil's games.
    pub fn to_workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        let figures = self.words.render(&say!(sheet_figures));
        let mut taken = HashSet::from([figures.to_lowercase(), "history".to_owned()]);
        for class in self.report.classes_by_name(self.names, self.words.language) {
            let name = match self.report.scope.class {
                Some(_) => self.words.render(&say!(sheet_markbook)),
                None if class.tasks.is_empty() => continue,
                None => sheet_name(&self.names.of_class(class.channel), &mut taken),
            };
            self.markbook(book.add_worksheet().set_name(name)?, class)?;
        }
        self.figures(book.add_worksheet().set_name(figures)?)?;
        book.save_to_buffer()
    }

    fn markbook(&self, sheet: &mut Worksheet, class: &ClassReport) -> Result<(), XlsxError> {
        const FIRST_PUPIL: u32 = 2;
        let pupils = self.register(class);
        let below_pupils = FIRST_PUPIL + pupils.len() as u32;
        let totals = totals();
        let first_total = 1 + class.tasks.len() as u16;
        let ids = first_total + totals.len() as u16;
        sheet.set_freeze_panes(FIRST_PUPIL, 1)?.set_landscape().set_repeat_columns(0, 0)?;
        sheet.set_print_fit_to_pages(ids.div_ceil(COLUMNS_ON_A_PAGE), 0);
        self.heading(sheet, 0, &say!(sheet_name), WIDTH_OF_A_NAME)?;
        self.heading(sheet, ids, &say!(sheet_id), WIDTH_OF_AN_ID)?;
        sheet.write_string(
            1,
            0,
            self.words.render(&say!(sheet_due, zone = Text::of(&class.zone))),
        )?;
        for (column, task) in (1..).zip(&class.tasks) {
            let marks = &task.marks;
            self.heading(sheet, column, &(self.title)(&marks.assignment), WIDTH_OF_A_DATE)?;
            write_time(sheet, (1, column), marks.assignment.due, &class.zone)?;
            for (row, pupil) in (FIRST_PUPIL..).zip(&pupils) {
                let (word, colour) = cell(marks.state_of(*pupil));
                let format = centred().set_background_color(colour).set_border(FormatBorder::Hair);
                sheet.write_string_with_format(row, column, self.words.render(&word), &format)?;
            }
            for (row, (_, is_counted)) in (below_pupils..).zip(&totals) {
                let count = marks.those(is_counted).count() as u32;
                sheet.write_with_format(row, column, count, &centred().set_bold())?;
            }
        }
        for (place, (name, is_counted)) in (0..).zip(&totals) {
            let bold = Format::new().set_bold();
            sheet.write_string_with_format(
                below_pupils + u32::from(place),
                0,
                self.words.render(name),
                &bold,
            )?;
            self.heading(sheet, first_total + place, name, WIDTH_OF_A_FIGURE)?;
            for (row, pupil) in (FIRST_PUPIL..).zip(&pupils) {
                let states = class.tasks.iter().map(|task| task.marks.state_of(*pupil));
                let count = states.filter(|state| is_counted(*state)).count() as u32;
                sheet.write_with_format(row, first_total + place, count, &centred().set_bold())?;
            }
        }
        for (row, pupil) in (FIRST_PUPIL..).zip(&pupils) {
            self.write_pupil(sheet, row, ids, *pupil)?;
        }
        let notes = [say!(sheet_key), self.coverage.clone()];
        self.write_notes(sheet, below_pupils + totals.len() as u32, Text::lines(notes))
    }

    fn figures(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        const FIRST_FIGURE: u16 = 2;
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
        ];
        let last_played = FIRST_FIGURE + headings.len() as u16;
        sheet.set_freeze_panes(1, 1)?.set_landscape().set_print_fit_to_pages(1, 0);
        self.heading(sheet, 0, &say!(sheet_name), WIDTH_OF_A_NAME)?;
        self.heading(sheet, 1, &say!(sheet_class), WIDTH_OF_A_DATE)?;
        for (column, heading) in (FIRST_FIGURE..).zip(&headings) {
            self.heading(sheet, column, heading, WIDTH_OF_A_FIGURE)?;
        }
        self.heading(sheet, last_played, &say!(sheet_last_played), WIDTH_OF_A_DATE)?;
        self.heading(sheet, last_played + 1, &say!(sheet_zone), WIDTH_OF_AN_ID)?;
        self.heading(sheet, last_played + 2, &say!(sheet_id), WIDTH_OF_AN_ID)?;
        let mut row = 1;
        for class in self.report.classes_by_name(self.names, self.words.language) {
            for pupil in self.register(class) {
                let progress = &class.pupils[&pupil];
                let tally = progress.tally;
                let figures = [
                    progress.assignments_done,
                    progress.tries,
                    tally.played,
                    tally.won,
                    tally.unaided,
                    tally.accuracy.chances,
                    tally.accuracy.chances - tally.accuracy.kept,
                    progress.lessons.len() as u32,
                    progress.puzzles,
                ];
                self.write_pupil(sheet, row, last_played + 2, pupil)?;
                sheet.write_string(row, 1, self.names.of_class(class.channel))?;
                sheet.write_row_with_format(row, FIRST_FIGURE, figures, &centred())?;
                write_time(sheet, (row, last_played), progress.last_played, &class.zone)?;
                sheet.write_string(row, last_played + 1, class.zone.to_string())?;
                row += 1;
            }
        }
        self.write_notes(sheet, row, self.coverage.clone())
    }

    fn register(&self, class: &ClassReport) -> Vec<MemberId> {
        self.names.in_register_order(class.pupils.keys().copied(), self.words.language)
    }

    fn heading(
        &self,
        sheet: &mut Worksheet,
        column: u16,
        text: &Text,
        width: u8,
    ) -> Result<(), XlsxError> {
        let format = if column == 0 { Format::new() } else { centred() };
        let format = format.set_bold().set_text_wrap().set_border_bottom(FormatBorder::Thin);
        sheet.set_column_width(column, width)?.set_row_height(0, HEIGHT_OF_HEADINGS)?;
        sheet.write_string_with_format(0, column, self.words.render(text), &format)?;
        Ok(())
    }

    /// As a number, an id would lose its last digits. It also stands in for a name that is not known.
    fn write_pupil(
        &self,
        sheet: &mut Worksheet,
        row: u32,
        ids: u16,
        pupil: MemberId,
    ) -> Result<(), XlsxError> {
        let id = pupil.0.to_string();
        sheet.write_string(row, 0, self.names.members.get(&pupil).unwrap_or(&id))?;
        sheet.write_string(row, ids, id)?;
        Ok(())
    }

    fn write_notes(&self, sheet: &mut Worksheet, below: u32, notes: Text) -> Result<(), XlsxError> {
        for (row, line) in (below + 1..).zip(self.words.render(&notes).lines()) {
            sheet.write_string_with_format(row, 0, line, &Format::new().set_italic())?;
        }
        Ok(())
    }
}

/// The first three overlap, as work that is late or had help is still done.
fn totals() -> [Total; 5] {
    [
        (say!(sheet_total_done), MarkState::is_done),
        (say!(sheet_total_with_help), MarkState::has_had_help),
        (say!(sheet_total_late), MarkState::is_late),
        (say!(mark_tried).capitalised(), |state| {
            matches!(state, MarkState::Tried | MarkState::Stuck)
        }),
        (say!(mark_not_started).capitalised(), |state| state == MarkState::NotStarted),
    ]
}

/// The word says it all, and the colour helps the eye.
fn cell(state: MarkState) -> (Text, Color) {
    let (word, colour) = match state {
        MarkState::Done { has_had_help: false, is_late: false } => (say!(mark_done), 0xC6_EF_CE),
        MarkState::Done { has_had_help: true, is_late: false } => {
            (say!(mark_with_help), 0xDD_EB_F7)
        }
        MarkState::Done { has_had_help: false, is_late: true } => (say!(mark_late), 0xFF_EB_9C),
        MarkState::Done { has_had_help: true, is_late: true } => {
            (Text::joined(", ", [say!(mark_late), say!(mark_with_help)]), 0xFF_EB_9C)
        }
        MarkState::Tried | MarkState::Stuck => (say!(mark_tried), 0xFF_C7_CE),
        MarkState::NotStarted => (say!(mark_not_started), 0xED_ED_ED),
    };
    (word, Color::RGB(colour))
}

fn centred() -> Format {
    Format::new().set_align(FormatAlign::Center)
}

fn write_time(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    moment: Option<Timestamp>,
    zone: &Zone,
) -> Result<(), XlsxError> {
    let Some(clock) = moment.and_then(|moment| zone.clock_at(moment)) else { return Ok(()) };
    // With its seconds, a spreadsheet could round the end of a day up to the next.
    let time = ExcelDateTime::parse_from_str(&clock.strftime("%F %R").to_string())?;
    sheet.write_datetime_with_format(
        row,
        column,
        time,
        &centred().set_num_format("yyyy-mm-dd hh:mm"),
    )?;
    Ok(())
}

/// A name that Excel takes, and that no other sheet has.
fn sheet_name(class: &str, taken: &mut HashSet<String>) -> String {
    let is_allowed = |sign: &char| sign.is_alphanumeric() || "-_ ".contains(*sign);
    let stem: String = class.chars().filter(is_allowed).take(LONGEST_SHEET_NAME).collect();
    let mut name = stem.trim().to_owned();
    for number in 2.. {
        if !name.is_empty() && taken.insert(name.to_lowercase()) {
            break;
        }
        name = format!("{stem} {number}").trim().to_owned();
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_channels_name_gives_a_sheet_of_its_own() {
        let mut taken = HashSet::new();
        let names =
            ["7b", "7B", "📐", "[a/b]:*?'", &"x".repeat(100)].map(|it| sheet_name(it, &mut taken));
        assert_eq!(names, ["7b", "7B 2", "2", "ab", &"x".repeat(26)]);
    }
}
