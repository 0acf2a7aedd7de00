//! Who is playing, and what for.

use std::ops::{Index, IndexMut};

use super::Round;
use crate::{
    ids::MemberId,
    rules::Fresh,
    settings::Clock,
    solver::Opponent,
    time::{Day, Timestamp},
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Member(MemberId),
    Bot,
    /// A member who has asked to be erased.
    Forgotten,
}

impl Player {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(member) => Some(member),
            Self::Bot | Self::Forgotten => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mode {
    Solo(Solo),
    Duel(Duel),
}

/// A member against the bot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solo {
    pub member: MemberId,
    pub side: Side,
    pub purpose: Purpose,
    /// Its boards go to the member alone.
    pub private: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Casual(Opponent),
    Lesson {
        course: String,
        step: usize,
    },
    Puzzle {
        grade: u8,
    },
    Daily(Day),
    /// One winning move is asked for.
    Rush(Rush),
}

/// How far a run of puzzles has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rush {
    pub solved: u32,
    pub misses: u32,
}

impl Rush {
    pub const MOST_MISSES: u32 = 3;

    pub fn after(self, is_solved: bool) -> Self {
        Self {
            solved: self.solved + u32::from(is_solved),
            misses: self.misses + u32::from(!is_solved),
        }
    }

    pub fn is_over(self) -> bool {
        self.misses >= Self::MOST_MISSES
    }
}

/// Two members, with the bot as referee.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    /// `None` for a member who has been erased.
    pub players: BySide<Option<MemberId>>,
    pub terms: Terms,
    pub round: Round,
    /// Games won earlier in a run of rematches.
    pub score: BySide<u32>,
    /// The side that has asked to take its last move back.
    pub takeback: Option<Side>,
    /// Later than the last move where the turn was given a fresh limit.
    pub clock_started: Timestamp,
    pub warned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub stakes: Stakes,
    pub clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    Friendly {
        hints: bool,
    },
    /// `redraw` is set where the start was random, so that a rematch gets a fresh one.
    Rated {
        redraw: Option<Fresh>,
    },
}

impl Terms {
    pub fn is_rated(self) -> bool {
        matches!(self.stakes, Stakes::Rated { .. })
    }

    pub fn allow_hints(self) -> bool {
        self.stakes == Stakes::Friendly { hints: true }
    }
}

impl Duel {
    pub fn new(
        players: BySide<MemberId>,
        terms: Terms,
        score: BySide<u32>,
        now: Timestamp,
    ) -> Self {
        let players = BySide(players.0.map(Some));
        Self {
            players,
            terms,
            round: Round::Only,
            score,
            takeback: None,
            clock_started: now,
            warned: false,
        }
    }
}
