use super::Fibonacci;
use crate::{
    games::{Actor, Board, EmojiBoard, Ending, Face, Move, NumberSet, Position, Record},
    words::{Text, say},
};

impl Fibonacci {
    fn limit(&self) -> Text {
        if self.left > 0 { say!(fibonacci_limit, most = self.most) } else { Text::Nothing }
    }
}

impl Board for Fibonacci {
    fn title(&self) -> Text {
        say!(fibonacci_title, size = self.left)
    }

    fn rule(&self, ending: Ending) -> Text {
        Text::spaced([say!(fibonacci_rule), say!(rows_goal, misere = ending.is_misere())])
    }

    fn rule_in_brief(&self) -> Text {
        say!(fibonacci_brief)
    }

    fn small_print(&self) -> Text {
        say!(rules_no_passing)
    }

    fn draw(&self, record: &Record, _: usize) -> Text {
        Text::lines([self.as_row().picture(&record.start().of::<Self>().as_row()), self.limit()])
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        let row = self.as_row().emoji_since(&before.of::<Self>().as_row());
        EmojiBoard { lines: Text::lines([row.lines, self.limit()]), ..row }
    }

    fn in_one_line(&self) -> Text {
        Text::spaced([self.as_row().in_one_line(), self.limit()])
    }

    fn tell(&self, actor: Actor, play: Move) -> Text {
        self.as_row().tell(actor, play)
    }

    fn taken_by(&self, play: Move) -> Text {
        self.as_row().taken_by(play)
    }

    fn choices(&self) -> Text {
        NumberSet::up_to(self.most).in_words()
    }

    fn ending(&self, ending: Ending) -> Text {
        self.as_row().ending(ending)
    }

    fn label(&self, play: Move) -> Text {
        self.as_row().label(play)
    }

    fn face(&self, play: Move) -> Face {
        self.as_row().face(play)
    }

    fn range_label(&self, first: Move, last: Move) -> Text {
        self.as_row().range_label(first, last)
    }
}
