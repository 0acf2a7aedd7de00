//! No theory is known, so every shape that the bar can take is solved, from the smallest up.
//!
//! Shapes are numbered in the order of their rows' lengths. A shape's number is a sum with one
//! term for each row, so the number that a bite leads to takes one subtraction to find.

use super::{Chomp, rules::MAX_SIDE};
use crate::games::{Ending, Position, Search, Solved, Strategy, Theory};

/// More take a noticeable time to solve.
const QUICK_SHAPES: usize = 4_000;

/// `SHAPES[rows][length]` counts the shapes of up to so many rows, all shorter than `length`.
const SHAPES: [[usize; MAX_SIDE + 2]; MAX_SIDE + 1] = {
    let mut counts = [[1; MAX_SIDE + 2]; MAX_SIDE + 1];
    let mut rows = 1;
    while rows <= MAX_SIDE {
        counts[rows][0] = 0;
        let mut length = 1;
        while length <= MAX_SIDE + 1 {
            counts[rows][length] = counts[rows][length - 1] + counts[rows - 1][length];
            length += 1;
        }
        rows += 1;
    }
    counts
};

/// Whether the player to move wins, by the number of the shape.
struct Verdicts(Vec<bool>);

impl Chomp {
    fn shapes(&self) -> usize {
        SHAPES[usize::from(self.rows)][usize::from(self.columns) + 1]
    }

    /// What the row at this index adds to a shape's number, at this length.
    fn term(&self, index: usize, length: u16) -> usize {
        SHAPES[usize::from(self.rows) - index][usize::from(length)]
    }

    fn shape_number(&self) -> usize {
        (0..self.rows.into()).map(|index| self.term(index, self.lengths[index])).sum()
    }

    /// Becomes the shape with the next number.
    fn grow(&mut self) {
        let rows = &mut self.lengths[..self.rows.into()];
        let index = (1..rows.len()).rfind(|index| rows[*index] < rows[index - 1]).unwrap_or(0);
        rows[index] += 1;
        rows[index + 1..].fill(0);
    }

    /// `smaller` has the verdict on every shape with a lower number than this one.
    fn has_winning_bite(&self, smaller: &[bool]) -> bool {
        (0..self.lengths[0]).any(|kept| {
            let mut number = smaller.len();
            (0..self.rows.into()).rev().filter(|index| self.lengths[*index] > kept).any(|index| {
                number -= self.term(index, self.lengths[index]) - self.term(index, kept);
                !smaller[number]
            })
        })
    }
}

impl Theory for Chomp {
    fn solve(&self, ending: Ending) -> Strategy {
        // The first shape is empty. Calling it won keeps anyone from biting the poisoned square.
        let mut verdicts = Vec::with_capacity(self.shapes());
        verdicts.extend([true, ending.is_misere()]);
        let mut shape = Self { lengths: Self::whole(1, 1).lengths, ..*self };
        for _ in verdicts.len()..=self.shape_number() {
            shape.grow();
            verdicts.push(shape.has_winning_bite(&verdicts));
        }
        Strategy::new(Verdicts(verdicts))
    }

    fn search(&self, _: Ending) -> Option<Search> {
        Some(Search { from: Self::whole(self.rows, self.columns).into(), bytes: self.shapes() })
    }

    fn steps_to_value(&self) -> u64 {
        (self.shape_number() as u64 + 1) * u64::from(self.squares())
    }

    fn is_quick(&self, _: Ending) -> bool {
        self.shapes() <= QUICK_SHAPES
    }
}

impl Solved for Verdicts {
    fn wins(&self, position: &Position) -> bool {
        self.0[position.of::<Chomp>().shape_number()]
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::games::samples::record;

    #[test]
    fn the_largest_bars_have_their_known_shapes_and_openings() {
        assert_eq!([Chomp::whole(4, 7).shapes(), Chomp::whole(10, 10).shapes()], [330, 184_756]);
        for (bar, openings) in
            [("chomp 10x10", "b2"), ("chomp 8x10", "i4 f5"), ("chomp 2x10", "j2")]
        {
            let start = record(bar).position().clone();
            assert_eq!(
                start.table().solve(Ending::Normal).winning_moves(&start).iter().join(" "),
                openings
            );
        }
    }
}
