//! Small positions to aim for, on a table that has neither one number nor two rows.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Unanswerable,
    reach::{Budget, Reach},
};
use crate::{
    rules::{Position, Record},
    solver::Solver,
};

const MOST_AIMS: usize = 12;
/// A table that takes more steps than this to search is cut down first.
const SEARCHED_WHOLE: usize = 50_000;
/// Cutting down keeps room for the positions of this many matches, pins or squares.
const SMALL: u16 = 12;

/// An unfinished position where stopping wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    /// The sizes of its rows or runs.
    pub parts: Vec<u16>,
    /// One way to get there.
    pub record: Record,
}

impl Aim {
    /// Smallest first.
    pub(super) fn small_ones(solver: &Solver, record: &Record) -> Result<Vec<Self>, Unanswerable> {
        let reach = Reach::whole(record, Budget(SEARCHED_WHOLE)).or_else(|_| {
            let mut budget = Budget::full();
            Reach::whole(&cut_down(record.clone(), &mut budget)?, budget)
        })?;
        let strategy = solver.strategy(record.position());
        let won =
            reach.stops().filter(|stop| !stop.position.is_over() && !strategy.wins(&stop.position));
        let by_size = won
            .map(|stop| (stop.position.table().parts(), stop))
            .sorted_by_cached_key(|(parts, _)| (parts.iter().sum::<u16>(), parts.clone()));
        let distinct = by_size.dedup_by(|(one, _), (other, _)| one == other);
        let aims = distinct.map(|(parts, stop)| Self { parts, record: reach.record_to(stop) });
        Ok(aims.take(MOST_AIMS).collect())
    }
}

/// Plays on, taking as much as it can, for as long as that loses no room for small positions.
fn cut_down(mut record: Record, budget: &mut Budget) -> Result<Record, Unanswerable> {
    loop {
        let here = record.position();
        budget.spend(here.legal_moves().count())?;
        let ranked = here.successors().map(|(legal, next)| (rank(&next), legal));
        match ranked.max().filter(|(best, _)| *best > rank(here)) {
            Some((_, legal)) => record.play(legal).expect("the move is legal"),
            None => return Ok(record),
        }
    }
}

/// The nth largest part of a small position is at most `SMALL / n`, so only that much is room.
fn rank(position: &Position) -> (u16, Reverse<u16>) {
    let mut parts = position.table().parts();
    parts.sort_unstable_by_key(|part| Reverse(*part));
    let room = parts.iter().zip(1..).map(|(part, nth)| (SMALL / nth).min(*part)).sum();
    (room, Reverse(parts.iter().sum()))
}
