//! The player to move loses exactly when the parts' values XOR to 0. The sum itself is never searched.

use super::Sum;
use crate::games::{
    ColumnsOf, Ending, Move, NimValues, Position, Solved, Strategy, Table, Theory, Trap,
};

/// Bounds the replies that are weighed in a lost position. Past it, a spread of the moves is tried.
const MOST_REPLIES_WEIGHED: usize = 100_000;
const QUICK_STEPS: u64 = 2_000;
const QUICK_MOVES: usize = 60;

struct ByParts(Vec<NimValues>);

impl ByParts {
    fn of(sum: &Sum) -> Self {
        let values =
            |part| NimValues::of(part).expect("a sum is made only of parts that have values");
        Self(sum.parts.iter().map(values).collect())
    }

    fn values(&self, table: &Table) -> Vec<u16> {
        self.0.iter().zip(table.summands()).map(|(values, part)| values.value(part)).collect()
    }
}

impl Theory for Sum {
    fn solve(&self, _: Ending) -> Strategy {
        Strategy::new(ByParts::of(self))
    }

    fn is_quick(&self, ending: Ending) -> bool {
        let is_quick = |part: &Table| part.is_quick(ending) && part.steps_to_value() <= QUICK_STEPS;
        self.parts.iter().all(is_quick)
            && self.parts.iter().map(|part| part.legal_moves().count()).sum::<usize>()
                <= QUICK_MOVES
    }

    fn steps_to_value(&self) -> u64 {
        0
    }

    fn values_by_theory(&self) -> Option<NimValues> {
        let by_parts = ByParts::of(self);
        Some(NimValues::by_theory(move |table| ColumnsOf(&by_parts.values(table)).nim_sum()))
    }
}

impl Solved for ByParts {
    fn wins(&self, position: &Position) -> bool {
        ColumnsOf(&self.values(position.table())).nim_sum() != 0
    }

    /// Every part is tried, since a move can also make a value larger.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let total = ColumnsOf(&self.values(position.table())).nim_sum();
        let mut found = Vec::new();
        for ((part, table), values) in position.of::<Sum>().lettered().zip(&self.0) {
            let wanted = values.value(table) ^ total;
            for play in table.legal_moves() {
                let mut left = table.clone();
                if left.play(play).is_ok() && values.value(&left) == wanted {
                    found.push(play.in_part(part));
                }
            }
        }
        found
    }

    fn traps(&self, position: &Position) -> Vec<Move> {
        let moves: Vec<Move> = position.legal_moves().collect();
        let spread = moves.iter().step_by(moves.len().pow(2).div_ceil(MOST_REPLIES_WEIGHED).max(1));
        Trap::sharpest(spread.filter_map(|bait| {
            let next = position.after(*bait).ok()?;
            let winning_replies = self.winning_moves(&next).len() as u32;
            Some(Trap { bait: *bait, winning_replies, replies: next.legal_moves().count() as u32 })
        }))
    }

    fn values_of_parts(&self, position: &Position) -> Vec<u16> {
        self.values(position.table())
    }
}
