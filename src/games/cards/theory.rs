use std::borrow::Cow;

use super::{Cards, deck::{self, DeckTable}};
use crate::games::{Ending, Search, Strategy, Theory, rows::ByValues};

/// A larger table takes a noticeable time to fill.
const QUICK_BYTES: usize = 200_000;

impl Theory for Cards {
    fn solve(&self, ending: Ending) -> Strategy {
        match self.copies() {
            Some(_) => Strategy::new(DeckTable::solve(self, ending)),
            None => ByValues::solve(&self.as_row(), |position| Cow::Owned(position.of::<Self>().as_row())),
        }
    }

    fn search(&self, _: Ending) -> Option<Search> {
        self.copies().map(|_| Search { from: self.untouched().into(), bytes: deck::bytes(self) })
    }

    fn is_quick(&self, _: Ending) -> bool {
        if self.copies().is_some() { deck::bytes(self) <= QUICK_BYTES } else { self.target() <= 200 }
    }
}
