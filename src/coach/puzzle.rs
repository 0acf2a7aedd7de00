//! Generates positions that can be won, but only by a few of their moves.

use std::{collections::HashSet, iter};

use itertools::Itertools;
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    games::{KINDS, Study},
    rules::{Position, Presets, Record},
    solver::Solver,
    time::Day,
};

pub(crate) const TOP_GRADE: u8 = 10;
/// Bounds the time that a late puzzle of a rush takes to find.
const MOST_COMPARED: u32 = 7;

/// Grades run from 1 to [`TOP_GRADE`].
pub(crate) fn generate(solver: &Solver, grade: u8, dice: &mut impl Rng) -> Record {
    let grade = grade.clamp(1, TOP_GRADE);
    let kinds = KINDS.iter().filter(|kind| kind.puzzle_grades.contains(&grade)).collect_vec();
    let kind = match kinds[..] {
        [only] => only,
        _ => kinds.choose(dice).expect("a test asks for every grade"),
    };
    iter::repeat_with(|| (kind.puzzle)(grade, dice))
        .flatten()
        .find(|record| is_puzzle(solver, record, grade))
        .expect("the candidates never run out")
}

/// The generator may change between versions, so the first one made for a day is stored.
pub(crate) fn daily(solver: &Solver, day: Day, presets: &Presets) -> Record {
    let mut dice = StdRng::seed_from_u64(day.0.cast_unsigned());
    // A preset is solved in public all day, with the answer to each of its first moves.
    let public = presets.iter().map(|preset| preset.game.position()).flat_map(|start| {
        start.successors().map(|(_, next)| next).chain([start.clone()]).map(Position::normalised)
    });
    let public: HashSet<Position> = public.collect();
    let is_public = |puzzle: &Record| public.contains(&puzzle.position().clone().normalised());
    iter::repeat_with(|| generate(solver, dice.random_range(4..=9), &mut dice))
        .find(|puzzle| !is_public(puzzle))
        .expect("the candidates never run out")
}

/// The next position of a rush, which has exactly one winning move.
pub(crate) fn rush(solver: &Solver, solved: u32, dice: &mut impl Rng) -> Record {
    let grade = 1 + solved.saturating_mul(2) / 3;
    // Past the top grade, the move hides among more and more others.
    let compared = 1 + grade.saturating_sub(TOP_GRADE.into()).min(MOST_COMPARED);
    let puzzles =
        iter::repeat_with(|| generate(solver, grade.try_into().unwrap_or(TOP_GRADE), dice));
    let with_one_win = puzzles.filter(|record| {
        solver.strategy(record.position()).winning_moves(record.position()).len() == 1
    });
    with_one_win
        .take(compared as usize)
        .max_by_key(|record| record.position().legal_moves().count())
        .expect("the candidates never run out")
}

fn is_puzzle(solver: &Solver, record: &Record, grade: u8) -> bool {
    let position = record.position();
    let strategy = solver.strategy(position);
    let winning = strategy.winning_moves(position).len();
    position.table().suits_puzzle(Study { strategy: &strategy, position }, grade)
        && (1..=2).contains(&winning)
        && winning * 3 <= position.legal_moves().count()
        && !strategy.ends_within(position, 2)
}
