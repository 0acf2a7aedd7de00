//! What one member sees of an arena. It follows from the channel alone, so it can be shown at any time.

use std::sync::Arc;

use crate::{
    chat::Channel,
    ids::MemberId,
    referee::{Arena, ArenaId, Entrant, Finished, Game, GameId, Serial, Slot, Stamp, Turn},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrivateSeat {
    pub member: MemberId,
    /// The arena, until it closes.
    pub arena: Option<Arc<Arena>>,
    /// Their last game, until they have moved in the next.
    pub last: Option<Arc<Finished>>,
    pub game: Option<Arc<Game>>,
}

/// Changes whenever a seat needs showing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatVersion {
    arena: Option<ArenaId>,
    pub has_started: bool,
    is_ready: bool,
    is_busy: bool,
    last: Option<GameId>,
    game: Option<Stamp>,
    /// The turn, while it is the member's move.
    pub turn: Option<Turn>,
    turn_ends: Option<Timestamp>,
}

impl Channel {
    pub fn private_seat(&self, member: MemberId) -> PrivateSeat {
        let game = self.game_in(Slot::Arena, member);
        let has_moved =
            game.is_some_and(|game| game.side_of(member).is_some_and(|side| game.has_moved(side)));
        let last = self.just_ended.iter().rfind(|ended| ended.game.side_of(member).is_some());
        let is_of_this_arena = |ended: &&Arc<Finished>| {
            ended.game.is_in_arena()
                && self
                    .arena
                    .as_ref()
                    .is_some_and(|arena| Serial::from(arena.id) < ended.game.id.into())
        };
        let last = if has_moved { None } else { last.filter(is_of_this_arena) };
        PrivateSeat { member, arena: self.arena.clone(), last: last.cloned(), game: game.cloned() }
    }
}

impl PrivateSeat {
    pub fn version(&self) -> SeatVersion {
        SeatVersion {
            arena: self.arena.as_ref().map(|arena| arena.id),
            has_started: self.arena.as_ref().is_some_and(|arena| arena.has_started),
            is_ready: self.arena.as_ref().is_some_and(|arena| arena.is_ready(self.member)),
            is_busy: self.is_busy(),
            last: self.last.as_ref().map(|last| last.game.id),
            game: self.game.as_ref().map(|game| game.stamp()),
            turn: self.game_to_move_in().and_then(|game| game.turn()),
            turn_ends: self.game_to_move_in().and_then(|game| game.turn_ends()),
        }
    }

    /// `None` for anybody who has not joined, and once the arena has closed.
    pub fn entrant(&self) -> Option<&Entrant> {
        self.arena.as_ref()?.entrant(self.member)
    }

    /// Whether the member waits because they have a contest in another channel.
    pub fn is_busy(&self) -> bool {
        self.entrant().is_some_and(|entrant| entrant.busy_until.is_some())
    }

    /// The game, if it is the member's move.
    pub fn game_to_move_in(&self) -> Option<&Arc<Game>> {
        self.game.as_ref().filter(|game| game.is_turn_of(self.member))
    }
}
