//! Where stopping wins in a game of two rows, for every pair of sizes.

use std::collections::HashSet;

use itertools::iproduct;

use crate::{
    rules::{Move, Position},
    solver::Strategy,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pairs {
    /// The two rows as they stand.
    pub sizes: [u16; 2],
    /// By the first size and then the second.
    cells: Vec<Option<bool>>,
}

impl Pairs {
    /// The rows are searched apart, so that a pair costs one move and the largest game needs no limit.
    pub(super) fn new(strategy: &Strategy, start: &Position, sizes: [u16; 2]) -> Self {
        let count = sizes.iter().map(|size| usize::from(*size) + 1).product();
        let mut pairs = Self { sizes, cells: vec![None; count] };
        let second_row = routes(start, 2);
        for first_row_cut in follow(start, &routes(start, 1)) {
            for position in follow(&first_row_cut, &second_row) {
                if let Some(pair) = position.table().pair().filter(|pair| *pair != sizes) {
                    let index = pairs.index(pair);
                    pairs.cells[index] = Some(!strategy.wins(&position));
                }
            }
        }
        pairs
    }

    fn index(&self, [first, second]: [u16; 2]) -> usize {
        usize::from(first) * (usize::from(self.sizes[1]) + 1) + usize::from(second)
    }

    /// Whether stopping wins at a pair within [`Self::sizes`], if a move can stop there.
    pub fn wins(&self, pair: [u16; 2]) -> Option<bool> {
        self.cells[self.index(pair)]
    }

    /// Every pair within [`Self::sizes`], in rising order.
    pub fn all(&self) -> impl Iterator<Item = [u16; 2]> + use<> {
        iproduct!(0..=self.sizes[0], 0..=self.sizes[1]).map(<[u16; 2]>::from)
    }

    /// In rising order.
    pub fn winning(&self) -> impl Iterator<Item = [u16; 2]> {
        self.all().filter(|pair| self.wins(*pair) == Some(true))
    }
}

/// A way to each size that one row can be cut to: a move, made at the start (0) or where an
/// earlier route ends (from 1).
fn routes(start: &Position, row: u16) -> Vec<(usize, Move)> {
    let mut routes = Vec::new();
    let mut ends = vec![start.clone()];
    let mut seen = HashSet::new();
    let mut from = 0;
    while let Some(here) = ends.get(from).cloned() {
        for legal in here.legal_moves().filter(|legal| legal.row() == Some(row)) {
            if let Some(next) =
                here.after(legal).ok().filter(|next| seen.insert(next.table().pair()))
            {
                routes.push((from, legal));
                ends.push(next);
            }
        }
        from += 1;
    }
    routes
}

/// The start, and the end of each route from it.
fn follow(start: &Position, routes: &[(usize, Move)]) -> Vec<Position> {
    let mut ends = Vec::with_capacity(routes.len() + 1);
    ends.push(start.clone());
    for (from, legal) in routes {
        ends.push(ends[*from].after(*legal).expect("one row does not limit the other's moves"));
    }
    ends
}
