//! Write the row as a sum of Fibonacci numbers, taking the largest that fits each time. The player
//! to move wins exactly when they may take the smallest part. In misère, set the last match aside.

use super::Fibonacci;
use crate::games::{Ending, Move, Position, Solved, Strategy, Theory, Trap};

const NUMBERS: [u16; 15] = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987];

impl Fibonacci {
    /// The matches that a player wants to take the last of.
    pub(super) fn at_stake(&self, ending: Ending) -> u16 {
        self.left.saturating_sub(ending.is_misere().into())
    }

    /// Their Fibonacci parts, largest first.
    pub(super) fn split(&self, ending: Ending) -> Vec<u16> {
        let mut rest = self.at_stake(ending);
        NUMBERS
            .into_iter()
            .rev()
            .filter(|part| rest.checked_sub(*part).map(|less| rest = less).is_some())
            .collect()
    }
}

struct SmallestPart;

impl Theory for Fibonacci {
    fn solve(&self, _: Ending) -> Strategy {
        Strategy::new(SmallestPart)
    }

    /// Each smaller row can come with any limit up to its size.
    fn steps_to_value(&self) -> u64 {
        (1..=u64::from(self.left)).map(|left| left * (left + 1) / 2).sum()
    }

    fn is_quick(&self, ending: Ending) -> bool {
        self.as_row().is_quick(ending)
    }
}

impl Solved for SmallestPart {
    fn wins(&self, position: &Position) -> bool {
        let table: &Fibonacci = position.of();
        let smallest = table.split(position.ending()).pop();
        smallest.map_or(position.is_over() && position.is_misere(), |part| part <= table.most)
    }

    /// A win takes the smallest few parts, and leaves the next one out of reach.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let table: &Fibonacci = position.of();
        let mut parts = table.split(position.ending());
        let mut amount = 0;
        let mut found = Vec::new();
        while let Some(part) = parts.pop() {
            amount += part;
            if amount <= table.most && parts.last().is_none_or(|next| *next > 2 * amount) {
                found.push(Move::new(None, amount));
            }
        }
        found
    }

    fn traps(&self, position: &Position) -> Vec<Move> {
        Trap::sharpest(position.successors().map(|(bait, next)| Trap {
            bait,
            winning_replies: self.winning_moves(&next).len() as u32,
            replies: next.of::<Fibonacci>().most.into(),
        }))
    }
}
