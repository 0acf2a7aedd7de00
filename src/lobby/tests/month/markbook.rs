//! A teacher's own tally, against which Progress, the summary and both files are held.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Cursor,
};

use calamine::{Data, Reader, Xlsx};
use itertools::Itertools;

use super::{MANAGER, Month, button};
use crate::{
    command::{Action, Button},
    ids::{MemberId, Place},
    lobby::tests::world::channel,
    referee::{Finished, Side},
    time::Timestamp,
    view::Reply,
};

pub const HERE: Place = channel(2);
/// In a register's order, which is not that of their ids or of their letters' codes.
const REGISTER: [&str; 13] = [
    "Abe", "Ángel", "ben", "Chloé", "Dev", "Émile", "Fay", "gus", "Hal", "Óscar", "Pia", "Yan",
    "Zoe",
];

#[derive(Default)]
pub struct Markbook {
    pub pupils: BTreeSet<MemberId>,
    /// Oldest first.
    pub tasks: Vec<Homework>,
}

pub struct Homework {
    pub name: String,
    pub is_course: bool,
    pub due: Option<Timestamp>,
    pub try_it: Button,
    pub progress: Button,
    pub tallies: BTreeMap<MemberId, Tries>,
}

#[derive(Clone, Default)]
pub struct Tries {
    pub tries: usize,
    pub done_at: Option<Timestamp>,
    losses: usize,
    has_had_hint: bool,
    winning_positions: usize,
    /// The matches that were left, and those that were taken.
    slips: Vec<(u16, u16)>,
}

impl Tries {
    /// The pupil has moved first, and wins by leaving a multiple of four.
    pub fn count(&mut self, finished: &Finished, has_had_hint: bool) {
        for (before, played) in finished.game.record.history().step_by(2) {
            let left = before.table().number().unwrap();
            self.winning_positions += usize::from(left % 4 != 0);
            if left % 4 != 0 && left % 4 != played.amount() {
                self.slips.push((left, played.amount()));
            }
        }
        if finished.outcome.winner() == Some(Side::First) {
            self.done_at = Some(finished.at);
            self.has_had_hint = has_had_hint;
        } else {
            self.losses += 1;
        }
    }
}

impl Homework {
    pub fn new(name: String, post: &Reply) -> Self {
        let try_it = button(post, &Action::TryAssignment);
        let progress = button(post, &Action::Progress);
        Self { name, is_course: false, due: None, try_it, progress, tallies: BTreeMap::new() }
    }

    fn tally(&self, pupil: MemberId) -> Tries {
        self.tallies.get(&pupil).cloned().unwrap_or_default()
    }

    fn cell(&self, pupil: MemberId) -> &'static str {
        let tally = self.tally(pupil);
        let is_late = tally.done_at.zip(self.due).is_some_and(|(done, due)| done > due);
        match (tally.done_at, is_late, tally.has_had_hint) {
            (None, ..) if tally.tries == 0 => "not started",
            (None, ..) => "tried",
            (Some(_), false, false) => "done",
            (Some(_), false, true) => "with help",
            (Some(_), true, false) => "late",
            (Some(_), true, true) => "late, with help",
        }
    }

    fn group(&self, pupil: MemberId) -> &'static str {
        let tally = self.tally(pupil);
        match self.cell(pupil) {
            "not started" => "Not started",
            "tried" if tally.losses >= 2 => "Stuck",
            "tried" => "Tried",
            _ if tally.has_had_hint => "Done with help",
            _ => "Done with no hint, undo or retry",
        }
    }

    /// A pupil as Progress lists them.
    fn entry(&self, pupil: MemberId) -> String {
        let tally = self.tally(pupil);
        let mut details = Vec::new();
        match (tally.done_at, tally.tries) {
            (None, 0) | (Some(_), 1) => {}
            (None, 1) => details.push("1 try".to_owned()),
            (None, tries) => details.push(format!("{tries} tries")),
            (Some(_), tries) => details.push(format!("try {tries}")),
        }
        if self.cell(pupil).contains("late") {
            details.push("late".to_owned());
        }
        let name = Markbook::name_of(pupil);
        if details.is_empty() { name } else { format!("{name} ({})", details.join(", ")) }
    }
}

/// Done in all, with help, late, tried and not started.
fn totals(cells: &[&str]) -> [usize; 5] {
    let with = |word| cells.iter().filter(|cell| cell.contains(word)).count();
    let undone = with("tried") + with("not started");
    [cells.len() - undone, with("with help"), with("late"), with("tried"), with("not started")]
}

#[track_caller]
fn assert_says(said: &str, expected: &str) {
    assert!(said.contains(expected), "{expected:?} is not in {said}");
}

impl Markbook {
    pub fn name_of(pupil: MemberId) -> String {
        REGISTER[pupil.0 as usize * 5 % REGISTER.len()].to_owned()
    }

    pub fn named(&mut self, name: &str) -> &mut Homework {
        self.tasks.iter_mut().find(|task| task.name == name).unwrap()
    }

    fn register(&self) -> Vec<MemberId> {
        let place = |pupil: &MemberId| REGISTER.iter().position(|it| *it == Self::name_of(*pupil));
        self.pupils.iter().copied().sorted_by_key(place).collect()
    }

