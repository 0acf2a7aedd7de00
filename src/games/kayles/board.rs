use itertools::Itertools;

use super::{
    Kayles,
    rules::{Run, TWO_PINS},
};
use crate::{
    games::{
        Actor, Board, EmojiBoard, Ending, Face, Move, Position, Record, Rules,
        emoji::{cell, keycap},
    },
    words::{Align, Grid, Text, say},
};

/// A line that is too wide for a phone is folded after so many pins.
const PINS_PER_FOLD: u16 = 10;

impl Kayles {
    fn standing(&self) -> u16 {
        self.runs().map(|run| run.length).sum()
    }

    /// Each pin's number, over a stroke while it stands, or a dot if it stood `before`.
    fn grid(&self, before: &Self, per_line: u16) -> Text {
        let sign = |pin| match (self.stands(pin), before.stands(pin)) {
            (true, _) => "|",
            (false, true) => "·",
            (false, false) => "",
        };
        let width = if per_line < self.pins { 2 } else { 1 };
        let pins = (1..=self.pins).collect_vec();
        let lines = pins.chunks(per_line.into()).flat_map(|pins| {
            [
                pins.iter().map(|pin| Text::from(format!("{pin:>width$}"))).collect_vec(),
                pins.iter().map(|pin| sign(*pin).into()).collect(),
            ]
        });
        Grid::new(&[Align::Right(0), Align::Right(1)], lines).into()
    }
}

impl Board for Kayles {
    fn title(&self) -> Text {
        say!(kayles_title, pins = self.pins)
    }

    fn rule(&self, ending: Ending) -> Text {
        Text::spaced([say!(kayles_rule), say!(kayles_goal, misere = ending.is_misere())])
    }

    fn rule_in_brief(&self) -> Text {
        say!(kayles_brief)
    }

    fn small_print(&self) -> Text {
        Text::spaced([say!(kayles_small_print), say!(rules_no_passing)])
    }

    fn draw(&self, record: &Record, new_moves: usize) -> Text {
        let before = record.before_latest(new_moves.min(1));
        let grids = [self.pins, PINS_PER_FOLD].map(|per_line| self.grid(before.of(), per_line));
        Text::lines([
            Some(Text::FirstThatFits(grids.into())),
            (!self.is_over()).then(|| self.in_one_line()),
        ])
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        let before = before.of::<Self>();
        let pins = (1..=self.pins).collect_vec();
        let per_line = self.pins.min(PINS_PER_FOLD);
        let line = |pins: &[u16]| {
            let cells =
                pins.iter().map(|pin| cell("🎳", self.stands(*pin), before.stands(*pin))).join("");
            let numbers = [pins[0], pins[pins.len() - 1]].into_iter().dedup().join("–");
            Text::spaced([Some(cells), Some(numbers).filter(|_| pins[0] > 1)])
        };
        let ruler = Text::from((1..=per_line).map(keycap).join(""));
        let lines = Text::lines([ruler].into_iter().chain(pins.chunks(per_line.into()).map(line)));
        EmojiBoard { figure: say!(kayles_figure, count = self.standing()), lines }
    }

    fn in_one_line(&self) -> Text {
        let written = |Run { first, length }| {
            if length == 1 { first.to_string() } else { format!("{first}-{}", first + length - 1) }
        };
        say!(kayles_standing, count = self.standing(), runs = self.runs().map(written).join(", "))
    }

    fn about_parts(&self) -> Text {
        say!(kayles_about_parts)
    }

    fn tell(&self, Actor { role, name }: Actor, play: Move) -> Text {
        say!(kayles_told, role, name, taken = self.taken_by(play))
    }

    fn taken_by(&self, play: Move) -> Text {
        let pin = play.amount();
        if play.shape() == TWO_PINS {
            say!(kayles_taken_two, pin, next = pin + 1)
        } else {
            say!(kayles_taken_one, pin)
        }
    }

    fn choices(&self) -> Text {
        say!(kayles_choices, pairs = self.runs().any(|run| run.length > 1))
    }

    fn ending(&self, ending: Ending) -> Text {
        say!(kayles_end, misere = ending.is_misere())
    }

    fn label(&self, play: Move) -> Text {
        self.taken_by(play).capitalised()
    }

    fn face(&self, play: Move) -> Face {
        Face::plain(Text::of(play))
    }
}
