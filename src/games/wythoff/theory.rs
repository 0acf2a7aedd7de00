//! The player to move loses exactly on a key pair. There is one for each gap between the rows, and
//! its smaller row is the gap times the golden ratio, rounded down. Each size is in one pair.

use super::{Wythoff, rules::from_both};
use crate::games::{Ending, Move, Position, Solved, Strategy, Theory, Trap};

/// The smaller row comes first.
pub(super) fn key_pair(gap: u16, ending: Ending) -> [u16; 2] {
    let smaller = match (gap, ending) {
        (0, Ending::Misere) => 2,
        (1, Ending::Misere) => 0,
        _ => (gap + (5 * u32::from(gap).pow(2)).isqrt() as u16) / 2,
    };
    [smaller, smaller + gap]
}

struct KeyPairs {
    /// For each size, the other one of its pair.
    partners: Vec<u16>,
    /// For each gap, the smaller row of its pair.
    smaller: Vec<u16>,
}

impl Theory for Wythoff {
    fn solve(&self, ending: Ending) -> Strategy {
        let largest = self.smaller() + self.gap();
        let mut pairs =
            KeyPairs { partners: vec![0; usize::from(largest) + 1], smaller: Vec::new() };
        // In misère the size 0 is in the pair with a gap of 1.
        for [smaller, larger] in (0..=largest.max(1)).map(|gap| key_pair(gap, ending)) {
            pairs.smaller.push(smaller);
            for (size, partner) in [(smaller, larger), (larger, smaller)] {
                if size <= largest {
                    pairs.partners[usize::from(size)] = partner;
                }
            }
        }
        Strategy::new(pairs)
    }

    /// The values have no known formula. On average a position has at most half the moves of the first.
    fn steps_to_value(&self) -> u64 {
        let [first, second] = self.sizes.map(u64::from);
        (first + 1) * (second + 1) * (first + second + first.min(second)) / 2
    }

    fn is_quick(&self, ending: Ending) -> bool {
        self.as_rows().is_quick(ending)
    }
}

impl KeyPairs {
    /// At most one of each kind: from both rows, from the first and from the second.
    fn moves_to_one(&self, table: &Wythoff) -> impl Iterator<Item = Move> {
        let cut = |size: u16, wanted: u16| (size > wanted).then(|| size - wanted);
        let [first, second] = table.sizes;
        let in_row = |row, size, other: u16| {
            cut(size, self.partners[usize::from(other)]).map(|amount| Move::new(Some(row), amount))
        };
        let both = cut(table.smaller(), self.smaller[usize::from(table.gap())]).map(from_both);
        [both, in_row(1, first, second), in_row(2, second, first)].into_iter().flatten()
    }
}

impl Solved for KeyPairs {
    fn wins(&self, position: &Position) -> bool {
        let [first, second] = position.of::<Wythoff>().sizes;
        self.partners[usize::from(first)] != second
    }

    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        self.moves_to_one(position.of()).collect()
    }

    fn traps(&self, position: &Position) -> Vec<Move> {
        Trap::sharpest(position.successors().map(|(bait, next)| {
            let next: &Wythoff = next.of();
            let replies = u32::from(3 * next.smaller() + next.gap());
            Trap { bait, winning_replies: self.moves_to_one(next).count() as u32, replies }
        }))
    }
}
