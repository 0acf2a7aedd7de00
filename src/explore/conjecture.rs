//! Tests the guess that stopping at one number always wins.

use super::{
    Unanswerable,
    reach::{Budget, Reach},
};
use crate::{
    coach::Win,
    rules::{Position, Record},
    solver::Solver,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conjecture {
    pub number: u16,
    /// How many positions have that number.
    pub positions: usize,
    /// The number of those positions in which stopping wins.
    pub wins: usize,
    /// `None` if the guess holds.
    pub counterexample: Option<Box<Counterexample>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Counterexample {
    /// A shortest game that stops at the number and does not win.
    pub record: Record,
    /// `None` where stopping was the last move of a misère game.
    pub reply: Option<Win>,
}

impl Conjecture {
    pub fn new(solver: &Solver, record: &Record, number: u16) -> Result<Self, Unanswerable> {
        let start = record.position().table().number().ok_or(Unanswerable::NoNumber)?;
        // Every move takes the number further from the start, so play never comes back to it.
        let is_short_of_it = |position: &Position| {
            position.table().number().is_some_and(|now| now.cmp(&number) == start.cmp(&number))
        };
        let reach = Reach::new(record, Budget::full(), is_short_of_it)?;
        let there = reach.stops().filter(|stop| stop.position.table().number() == Some(number));
        let there: Vec<_> = there.collect();
        if there.is_empty() {
            return Err(Unanswerable::Unreachable(number));
        }
        let strategy = solver.strategy(record.position());
        let failures: Vec<_> = there.iter().filter(|stop| strategy.wins(&stop.position)).collect();
        let counterexample = failures.first().map(|stop| {
            let reply = Win::find(&strategy, &stop.position);
            Box::new(Counterexample { record: reach.record_to(stop), reply })
        });
        let positions = there.len();
        Ok(Self { number, positions, wins: positions - failures.len(), counterexample })
    }
}
