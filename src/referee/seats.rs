//! Who is playing, and what for.

use std::time::Duration;

use super::{AssignmentId, BySide, Side, Timer};
use crate::{
    games::Kind,
    ids::MemberId,
    rules::{Fresh, Record},
    settings::Clock,
    solver::Opponent,
    time::{Day, Timestamp},
};

/// How long a member who has declined something is spared the same question.
pub(crate) const WAIT_AFTER_DECLINE: Duration = Duration::from_mins(5);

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
    /// Whether the game's boards go to the member alone.
    pub private: bool,
    /// The assignment of which the game is a try.
    pub assignment: Option<AssignmentId>,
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
        /// The family that the member has asked for, which the next puzzle keeps.
        family: Option<&'static Kind>,
    },
    /// The single puzzle that a day had before there were ladders. None is started any more.
    Daily(Day),
    /// One winning move is asked for, in the day's ladder.
    Rung {
        day: Day,
        so_far: Climb,
    },
    /// One winning move is asked for.
    Rush(Rush),
}

/// How far a member has got with a day's ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Climb {
    pub answered: u8,
    /// A bit for each rung that was right, from the lowest.
    pub right: u8,
}

impl Climb {
    pub const RUNGS: usize = 5;

    pub fn after(self, is_right: bool) -> Self {
        let bit = u8::from(is_right).checked_shl(self.answered.into()).unwrap_or(0);
        Self { answered: self.answered.saturating_add(1), right: self.right | bit }
    }

    pub fn is_over(self) -> bool {
        usize::from(self.answered) >= Self::RUNGS
    }

    /// Whether each rung so far was right.
    pub fn marks(self) -> impl Iterator<Item = bool> {
        (0..Self::RUNGS.min(self.answered.into())).map(move |rung| self.right >> rung & 1 == 1)
    }
}

/// How far a run of puzzles has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rush {
    pub solved: u32,
    pub misses: u32,
    pub family: Option<&'static Kind>,
}

impl Rush {
    pub const MOST_MISSES: u32 = 3;

    pub fn of(family: Option<&'static Kind>) -> Self {
        Self { family, ..Self::default() }
    }

    pub fn after(self, is_solved: bool) -> Self {
        Self {
            solved: self.solved + u32::from(is_solved),
            misses: self.misses + u32::from(!is_solved),
            ..self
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
    /// When a side whose request to undo was declined in this position may repeat it.
    pub may_ask_again: BySide<Option<Timestamp>>,
    pub timer: Timer,
    /// Whether the player to move has had no notification of this turn.
    pub is_unnoticed: bool,
    /// Whether the game is played where the bot cannot post, so that it says nothing unasked.
    pub as_guest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Round {
    /// A game by itself. It is rated only if it began before there were matches.
    Only,
    /// The first game of a match. The same side should win both starts, and the players swap.
    Opening { next: Box<Record> },
    /// The second game of a match. `ahead` is now the side of whoever won the first.
    Return { ahead: Side },
    /// `favourite` is the side that should win.
    Arena { favourite: Side },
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
            may_ask_again: BySide::default(),
            timer: Timer::new(now),
            is_unnoticed: true,
            as_guest: false,
        }
    }
}
