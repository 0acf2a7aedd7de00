//! The two sides of a game.

use std::ops::{Index, IndexMut};

/// `First` makes the first move that was not given with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The side that should win, given whether the player to move does.
    pub fn favourite(first_wins: bool) -> Self {
        if first_wins { Self::First } else { Self::Second }
    }

    /// The side to move after this many moves.
    pub fn after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    /// `own` on this side, and `opposite` on the other.
    pub fn facing(side: Side, own: T, opposite: T) -> Self {
        Self(if side == Side::First { [own, opposite] } else { [opposite, own] })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
