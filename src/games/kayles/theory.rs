//! In normal play each run has a Grundy value, and the player to move loses exactly when the
//! values XOR to 0. Misère has no rule as simple, and is searched.

use std::sync::LazyLock;

use super::{
    Kayles,
    misere::{self, LostTables},
    rules::{MAX_PINS, splits},
};
use crate::games::{Ending, NimValues, OwnTable, Position, Search, Solved, Strategy, Theory};

/// A longer line takes a noticeable time to search.
const QUICK_MISERE_PINS: u16 = 20;

/// The row of Nim that a run of this length plays like.
pub(super) fn value(length: u16) -> u16 {
    static VALUES: LazyLock<Vec<u16>> = LazyLock::new(|| {
        let mut values: Vec<u16> = Vec::new();
        for length in 0..=MAX_PINS {
            let after =
                |sides: [u16; 2]| values[usize::from(sides[0])] ^ values[usize::from(sides[1])];
            let reached = splits(length).fold(0_u64, |reached, sides| reached | 1 << after(sides));
            values.push(reached.trailing_ones() as u16);
        }
        values
    });
    VALUES[usize::from(length)]
}

impl Kayles {
    pub(super) fn nim_sum(&self) -> u16 {
        self.runs().fold(0, |sum, run| sum ^ value(run.length))
    }
}

struct ByNimSum;

impl Solved for ByNimSum {
    fn wins(&self, position: &Position) -> bool {
        position.of::<Kayles>().nim_sum() != 0
    }
}

impl Theory for Kayles {
    fn solve(&self, ending: Ending) -> Strategy {
        match ending {
            Ending::Normal => Strategy::new(ByNimSum),
            Ending::Misere => Strategy::new(LostTables::solve(self.pins)),
        }
    }

    fn search(&self, ending: Ending) -> Option<Search> {
        if ending.is_misere() {
            Some(Search {
                from: Self::whole(self.pins).into(),
                bytes: misere::most_bytes(self.pins),
            })
        } else {
            None
        }
    }

    fn steps_to_value(&self) -> u64 {
        0
    }

    fn values_by_theory(&self) -> Option<NimValues> {
        Some(NimValues::by_theory(|table| Self::within(table).map_or(0, Self::nim_sum)))
    }

    fn is_quick(&self, ending: Ending) -> bool {
        !ending.is_misere() || self.pins <= QUICK_MISERE_PINS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::samples::record;

    #[test]
    fn runs_have_their_known_values() {
        assert_eq!((0..12).map(value).collect::<Vec<_>>(), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]);
    }

    #[test]
    fn in_misere_only_five_whole_lines_are_lost() {
        let strategy = Kayles::whole(MAX_PINS).solve(Ending::Misere);
        let lost = (1..=MAX_PINS)
            .filter(|pins| !strategy.wins(record(&format!("kayles {pins} misere")).position()));
        assert_eq!(lost.collect::<Vec<_>>(), [1, 4, 9, 12, 20]);
    }
}