    fn cells_of(&self, task: &Homework) -> Vec<&'static str> {
        self.register().into_iter().map(|pupil| task.cell(pupil)).collect()
    }

    fn done_by(&self, task: &Homework) -> String {
        format!("{} of {} done", totals(&self.cells_of(task))[0], self.pupils.len())
    }

    pub async fn assert_all_agree(&self, month: &mut Month) {
        for task in &self.tasks {
            self.assert_progress(task, &month.tap(HERE, MANAGER, &task.progress).await.words());
        }
        let report = month.administer(HERE, "report days:60").await;
        self.assert_summary(&report.words());
        let mut workbook = Xlsx::new(Cursor::new(&report.files[0].bytes)).unwrap();
        let mut sheet = |number| {
            let range = workbook.worksheet_range_at(number).unwrap().unwrap();
            range.rows().map(<[Data]>::to_vec).collect_vec()
        };
        self.assert_markbook(&sheet(0));
        let mut table = csv::Reader::from_reader(&*report.files[1].bytes);
        let rows: Vec<BTreeMap<String, String>> = table.deserialize().try_collect().unwrap();
        self.assert_figures(&rows, &sheet(1));
    }

    fn assert_progress(&self, task: &Homework, said: &str) {
        assert_says(said, &self.done_by(task));
        for (group, pupils) in self.register().into_iter().into_group_map_by(|it| task.group(*it)) {
            let entries = pupils.iter().map(|pupil| task.entry(*pupil)).join(", ");
            assert_says(
                &format!("{said}\n"),
                &format!("**{group} · {}**\n{entries}\n", pupils.len()),
            );
        }
    }

    fn assert_summary(&self, said: &str) {
        let in_group = |task: &Homework, group| {
            self.pupils.iter().filter(|it| task.group(**it) == group).count()
        };
        let (newest, older) = self.tasks.split_last().unwrap();
        assert_says(said, &format!("**{}** · {}", newest.name, self.done_by(newest)));
        for (sign, group) in [("🆘", "Stuck"), ("💤", "Not started")] {
            match in_group(newest, group) {
                0 => assert!(!said.contains(sign), "{said}"),
                count => assert_says(said, &format!("{sign} {group} ({count}):")),
            }
        }
        let undone = newest.tallies.values().filter(|tally| tally.done_at.is_none());
        match undone.flat_map(|tally| &tally.slips).counts().into_values().max() {
            None => assert!(!said.contains("mistake"), "{said}"),
            Some(1) => assert_says(said, "(once)"),
            Some(times) => assert_says(said, &format!("({times} times)")),
        }
        if let Some(task) = older.last() {
            let stuck = match in_group(task, "Stuck") {
                0 => "\n".to_owned(),
                count => format!(" · Stuck ({count}):"),
            };
            assert_says(
                &format!("{said}\n"),
                &format!("{} · {}{stuck}", task.name, self.done_by(task)),
            );
        }
        assert_says(said, &format!(" · {} task", self.tasks.len()));
    }

    fn assert_markbook(&self, rows: &[Vec<Data>]) {
        let texts = |cells: &[Data]| cells.iter().map(Data::to_string).collect_vec();
        let tasks = self.tasks.len();
        assert_eq!(
            texts(&rows[0][1..=tasks]),
            self.tasks.iter().map(|it| it.name.clone()).collect_vec()
        );
        for (column, task) in (1..).zip(&self.tasks) {
            let due = match &rows[1][column] {
                Data::DateTime(due) => Some(due.to_ymd_hms_milli()),
                _ => None,
            };
            let hour = due.map(|(_, _, _, hour, minute, _, _)| (hour, minute));
            let is_changed = task.due.is_some_and(|due| due.seconds() % 60 == 0);
            assert_eq!(hour, task.due.map(|_| if is_changed { (9, 0) } else { (23, 59) }));
            let below =
                rows[2 + self.pupils.len()..].iter().take(5).map(|row| row[column].to_string());
            assert!(below.eq(totals(&self.cells_of(task)).map(|total| total.to_string())));
        }
        for (row, pupil) in rows[2..].iter().zip(self.register()) {
            let cells = self.tasks.iter().map(|task| task.cell(pupil)).collect_vec();
            let mut expected = vec![Self::name_of(pupil)];
            expected.extend(cells.iter().map(|cell| (*cell).to_owned()));
            expected.extend(totals(&cells).map(|total| total.to_string()));
            expected.push(pupil.0.to_string());
            assert_eq!(texts(row), expected);
        }
    }

    fn assert_figures(&self, table: &[BTreeMap<String, String>], sheet: &[Vec<Data>]) {
        assert_eq!(table.len(), self.pupils.len());
        for ((row, cells), pupil) in table.iter().zip(&sheet[1..]).zip(self.register()) {
            let tallies = self.tasks.iter().map(|task| task.tally(pupil)).collect_vec();
            let sum = |of: fn(&Tries) -> usize| tallies.iter().map(of).sum::<usize>();
            let wins = sum(|tally| usize::from(tally.done_at.is_some()));
            let figures = [
                ("assignments_done", wins),
                ("tries", sum(|tally| tally.tries)),
                ("games", wins + sum(|tally| tally.losses)),
                ("wins", wins),
                ("unaided_wins", wins - sum(|tally| usize::from(tally.has_had_hint))),
                ("winning_positions", sum(|tally| tally.winning_positions)),
                ("wins_thrown_away", sum(|tally| tally.slips.len())),
                ("lessons_passed", 0),
                ("puzzles_solved", 0),
            ];
            assert_eq!(row["name"], Self::name_of(pupil));
            for ((column, figure), cell) in figures.into_iter().zip(&cells[2..]) {
                assert_eq!(row[column], figure.to_string(), "{column} in {row:?}");
                assert_eq!(cell.to_string(), figure.to_string(), "{column} in {cells:?}");
            }
        }
    }

    pub fn assert_it_has_every_kind_of_mark(&self) {
        let cells: BTreeSet<_> = self.tasks.iter().flat_map(|task| self.cells_of(task)).collect();
        for kind in ["done", "with help", "late", "tried", "not started"] {
            assert!(cells.contains(kind), "{cells:?}");
        }
    }
}
