//! Breadth-first search for the positions that play can reach, within a budget.

use std::{collections::HashSet, iter};

use super::Unanswerable;
use crate::rules::{Move, Position, Record};

/// Together these keep a question to about 25 MiB and a fraction of a second.
pub(super) const MOST_POSITIONS: usize = 100_000;
pub(super) const MOST_STEPS: usize = 1_000_000;

/// How many more moves a search may try.
pub(super) struct Budget(pub usize);

impl Budget {
    pub fn full() -> Self {
        Self(MOST_STEPS)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Unanswerable> {
        self.0 = self.0.checked_sub(steps).ok_or(Unanswerable::TooLarge)?;
        Ok(())
    }
}

/// The positions that one or more moves lead to, nearest first. Those that play alike count once.
pub(super) struct Reach {
    from: Record,
    stops: Vec<Stop>,
}

pub(super) struct Stop {
    pub position: Position,
    last_move: Move,
    /// The index of the stop that the move was made at, unless that was the start.
    previous: Option<usize>,
}

impl Reach {
    /// Goes on only from the positions that `goes_on` picks.
    pub fn new(
        from: &Record,
        mut budget: Budget,
        goes_on: impl Fn(&Position) -> bool,
    ) -> Result<Self, Unanswerable> {
        let mut stops = Vec::<Stop>::new();
        let mut seen = HashSet::new();
        for previous in iter::once(None).chain((0..).map(Some)) {
            let here = match previous.map(|index| stops.get(index)) {
                None => from.position().clone(),
                Some(Some(stop)) if goes_on(&stop.position) => stop.position.clone(),
                Some(Some(_)) => continue,
                Some(None) => break,
            };
            for (last_move, position) in here.successors() {
                budget.spend(1)?;
                if seen.insert(position.clone().normalised()) {
                    stops.push(Stop { position, last_move, previous });
                }
            }
            if stops.len() > MOST_POSITIONS {
                return Err(Unanswerable::TooLarge);
            }
        }
        Ok(Self { from: from.clone(), stops })
    }

    pub fn whole(from: &Record, budget: Budget) -> Result<Self, Unanswerable> {
        if from.position().table().fewest_positions() > MOST_POSITIONS as u128 + 1 {
            return Err(Unanswerable::TooLarge);
        }
        Self::new(from, budget, |_| true)
    }

    pub fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter()
    }

    /// A shortest record that ends at a stop.
    pub fn record_to(&self, stop: &Stop) -> Record {
        let back = iter::successors(Some(stop), |stop| Some(&self.stops[stop.previous?]));
        let moves: Vec<Move> = back.map(|stop| stop.last_move).collect();
        let mut record = self.from.clone();
        for legal in moves.into_iter().rev() {
            record.play(legal).expect("the search made this move here");
        }
        record
    }
}
