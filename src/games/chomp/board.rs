use itertools::Itertools;

use super::{Chomp, rules::square};
use crate::{
    games::{
        Actor, Board, EmojiBoard, Ending, Face, Move, Position, Record, Rules,
        emoji::{cell, keycap},
    },
    words::{Align, Grid, Text, say},
};

impl Chomp {
    /// Dots stand where the bar `before` had more.
    pub(super) fn grid(&self, before: &Self) -> Grid {
        let letters =
            ('a'..).take(self.columns.into()).map(|letter| Text::from(letter.to_string()));
        let line = |row: u16| {
            let sign = |column| match (row, column) {
                (1, 1) => "X",
                _ if self.has(row, column) => "#",
                _ if before.has(row, column) => "·",
                _ => "",
            };
            [Text::from(row)]
                .into_iter()
                .chain((1..=self.columns).map(|column| sign(column).into()))
                .collect_vec()
        };
        let heading = [Text::Nothing].into_iter().chain(letters).collect_vec();
        Grid::new(
            &[Align::Right(0), Align::Right(1)],
            [heading].into_iter().chain((1..=before.height(1)).map(line)),
        )
    }
}

impl Board for Chomp {
    fn title(&self) -> Text {
        say!(chomp_title, rows = self.rows, columns = self.columns)
    }

    fn rule(&self, ending: Ending) -> Text {
        Text::spaced([say!(chomp_rule), say!(chomp_goal, misere = ending.is_misere())])
    }

    fn rule_in_brief(&self) -> Text {
        say!(chomp_brief)
    }

    fn small_print(&self) -> Text {
        Text::spaced([say!(chomp_small_print), say!(rules_no_passing)])
    }

    fn draw(&self, record: &Record, new_moves: usize) -> Text {
        let before = record.before_latest(new_moves.min(1));
        let count = (!self.is_over()).then(|| say!(chomp_left, count = self.squares()));
        Text::lines([self.grid(before.of()).into(), Text::from(count)])
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        let before = before.of::<Self>();
        // Two of these letters side by side could make a flag.
        let letters = ('🇦'..).take(self.columns.into()).join("\u{200b}");
        let square = |row, column| match (row, column) {
            (1, 1) => "💀",
            _ => cell("🟫", self.has(row, column), before.has(row, column)),
        };
        let line = |row| {
            keycap(row).to_owned() + &(1..=self.columns).map(|column| square(row, column)).join("")
        };
        let lines =
            Text::lines([format!("🍫{letters}")].into_iter().chain((1..=self.rows).map(line)));
        EmojiBoard { figure: Text::Nothing, lines }
    }

    fn in_one_line(&self) -> Text {
        say!(rows_in_one_line, sizes = self.parts().iter().join(" "))
    }

    fn about_parts(&self) -> Text {
        say!(chomp_about_parts)
    }

    fn tell(&self, Actor { role, name }: Actor, play: Move) -> Text {
        say!(chomp_told, role, name, square = Text::of(play))
    }

    fn taken_by(&self, play: Move) -> Text {
        Text::of(play)
    }

    fn choices(&self) -> Text {
        const MOST_LISTED: u16 = 6;
        if self.squares() <= MOST_LISTED {
            Text::one_of(self.legal_moves().map(Text::of))
        } else {
            say!(chomp_choices)
        }
    }

    fn ending(&self, ending: Ending) -> Text {
        say!(chomp_end, misere = ending.is_misere())
    }

    fn label(&self, play: Move) -> Text {
        say!(chomp_label, square = Text::of(play), count = self.size_of(play))
    }

    fn face(&self, play: Move) -> Face {
        Face::plain(Text::of(play))
    }

    fn grid_of_moves(&self) -> Vec<Vec<Move>> {
        let line = |row| {
            (1..=self.columns)
                .filter(|column| self.has(row, *column))
                .map(|column| square(row, column))
                .collect()
        };
        (1..=self.height(1)).map(line).collect()
    }

    fn row_of(&self, play: Move) -> Option<Text> {
        play.row().map(|row| say!(rows_label, row))
    }
}
