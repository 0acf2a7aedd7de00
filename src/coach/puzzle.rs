//! Generates positions that can be won, but only by a few of their moves.

use std::{collections::HashSet, iter};

use itertools::Itertools;
use rand::{Rng, seq::IndexedRandom};

use crate::{
    games::{KINDS, Kind, Study},
    referee::Rush,
    rules::{Position, Record},
    solver::Solver,
};

pub(crate) const TOP_GRADE: u8 = 10;
/// Bounds the time that a late puzzle of a rush takes to find.
const MOST_COMPARED: u32 = 7;
/// A grade counts as used up once this many draws have given nothing new.
const MOST_DRAWN: usize = 30;

/// Grades run from 1 to [`TOP_GRADE`]. A family that has none of this grade gives its nearest.
pub(crate) fn generate(
    solver: &Solver,
    grade: u8,
    family: Option<&Kind>,
    dice: &mut impl Rng,
) -> Record {
    let nearest =
        |kind: &Kind| kind.puzzle_grades.iter().copied().min_by_key(|it| it.abs_diff(grade));
    let grade = family.and_then(nearest).unwrap_or(grade).clamp(1, TOP_GRADE);
    let is_wanted =
        |kind: &&&Kind| kind.puzzle_grades.contains(&grade) && family.is_none_or(|it| it == **kind);
    let kinds = KINDS.iter().filter(is_wanted).collect_vec();
    let kind = match kinds[..] {
        [only] => only,
        _ => kinds.choose(dice).expect("a test asks for every grade"),
    };
    iter::repeat_with(|| (kind.puzzle)(grade, dice))
        .flatten()
        .find(|record| is_puzzle(solver, record, grade))
        .expect("the candidates never run out")
}

/// A puzzle that plays like none of the `recent` ones, latest first, or else like the one that is longest ago.
pub(crate) fn unlike(
    solver: &Solver,
    grade: u8,
    family: Option<&Kind>,
    recent: &[Position],
    dice: &mut impl Rng,
) -> Record {
    let age = |record: &Record| {
        let position = record.position().clone().normalised();
        recent.iter().position(|earlier| *earlier == position).unwrap_or(recent.len())
    };
    let mut best = generate(solver, grade, family, dice);
    for _ in 0..MOST_DRAWN {
        if age(&best) == recent.len() {
            break;
        }
        best = std::cmp::max_by_key(generate(solver, grade, family, dice), best, age);
    }
    best
}

/// The next position of a rush. It has exactly one winning move, and plays like none of the `earlier` ones.
pub(crate) fn rush(
    solver: &Solver,
    so_far: Rush,
    earlier: &HashSet<Position>,
    dice: &mut impl Rng,
) -> Record {
    let grade = 1 + so_far.solved.saturating_mul(2) / 3;
    // Past the top grade, the move hides among more and more others.
    let compared = 1 + grade.saturating_sub(TOP_GRADE.into()).min(MOST_COMPARED);
    let will_do = |record: &Record| {
        let position = record.position();
        !earlier.contains(&position.clone().normalised())
            && solver.strategy(position).winning_moves(position).len() == 1
    };
    // A low grade soon runs out of positions, and in the end so does a family.
    let grades = grade.try_into().unwrap_or(TOP_GRADE).min(TOP_GRADE)..=TOP_GRADE;
    let mut sources =
        grades.map(|grade| (grade, so_far.family)).chain(iter::repeat((TOP_GRADE, None)));
    let draw = |(grade, family)| {
        let drawn = iter::repeat_with(|| generate(solver, grade, family, dice)).take(MOST_DRAWN);
        let found = drawn.filter(will_do).take(compared as usize);
        found.max_by_key(|record| record.position().legal_moves().count())
    };
    sources.find_map(draw).expect("the candidates never run out")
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
