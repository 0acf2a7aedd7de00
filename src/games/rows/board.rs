use itertools::Itertools;

use super::{Rows, emoji};
use crate::{
    games::{Actor, Board, EmojiBoard, Ending, Face, Move, NumberSet, Position, Record},
    words::{Align, Grid, PHONE_WIDTH, Text, say, word},
};

/// Longer lists of amounts are left out of a title.
const LONGEST_TAKE: usize = 48;

impl Rows {
    /// Laid out for the `start` where that fits, so that the picture keeps still.
    pub fn picture(&self, start: &Self) -> Text {
        /// No language's label and figures take more than this.
        const WIDEST_MARGINS: usize = 18;
        let mut choices = Vec::new();
        for (group, most) in [(1, start.largest()), (5, start.largest()), (5, self.largest())] {
            let width = usize::from(most + most.div_ceil(group)).saturating_sub(1);
            if width < PHONE_WIDTH - 2
                && self.sizes() != [0]
                && (self.are_several() || width + start.digits() + 2 <= PHONE_WIDTH)
            {
                choices.push(self.grid(start, Some((group.into(), width))));
                if width + WIDEST_MARGINS <= PHONE_WIDTH {
                    return Text::FirstThatFits(choices);
                }
            }
        }
        let figures = self.grid(start, None);
        if choices.is_empty() {
            figures
        } else {
            Text::FirstThatFits([choices, vec![figures]].concat())
        }
    }

    fn digits(&self) -> usize {
        self.largest().checked_ilog10().map_or(1, |power| power as usize + 1)
    }

    /// `strokes` is how many stand together, and the room for them. Without it, only figures show.
    fn grid(&self, start: &Self, strokes: Option<(usize, usize)>) -> Text {
        let drawn = |size: u16, group| {
            vec!['|'; size.into()].chunks(group).map(String::from_iter).join(" ")
        };
        let digits = start.digits();
        let grid = match (self.sizes(), strokes) {
            (&[size], Some((group, _))) => {
                Grid::of_lines([format!("{}  {size}", drawn(size, group))])
            }
            (&[count], None) => Grid::of_lines([say!(rows_matches, count)]),
            (sizes, _) => {
                let line = |(row, &size): (u16, _)| {
                    let matches =
                        strokes.map(|(group, width)| format!("{:width$}  ", drawn(size, group)));
                    [
                        say!(rows_label, row),
                        format!("{}{size:>digits$}", matches.unwrap_or_default()).into(),
                    ]
                };
                Grid::new(&[Align::Left(0), Align::Left(2)], (1..).zip(sizes).map(line))
            }
        };
        grid.into()
    }

    fn sizes_in_a_line(&self) -> String {
        self.sizes().iter().join(" ")
    }
}

impl Board for Rows {
    fn title(&self) -> Text {
        let table = match self.sizes() {
            [count] if self.round() == Some(4) => return say!(rows_matches, count = *count),
            [size] => say!(rows_title_one, size = *size),
            _ => say!(rows_title, sizes = self.sizes_in_a_line()),
        };
        let Some(take) = self.take() else { return table };
        match (take.to_string(), self.name_of_amounts()) {
            (_, Some(name)) if take.len() > 4 => say!(rows_title_amounts, table, amounts = name),
            (amounts, _) if amounts.len() <= LONGEST_TAKE => {
                say!(rows_title_amounts, table, amounts)
            }
            _ => Text::joined(", ", [table, word::AMOUNTS_LISTED.into()]),
        }
    }

    fn rule(&self, ending: Ending) -> Text {
        let several = self.are_several();
        let misere = ending.is_misere();
        let how = match self.take() {
            Some(take) if *take == NumberSet::up_to(1) => say!(rows_rule_one, several),
            Some(take) => say!(rows_rule_amounts, several, amounts = take.in_words()),
            None => say!(rows_rule_any, several),
        };
        let goal = if self.smallest_take() == 1 {
            say!(rows_goal, misere)
        } else {
            say!(goal_last_move, misere)
        };
        Text::spaced([how, goal])
    }

    fn rule_in_brief(&self) -> Text {
        match self.take() {
            Some(take) if take.to_string().len() <= LONGEST_TAKE => {
                say!(rows_brief, amounts = take.in_words())
            }
            Some(_) => {
                say!(rows_brief, amounts = self.name_of_amounts().unwrap_or(word::AMOUNTS_LISTED))
            }
            None => say!(rows_brief_any, several = self.are_several()),
        }
    }

    fn small_print(&self) -> Text {
        say!(rules_no_passing)
    }

    fn draw(&self, record: &Record, _: usize) -> Text {
        let are_all_empty = self.are_several() && self.largest() == 0;
        if are_all_empty { say!(rows_all_empty) } else { self.picture(record.start().of()) }
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        self.emoji_since(before.of())
    }

    fn in_one_line(&self) -> Text {
        match self.sizes() {
            [count] => say!(rows_left, count = *count),
            _ => say!(rows_in_one_line, sizes = self.sizes_in_a_line()),
        }
    }

    fn about_parts(&self) -> Text {
        say!(rows_about_parts)
    }

    fn tell(&self, Actor { role, name }: Actor, play: Move) -> Text {
        say!(told_take, role, name, taken = self.taken_by(play))
    }

    fn taken_by(&self, play: Move) -> Text {
        let amount = play.amount();
        play.row().map_or(amount.into(), |row| say!(rows_taken_from, amount, row))
    }

    fn choices(&self) -> Text {
        let amounts = self.amounts_within(self.largest()).in_words();
        match self.playable().exactly_one() {
            Ok(only) if self.are_several() => {
                say!(rows_taken_from, amount = amounts, row = only + 1)
            }
            Ok(_) => amounts,
            Err(_) if self.take().is_some() => say!(rows_choices, amounts),
            Err(_) => say!(rows_choices_any),
        }
    }

    fn ending(&self, ending: Ending) -> Text {
        let misere = ending.is_misere();
        if self.largest() == 0 {
            say!(rows_end_empty, misere)
        } else {
            say!(rows_end_stuck, misere)
        }
    }

    fn label(&self, play: Move) -> Text {
        let amount = play.amount();
        play.row().map_or_else(
            || say!(label_take, taken = amount),
            |row| say!(rows_label_take, row, amount),
        )
    }

    fn face(&self, play: Move) -> Face {
        Face {
            emoji: Some(play.row().map_or(emoji::MATCH, emoji::piece)),
            label: play.amount().into(),
        }
    }

    fn keypad(&self) -> Vec<Move> {
        if self.are_several() {
            return Vec::new();
        }
        let amounts = self.take().into_iter().flat_map(NumberSet::iter);
        amounts.map(|amount| Move::new(None, amount)).collect()
    }

    fn row_of(&self, play: Move) -> Option<Text> {
        play.row().map(|row| say!(rows_label, row))
    }

    fn range_label(&self, first: Move, last: Move) -> Text {
        let amount = say!(range, first = first.amount(), last = last.amount());
        match first.row() {
            Some(row) => say!(rows_label_take, row, amount),
            None => say!(label_take, taken = amount),
        }
    }
}
