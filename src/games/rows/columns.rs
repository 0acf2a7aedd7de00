//! Several rows, split into ones, twos, fours...: whoever leaves every column even wins.

use itertools::Itertools;

use super::{Grundy, Rows};
use crate::{
    games::{ColumnsOf, Ending, Move, Rules},
    words::{Text, say},
};

pub(crate) struct Columns<'a> {
    rows: &'a Rows,
    /// What each row counts as, which is its size where any amount may be taken.
    values: Vec<u16>,
}

impl<'a> Columns<'a> {
    pub fn of(rows: &'a Rows) -> Self {
        let grundy = Grundy::new(rows);
        Self { rows, values: rows.sizes().iter().map(|size| grundy.value(*size)).collect() }
    }

    fn columns(&self) -> ColumnsOf<'_> {
        ColumnsOf(&self.values)
    }

    fn ones(&self) -> usize {
        self.values.iter().filter(|value| **value == 1).count()
    }

    /// The rows, from 1, that count as more than 1.
    fn large_rows(&self) -> Vec<usize> {
        self.values.iter().positions(|value| *value > 1).map(|index| index + 1).collect()
    }

    /// Whether the columns have given way to the misère ending, which is about single matches.
    pub fn is_endgame(&self, ending: Ending) -> bool {
        ending.is_misere() && self.large_rows().len() < 2
    }

    /// The moves of a misère ending that leave no row which counts as more than 1.
    pub fn cuts_to_singles(&self) -> Vec<Move> {
        let grundy = Grundy::new(self.rows);
        let large = self.large_rows();
        let leaves_singles = |play: &Move| {
            let row = usize::from(play.row().unwrap_or(1));
            large.iter().all(|large| *large == row)
                && grundy.value(self.rows.sizes()[row - 1] - play.amount()) <= 1
        };
        self.rows.legal_moves().filter(leaves_singles).collect()
    }

    /// The moves that even the columns by making a row count as less. Where rows count as their
    /// sizes, every winning move does.
    pub fn lowerings(&self) -> Vec<Move> {
        if self.are_sizes() {
            return Vec::new();
        }
        let grundy = Grundy::new(self.rows);
        let odd = self.columns().nim_sum();
        let lowers = |play: &Move| {
            let row = usize::from(play.row().unwrap_or(1)) - 1;
            let left = grundy.value(self.rows.sizes()[row] - play.amount());
            left == self.values[row] ^ odd && left < self.values[row]
        };
        self.rows.legal_moves().filter(lowers).collect()
    }

    fn are_sizes(&self) -> bool {
        self.values == self.rows.sizes()
    }

    fn counted_as(&self) -> Text {
        let values = Text::joined(", ", self.values.iter().copied());
        match self.rows.round() {
            _ if self.are_sizes() => Text::Nothing,
            Some(round) => say!(columns_rounds_cancel, round, values),
            None => say!(columns_play_like, values),
        }
    }

    pub fn verdict(&self) -> Text {
        self.columns().verdict()
    }

    /// Nothing, where they are too wide for a phone.
    pub fn picture(&self) -> Text {
        Text::FirstThatFits(vec![self.grid()])
    }

    fn grid(&self) -> Text {
        let lead = |(row, (size, value)): (u16, (&u16, &u16))| {
            let counts_as = if self.are_sizes() {
                format!("{value} =")
            } else {
                format!("{size} → {value} =")
            };
            [say!(rows_label, row), counts_as.into()]
        };
        self.columns().grid((1..).zip(self.rows.sizes().iter().zip(&self.values)).map(lead))
    }

    pub fn explain(&self, ending: Ending) -> Text {
        let sizes = self.are_sizes();
        let ones = self.ones();
        if self.is_endgame(ending) {
            let now = match self.large_rows().first() {
                Some(row) => say!(singles_now_with_large, sizes, ones, row = *row),
                None => say!(singles_now, sizes, ones),
            };
            return Text::spaced([self.counted_as(), say!(singles_rule, sizes), now]);
        }
        let rule =
            if ending.is_misere() { say!(columns_rule_misere, sizes) } else { say!(columns_rule) };
        Text::lines([
            Text::spaced([self.counted_as(), say!(columns_split), rule]),
            Text::FirstThatFits(vec![
                self.grid(),
                say!(columns_tally, tally = self.columns().tally()),
            ]),
            Text::spaced([
                self.verdict(),
                if self.columns().nim_sum() == 0 { Text::Nothing } else { say!(columns_rebuild) },
            ]),
        ])
    }

    pub fn why_left(&self, ending: Ending) -> Text {
        if self.is_endgame(ending) {
            say!(singles_left, sizes = self.are_sizes(), ones = self.ones())
        } else {
            Text::spaced([
                self.counted_as(),
                say!(columns_left_even, tally = self.columns().tally()),
            ])
        }
    }
}
