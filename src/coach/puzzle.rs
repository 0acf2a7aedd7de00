//! Generates positions that can be won, but only by a few of their moves.

use std::iter;

use itertools::Itertools;
use rand::{
    Rng, RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IteratorRandom, index},
};

use super::Idea;
use crate::{rules::Record, solver::Solver, time::Day};

pub(crate) const TOP_GRADE: u8 = 10;

/// Grades run from 1 to [`TOP_GRADE`].
pub(crate) fn generate(solver: &Solver, grade: u8, dice: &mut impl Rng) -> Record {
    iter::repeat_with(|| candidate(grade, dice))
        .flatten()
        .find(|record| is_puzzle(solver, record, grade))
        .expect("the candidates never run out")
}

/// The generator may change between versions, so the first one made for a day is stored.
pub(crate) fn daily(solver: &Solver, day: Day) -> Record {
    let mut dice = StdRng::seed_from_u64(day.0.cast_unsigned());
    generate(solver, dice.random_range(4..=9), &mut dice)
}

fn candidate(grade: u8, dice: &mut impl Rng) -> Option<Record> {
    match grade {
        ..=1 => format!("matches {}", dice.random_range(5..=11)).parse().ok(),
        2 => rows(2, 7, "", dice),
        3 => thirty_one(dice.random_range(14..=21), dice),
        4 => rows(3, 6, "", dice),
        5 => thirty_one(dice.random_range(15..=22), dice),
        6 => rows(3, 7, "misere", dice),
        7 => rows(4, 12, "", dice),
        8 => rows(3, 14, "take 1-3", dice),
        9 => thirty_one(dice.random_range(5..=14), dice),
        _ => match dice.random_range(0..3) {
            0 => rows(5, 24, "misere", dice),
            1 => rows(2, 20, "take 1,3,4", dice),
            _ => rows(3, 16, "take 1-4 misere", dice),
        },
    }
}

fn rows(count: usize, largest: usize, details: &str, dice: &mut impl Rng) -> Option<Record> {
    let sizes = index::sample(dice, largest, count).into_iter().map(|size| size + 1).sorted();
    format!("rows {} {details}", sizes.format(" ")).parse().ok()
}

fn thirty_one(total: u16, dice: &mut impl Rng) -> Option<Record> {
    let mut record: Record = "31".parse().ok()?;
    while record.moves().iter().map(|card| card.amount()).sum::<u16>() < total {
        record.play(record.position().legal_moves().choose(dice)?).ok()?;
    }
    Some(record)
}

fn is_puzzle(solver: &Solver, record: &Record, grade: u8) -> bool {
    let position = record.position();
    let strategy = solver.strategy(position);
    let winning = strategy.winning_moves(position).len();
    let keys_behave = match Idea::of(&strategy, position) {
        // The first Thirty-one puzzles reward the key totals, and the later ones punish them.
        Idea::KeyTotals(idea) if grade <= 3 => idea.routes.iter().any(|route| route.wins),
        Idea::KeyTotals(idea) => idea.routes.iter().any(|route| route.copies > 0 && !route.wins),
        _ => true,
    };
    keys_behave
        && (1..=2).contains(&winning)
        && winning * 3 <= position.legal_moves().count()
        && strategy.length(position).is_none_or(|moves| moves >= 3)
}
