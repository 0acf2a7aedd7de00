use itertools::Itertools;

use super::Cards;
use crate::{
    games::{Actor, Board, EmojiBoard, Ending, Face, Move, Position, Record, Rules},
    words::{Align, Grid, Text, say},
};

pub(super) fn face(card: u16) -> Text {
    if card == 1 { say!(cards_ace_face) } else { card.into() }
}

/// `an ace`, `a 5`.
pub(super) fn a_card(value: u16) -> Text {
    say!(cards_one, value)
}

/// `aces`, `5s`.
pub(super) fn cards_of(value: u16) -> Text {
    say!(cards_all, value)
}

impl Cards {
    /// `A×4 2×3`, or nothing where cards never run out.
    pub(super) fn stock(&self) -> Text {
        Text::spaced(
            self.values()
                .iter()
                .map(|card| Some(Text::joined("×", [face(card), self.left(card)?.into()]))),
        )
    }

    /// Cards that never run out and are never barred are only numbers.
    fn is_of_numbers(&self) -> bool {
        self.copies().is_none() && !self.bars_repeats()
    }

    fn total_line(&self) -> Text {
        let barred = if self.is_over() {
            None
        } else {
            self.barred().map(|card| say!(cards_barred, card = a_card(card)).capitalised())
        };
        Text::spaced([
            say!(cards_total, total = self.total(), target = self.target()),
            barred.into(),
        ])
    }

    fn grid(&self) -> Grid {
        let left = |card| self.left(card).unwrap_or(0);
        match self.copies() {
            None => {
                let faces = self.values().iter().map(|card| {
                    if self.barred() == Some(card) {
                        "·".into()
                    } else if self.is_of_numbers() {
                        card.into()
                    } else {
                        face(card)
                    }
                });
                Grid::of_lines([Text::joined("  ", faces), say!(cards_never_run_out)])
            }
            Some(copies @ ..=4) => {
                let pile = |card| {
                    let places = (0..copies)
                        .map(|place| if place < left(card) { face(card) } else { "·".into() });
                    Text::spaced(places.chain([format!("({})", left(card)).into()]))
                };
                Grid::of_lines(
                    self.values()
                        .iter()
                        .chunks(2)
                        .into_iter()
                        .map(|pair| Text::joined("   ", pair.map(pile))),
                )
            }
            Some(_) => {
                let faces =
                    [say!(cards_heading_card)].into_iter().chain(self.values().iter().map(face));
                let counts = [say!(cards_heading_left)]
                    .into_iter()
                    .chain(self.values().iter().map(|card| format!("{:>2}", left(card)).into()));
                Grid::new(
                    &[Align::Left(0), Align::Right(1)],
                    [faces.collect_vec(), counts.collect_vec()],
                )
            }
        }
    }
}

impl Board for Cards {
    fn title(&self) -> Text {
        let values = Text::of(self.values());
        let target = self.target();
        match self.copies() {
            Some(copies) => say!(cards_title_limited, values, copies, target),
            None if self.bars_repeats() => say!(cards_title_no_repeat, values, target),
            None => say!(cards_title, values, target),
        }
    }

    fn rule(&self, ending: Ending) -> Text {
        if self.is_of_numbers() {
            return say!(race_rule, misere = ending.is_misere(), target = self.target());
        }
        let rule = say!(cards_rule, misere = ending.is_misere(), target = self.target());
        Text::spaced([Some(rule), self.bars_repeats().then(|| say!(cards_rule_no_repeat))])
    }

    fn rule_in_brief(&self) -> Text {
        say!(cards_brief, no_repeat = self.bars_repeats(), target = self.target())
    }

    fn small_print(&self) -> Text {
        Text::spaced([
            if self.is_of_numbers() { Text::Nothing } else { say!(cards_ace_counts_one) },
            self.copies().map(|_| say!(cards_are_shared)).into(),
            say!(rules_no_passing),
        ])
    }

    fn draw(&self, _: &Record, _: usize) -> Text {
        Text::lines([self.grid().into(), self.total_line()])
    }

    fn in_emoji(&self, before: &Position) -> EmojiBoard {
        let figure = say!(cards_figure, total = self.total(), target = self.target());
        EmojiBoard { figure, lines: self.emoji_since(before.of()).into() }
    }

    fn in_one_line(&self) -> Text {
        Text::spaced([self.total_line(), self.stock()])
    }

    fn tell(&self, Actor { role, name }: Actor, play: Move) -> Text {
        say!(
            cards_told,
            role,
            name,
            card = self.taken_by(play),
            total = self.total() + play.amount()
        )
    }

    fn taken_by(&self, play: Move) -> Text {
        if self.is_of_numbers() { play.amount().into() } else { a_card(play.amount()) }
    }

    fn choices(&self) -> Text {
        Text::one_of(self.legal_moves().map(|card| self.taken_by(card)))
    }

    fn ending(&self, ending: Ending) -> Text {
        let misere = ending.is_misere();
        let target = self.target();
        match self.barred() {
            _ if self.room() == 0 => say!(cards_end_exact, misere, target),
            Some(card) if card <= self.room() => {
                say!(cards_end_barred, misere, card = a_card(card))
            }
            _ => say!(cards_end_short, misere, target),
        }
    }

    fn label(&self, play: Move) -> Text {
        say!(label_take, taken = self.taken_by(play))
    }

    fn face(&self, play: Move) -> Face {
        Face::plain(play.amount())
    }

    fn keypad(&self) -> Vec<Move> {
        self.values().iter().map(|card| Move::new(None, card)).collect()
    }
}
