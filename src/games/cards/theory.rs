use std::borrow::Cow;

use super::{
    Cards, Supply,
    deck::{self, DeckTable},
    no_repeat::NoRepeatTable,
};
use crate::games::{
    Ending, NimValues, OwnTable, Search, Strategy, Theory, rows::ByValues, rows::Grundy,
};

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

    fn steps_to_value(&self) -> u64 {
        let values = self.values().len() as u64;
        match self.supply() {
            Supply::Endless => 0,
            Supply::NoRepeat { .. } => (u64::from(self.room()) * values + 1) * values,
            Supply::Copies(_) => {
                let choices =
                    |card| u64::from(self.left(card).unwrap_or(0).min(self.room() / card)) + 1;
                self.values().iter().map(choices).product::<u64>() * values
            }
        }
    }

    fn values_by_theory(&self) -> Option<NimValues> {
        let grundy = (self.supply() == Supply::Endless).then(|| Grundy::new(&self.as_row()))?;
        Some(NimValues::by_theory(move |table| {
            Self::within(table).map_or(0, |cards| grundy.value(cards.room()))
        }))
    }

    fn is_quick(&self, _: Ending) -> bool {
        if self.copies().is_some() {
            deck::bytes(self) <= QUICK_BYTES
        } else {
            self.target() <= 200
        }
    }
}
