//! Perfect play for one game. A family says who wins, and the rest follows from that.

use std::{
    cmp::{Ordering, Reverse},
    fmt,
    ops::Deref,
    sync::Arc,
};

use itertools::Itertools;

use super::{Move, Position};

/// Ask it only about the position that it was made for and later ones.
#[derive(Clone)]
pub(crate) struct Strategy(Arc<dyn Solved>);

/// What a family has worked out. It overrides a default where it knows a quicker way.
pub(crate) trait Solved: Send + Sync {
    /// Whether the player to move wins.
    fn wins(&self, position: &Position) -> bool;

    /// The winning moves, in rising order.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        position.successors().filter(|(_, next)| !self.wins(next)).map(|(won, _)| won).collect()
    }

    /// The moves that remain with best play, where that is known exactly.
    fn length(&self, _position: &Position) -> Option<u32> {
        None
    }

    /// The length of best play after each of some legal moves, if it is known for all of them.
    fn lengths_after(&self, position: &Position, moves: &[Move]) -> Option<Vec<u32>> {
        moves.iter().map(|legal| self.length(&position.after(*legal).ok()?)).collect()
    }

    /// The nim value of each part of a sum.
    fn values_of_parts(&self, _position: &Position) -> Vec<u16> {
        Vec::new()
    }

    /// The moves of a lost position that leave the smallest share of winning replies.
    fn traps(&self, position: &Position) -> Vec<Move> {
        Trap::sharpest(position.successors().map(|(bait, next)| Trap {
            bait,
            winning_replies: self.winning_moves(&next).len() as u32,
            replies: next.legal_moves().count() as u32,
        }))
    }
}

impl Strategy {
    pub fn new(solved: impl Solved + 'static) -> Self {
        Self(Arc::new(solved))
    }

    /// The winning move that ends the game soonest, or else that takes most.
    pub fn best_win(&self, position: &Position) -> Option<Move> {
        let winning = self.winning_moves(position);
        if winning.len() < 2 {
            return winning.first().copied();
        }
        let lengths = self.lengths_after(position, &winning);
        let rank = |(index, won): &(usize, Move)| {
            (
                lengths.as_ref().map(|lengths| lengths[*index]),
                Reverse(position.table().size_of(*won)),
            )
        };
        winning.into_iter().enumerate().min_by_key(rank).map(|(_, won)| won)
    }

    /// The moves that give a lost position its best chance. All of them are equally good.
    pub fn best_tries(&self, position: &Position) -> Vec<Move> {
        let traps = self.traps(position);
        match self.lengths_after(position, &traps) {
            Some(lengths) => {
                let longest = traps.into_iter().zip(lengths).max_set_by_key(|(_, length)| *length);
                longest.into_iter().map(|(bait, _)| bait).collect()
            }
            None => traps.into_iter().min_set_by_key(|bait| position.table().size_of(*bait)),
        }
    }

    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.best_win(position).or_else(|| self.best_tries(position).first().copied())
    }

    /// Whether a move is legal, and wins.
    pub fn is_win(&self, position: &Position, attempt: Move) -> bool {
        position.after(attempt).is_ok_and(|next| !self.wins(&next))
    }

    #[cfg(test)]
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Strategy {
    type Target = dyn Solved;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Strategy")
    }
}

pub(crate) struct Trap {
    pub bait: Move,
    pub winning_replies: u32,
    pub replies: u32,
}

impl Trap {
    pub fn sharpest(traps: impl Iterator<Item = Self>) -> Vec<Move> {
        traps.min_set_by(Self::compare).into_iter().map(|trap| trap.bait).collect()
    }

    /// As a fraction. A move that ends a lost game leaves the opponent no way to go wrong.
    fn share(&self) -> (u32, u32) {
        if self.replies == 0 { (1, 1) } else { (self.winning_replies, self.replies) }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let (mine, of_mine) = self.share();
        let (theirs, of_theirs) = other.share();
        (mine * of_theirs).cmp(&(theirs * of_mine))
    }
}
