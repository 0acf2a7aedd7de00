//! Counts the ways to play, one move at a time, merging lines that reach the same position.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
};

use itertools::Itertools;

use crate::{
    games::write_as_clause,
    referee::{BySide, Side},
    rules::{Move, Position},
    solver::Solver,
    words::{Text, say},
};

const MOST_STEPS: usize = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooLarge {
    Steps,
    Overflow,
}

impl TooLarge {
    pub fn text(self) -> Text {
        match self {
            Self::Steps => say!(count_too_many_steps),
            Self::Overflow => say!(count_overflow),
        }
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_as_clause(&self.text(), f)
    }
}

impl std::error::Error for TooLarge {}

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

/// How play arrives at one position.
struct Reached {
    /// Chances are added up in this order, so that their last digit is the same on every run.
    order: usize,
    lines: u128,
    chance: f64,
}

impl Count {
    pub fn new(solver: &Solver, start: &Position) -> Result<Self, TooLarge> {
        // Each position but the first takes a step to reach.
        if start.table().fewest_positions() > MOST_STEPS as u128 + 1 {
            return Err(TooLarge::Steps);
        }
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
        let mut layer =
            HashMap::from([(start.clone(), Reached { order: 0, lines: 1, chance: 1.0 })]);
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
            for (position, Reached { lines, chance, .. }) in
                layer.into_iter().sorted_by_key(|(_, reached)| reached.order)
            {
                let moves = allowed(&position);
                if moves.is_empty() {
                    ways.add_ending(length, position.is_misere(), lines, chance)?;
                }
                for next in moves.iter().filter_map(|legal| position.after(*legal).ok()) {
                    let first_time = Reached { order: next_layer.len(), lines: 0, chance: 0.0 };
                    let reached = next_layer.entry(next.normalised()).or_insert(first_time);
                    reached.lines = reached.lines.checked_add(lines).ok_or(TooLarge::Overflow)?;
                    reached.chance += chance / moves.len() as f64;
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
