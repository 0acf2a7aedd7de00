//! Counts the ways to play, one move at a time, merging lines that reach the same position.

use std::collections::{BTreeMap, HashMap};

use thiserror::Error;

use crate::{
    referee::{BySide, Side},
    rules::{Move, Position, Table},
    solver::Solver,
};

const MOST_STEPS: usize = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum TooLarge {
    #[error("this game is too large to count: it needs more than 600,000 steps")]
    Steps,
    #[error("this game is too large to count: its ways to play pass 128 bits, about 3 × 10³⁸")]
    Overflow,
}

/// The first side is the one to move in the position that was counted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Count {
    pub all: Ways,
    /// Who wins with best play.
    pub favourite: Side,
    /// What remains when the favourite always makes its first winning move.
    pub with_strategy: Ways,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ways {
    pub games: u128,
    pub wins: BySide<u128>,
    pub by_length: BTreeMap<usize, u128>,
    /// The first side's chance when every allowed move is equally likely.
    pub first_chance: f64,
}

impl Count {
    pub fn new(solver: &Solver, start: &Position) -> Result<Self, TooLarge> {
        let all = Ways::walk(start, |position| position.legal_moves().collect())?;
        let strategy = solver.strategy(start);
        let with_strategy =
            Ways::walk(start, |position| match strategy.winning_moves(position).first() {
                Some(winning) => vec![*winning],
                None => position.legal_moves().collect(),
            })?;
        let favourite = if strategy.wins(start) { Side::First } else { Side::Second };
        Ok(Self { all, favourite, with_strategy })
    }
}

impl Ways {
    fn walk(start: &Position, allowed: impl Fn(&Position) -> Vec<Move>) -> Result<Self, TooLarge> {
        let mut ways = Self::default();
        let mut steps = 0;
        // Each position, with the number of lines that reach it and the chance of doing so.
        let mut layer = HashMap::from([(start.clone(), (1_u128, 1.0))]);
        for length in 0.. {
            if layer.is_empty() {
                break;
            }
            // Charged before the work is done, so that a refusal comes quickly.
            for position in layer.keys() {
                steps += position.legal_moves().count();
                if steps > MOST_STEPS {
                    return Err(TooLarge::Steps);
                }
            }
            let mut next_layer = HashMap::new();
            for (position, (lines, chance)) in layer {
                let moves = allowed(&position);
                if moves.is_empty() {
                    ways.add_ending(length, position.is_misere(), lines, chance)?;
                }
                for next in moves.iter().filter_map(|legal| position.after(*legal).ok()) {
                    let reached: &mut (u128, f64) = next_layer.entry(in_order(next)).or_default();
                    reached.0 = reached.0.checked_add(lines).ok_or(TooLarge::Overflow)?;
                    reached.1 += chance / moves.len() as f64;
                }
            }
            layer = next_layer;
        }
        Ok(ways)
    }

    fn add_ending(
        &mut self,
        length: usize,
        misere: bool,
        lines: u128,
        chance: f64,
    ) -> Result<(), TooLarge> {
        // The other sums are parts of this one, so they fit if it does.
        self.games = self.games.checked_add(lines).ok_or(TooLarge::Overflow)?;
        let winner = Side::after(length + usize::from(!misere));
        self.wins[winner] += lines;
        *self.by_length.entry(length).or_default() += lines;
        if winner == Side::First {
            self.first_chance += chance;
        }
        Ok(())
    }
}

fn in_order(position: Position) -> Position {
    match position.table() {
        Table::Rows(rows) => Position::new(Table::Rows(rows.sorted()), position.ending()),
        Table::Cards(_) => position,
    }
}
