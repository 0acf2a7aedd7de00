//! Tests the guess that stopping at one number always wins.

use super::{
    Unanswerable,
    reach::{Budget, Reach},
};
use crate::{
    coach::Win,
    games::Condition,
    rules::{Position, Record},
    solver::Solver,
};

/// "Stopping at this number wins, as long as these cards are left."
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hypothesis {
    pub number: u16,
    pub condition: Option<Condition>,
}

/// A hypothesis that has been tested.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conjecture {
    pub hypothesis: Hypothesis,
    /// How many positions it speaks of.
    pub positions: usize,
    /// The number of those positions in which stopping wins.
    pub wins: usize,
    /// The winning stops at the number that its condition excludes.
    pub left_out: usize,
    /// A shortest game that stops in one of its positions.
    pub example: Record,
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

impl From<u16> for Hypothesis {
    fn from(number: u16) -> Self {
        Self { number, condition: None }
    }
}

impl Conjecture {
    pub fn new(
        solver: &Solver,
        record: &Record,
        hypothesis: Hypothesis,
    ) -> Result<Self, Unanswerable> {
        let Hypothesis { number, ref condition } = hypothesis;
        let checked = condition.iter().try_for_each(|it| it.check(record.position()));
        checked.map_err(Unanswerable::BadCondition)?;
        let start = record.position().table().number().ok_or(Unanswerable::NoNumber)?;
        // Every move takes the number further from the start, so play never comes back to it.
        let is_short_of_it = |position: &Position| {
            position.table().number().is_some_and(|now| now.cmp(&number) == start.cmp(&number))
        };
        let reach = Reach::new(record, Budget::full(), is_short_of_it)?;
        let there = reach.stops().filter(|stop| stop.position.table().number() == Some(number));
        let (there, excluded): (Vec<_>, Vec<_>) =
            there.partition(|stop| condition.iter().all(|it| it.is_met_in(&stop.position)));
        let example = match (there.first(), excluded.is_empty()) {
            (Some(stop), _) => reach.record_to(stop),
            (None, true) => return Err(Unanswerable::Unreachable(number)),
            (None, false) => return Err(Unanswerable::ConditionUnmet(number)),
        };
        let strategy = solver.strategy(record.position());
        let left_out = excluded.iter().filter(|stop| !strategy.wins(&stop.position)).count();
        let failures: Vec<_> = there.iter().filter(|stop| strategy.wins(&stop.position)).collect();
        let counterexample = failures.first().map(|stop| {
            let reply = Win::find(&strategy, &stop.position);
            Box::new(Counterexample { record: reach.record_to(stop), reply })
        });
        let positions = there.len();
        let wins = positions - failures.len();
        Ok(Self { hypothesis, positions, wins, left_out, example, counterexample })
    }
}
