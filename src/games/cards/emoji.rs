//! A deck in emoji.

use itertools::Itertools;

use super::Cards;
use crate::games::emoji::{GONE, JUST_TAKEN, cell, keycap};

const MOST_COPIES_DRAWN: u16 = 5;
const TRACK: u16 = 10;

impl Cards {
    pub(super) fn emoji_since(&self, before: &Self) -> String {
        let last = self.total() - before.total();
        let left = |of: &Self, card| of.left(card).unwrap_or(0);
        let drawn = |card, copies| {
            (0..copies)
                .map(|place| {
                    cell(keycap(card), place < left(self, card), place < left(before, card))
                })
                .join("")
        };
        let counted = |card| {
            format!(
                "{} × {}{}",
                keycap(card),
                left(self, card),
                if card == last { JUST_TAKEN } else { "" }
            )
        };
        match self.copies() {
            None => format!("{}\n{}", self.track(), self.allowed(last)),
            Some(copies @ ..=MOST_COPIES_DRAWN) => self.piles(2, |card| drawn(card, copies)),
            Some(_) => self.piles(3, counted),
        }
    }

    fn piles(&self, per_line: usize, pile: impl Fn(u16) -> String) -> String {
        let piles = self.values().iter().map(pile).collect_vec();
        piles.chunks(per_line).map(|line| line.join("\u{2003}")).join("\n")
    }

    /// The way to the target.
    fn track(&self) -> String {
        let done = usize::from(self.total() * (TRACK - 1) / self.target());
        format!("{}🏃{}🏁", "🟩".repeat(done), GONE.repeat(usize::from(TRACK) - 1 - done))
    }

    fn allowed(&self, last: u16) -> String {
        let sign = |card| if self.barred() == Some(card) { "🚫" } else { keycap(card) };
        let mark = |card| if card == last { JUST_TAKEN } else { "" };
        self.values().iter().flat_map(|card| [sign(card), mark(card)]).join("")
    }
}
