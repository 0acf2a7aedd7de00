use super::Wythoff;
use super::rules::FROM_BOTH;
use crate::{
    games::{Actor, Board, EmojiBoard, Ending, Face, Move, Position, Record},
    words::{Text, say},
};

impl Board for Wythoff {
    fn title(&self) -> Text {
        say!(wythoff_title, first = self.sizes[0], second = self.sizes[1])
    }

    fn rule(&self, ending: Ending) -> Text {
        Text::spaced([say!(wythoff_rule), say!(rows_goal, misere = ending.is_misere())])
    }

    fn rule_in_brief(&self) -> Text {
        say!(wythoff_brief)
    }

    fn small_print(&self) -> Text {
        say!(rules_no_passing)
    }

    fn draw(&self, record: &Record, _: usize) -> Text {
        self.as_rows().picture(&record.start().of::<Self>().as_rows())
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        let rows = self.as_rows().emoji_since(&before.of::<Self>().as_rows());
        EmojiBoard { figure: Text::joined(" · ", self.sizes), ..rows }
    }

    fn in_one_line(&self) -> Text {
        self.as_rows().in_one_line()
    }

    fn tell(&self, Actor { role, name }: Actor, play: Move) -> Text {
        say!(told_take, role, name, taken = self.taken_by(play))
    }

    fn taken_by(&self, play: Move) -> Text {
        match play.shape() {
            FROM_BOTH => say!(wythoff_taken_from_both, amount = play.amount()),
            _ => self.as_rows().taken_by(play),
        }
    }

    fn choices(&self) -> Text {
        match self.smaller() {
            0 => self.as_rows().choices(),
            most => say!(wythoff_choices, most),
        }
    }

    fn ending(&self, ending: Ending) -> Text {
        self.as_rows().ending(ending)
    }

    fn label(&self, play: Move) -> Text {
        match play.shape() {
            FROM_BOTH => say!(wythoff_label_both, amount = play.amount()),
            _ => self.as_rows().label(play),
        }
    }

    fn face(&self, play: Move) -> Face {
        match play.shape() {
            FROM_BOTH => Face { emoji: Some("↕️"), label: play.amount().into() },
            _ => self.as_rows().face(play),
        }
    }

    fn row_of(&self, play: Move) -> Option<Text> {
        Some(play.row().map_or_else(|| say!(wythoff_both_rows), |row| say!(rows_label, row)))
    }

    fn range_label(&self, first: Move, last: Move) -> Text {
        match first.shape() {
            FROM_BOTH => say!(
                wythoff_label_both,
                amount = say!(range, first = first.amount(), last = last.amount())
            ),
            _ => self.as_rows().range_label(first, last),
        }
    }
}
