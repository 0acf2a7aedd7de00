//! What a member can have going on at once in a channel.

use super::{Game, Player, Purpose, Serial, Solo};
use crate::ids::MemberId;

/// A member has at most one game in each slot of a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Against(Player),
    Arena,
    Lesson,
    /// A puzzle or a rush.
    Puzzle,
    Daily,
    Assignment,
}

impl Slot {
    /// That of a game against the bot which plays on from within another.
    pub fn of_retry(game: &Game) -> Self {
        if game.assignment().is_some() { Self::Assignment } else { Self::Against(Player::Bot) }
    }
}

impl Solo {
    pub fn slot(&self) -> Slot {
        match self.purpose {
            Purpose::Casual(_) if self.assignment.is_some() => Slot::Assignment,
            Purpose::Casual(_) => Slot::Against(Player::Bot),
            Purpose::Lesson { .. } => Slot::Lesson,
            Purpose::Puzzle { .. } | Purpose::Rush(_) => Slot::Puzzle,
            Purpose::Daily(_) | Purpose::Rung { .. } => Slot::Daily,
        }
    }
}

impl Game {
    /// `None` for a member who is not one of its players.
    pub fn slot_of(&self, member: MemberId) -> Option<Slot> {
        let side = self.side_of(member)?;
        Some(match self.solo() {
            Some(solo) => solo.slot(),
            None if self.is_in_arena() => Slot::Arena,
            None => Slot::Against(self.player(side.other())),
        })
    }

    /// When the member began the game, or last moved in it.
    pub fn last_played_by(&self, member: MemberId) -> Option<Serial> {
        Some(self.last_played[self.side_of(member)?])
    }

    pub fn is_turn_of(&self, member: MemberId) -> bool {
        self.player(self.to_move()) == Player::Member(member)
    }
}
