//! What the coach says where no short reason exists: that this is so, and what beats what.

use itertools::Itertools;

use super::Study;
use crate::words::{Text, say};

const PAIRS_SHOWN: usize = 4;

impl Study<'_> {
    /// Names no winning move.
    pub fn explain_by_search(self) -> Text {
        Text::spaced([
            Some(say!(search_no_rule)),
            self.refutations().map(|pairs| say!(search_refuted, pairs)),
        ])
    }

    /// Says why the position that a winning move has left is lost.
    pub fn why_left_by_search(self) -> Text {
        self.refutations().map(|pairs| say!(search_left, pairs)).into()
    }

    /// A spread of the losing moves, each with its answer.
    fn refutations(self) -> Option<Text> {
        let losing = self
            .position
            .successors()
            .filter(|(_, next)| !next.is_over() && self.strategy.wins(next))
            .collect_vec();
        let spread = losing.iter().step_by(losing.len().div_ceil(PAIRS_SHOWN).max(1));
        let pairs = spread.filter_map(|(tried, next)| {
            Some(format!("{tried} → {}", self.strategy.best_win(next)?))
        });
        (!losing.is_empty()).then(|| Text::joined(", ", pairs))
    }
}
