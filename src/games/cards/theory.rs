use std::borrow::Cow;

use super::{
    Cards, Supply,
    deck::{self, DeckTable},
    no_repeat::NoRepeatTable,
};
use crate::games::{Ending, Search, Strategy, Theory, rows::ByValues};

/// A larger table takes a noticeable time to fill.
const QUICK_BYTES: usize = 200_000;

impl Theory for Cards {
    fn solve(&self, ending: Ending) -> Strategy {
        match self.supply() {
            Supply::Copies(_) => Strategy::new(DeckTable::solve(self, ending)),
            Supply::NoRepeat { .. } => Strategy::new(NoRepeatTable::solve(self, ending)),
            Supply::Endless => ByValues::solve(&self.as_row(), |position| {
                Cow::Owned(position.of::<Self>().as_row())
            }),
        }
    }

    fn search(&self, _: Ending) -> Option<Search> {
        self.copies().map(|_| Search { from: self.untouched().into(), bytes: deck::bytes(self) })
    }

    fn is_quick(&self, _: Ending) -> bool {
        if self.copies().is_some() {
            deck::bytes(self) <= QUICK_BYTES
        } else {
            self.target() <= 200
        }
    }
}
