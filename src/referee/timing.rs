//! Clocks. A game stores when its turn began, and everything else is derived from that.

use std::time::Duration;

use super::{Game, GameId, Mode, Outcome, Player, Side, Victory, Voided};
use crate::time::{DAY, Timestamp};

const SHORTEST_WARNING: Duration = Duration::from_secs(10);
const REMINDED_AFTER: Duration = Duration::from_mins(1);
/// On a faster clock, players are watching the board.
const SLOW_CLOCK: Duration = Duration::from_mins(5);

/// One run of one game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub game: GameId,
    pub revision: u64,
    pub started: Timestamp,
    pub limit: Duration,
}

impl Turn {
    pub fn ends(self) -> Timestamp {
        self.started + self.limit
    }

    /// Whether both time the same position, as a turn and its fresh limit do.
    pub fn repeats(self, other: Self) -> bool {
        (self.game, self.revision) == (other.game, other.revision)
    }

    fn warning(self) -> Timestamp {
        self.ends() - (self.limit / 5).max(SHORTEST_WARNING)
    }
}

/// What the passing of time asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Reminder,
    Warning,
    /// Time ran out on a player who did not have a fair chance to move.
    FreshLimit,
    End(Outcome),
}

impl Game {
    /// The turn that is being timed, if the game has a clock.
    pub fn turn(&self) -> Option<Turn> {
        let duel = self.duel()?;
        let limit = duel.terms.clock.limit()?;
        Some(Turn { game: self.id, revision: self.revision, started: duel.clock_started, limit })
    }

    /// When [`Self::due`] next has something to say.
    pub fn deadline(&self) -> Timestamp {
        let of_clock = self.clock_deadline();
        self.reminder().map_or(of_clock, |reminder| reminder.min(of_clock))
    }

    /// When to tell a player who may have looked away that it is their move.
    fn reminder(&self) -> Option<Timestamp> {
        let duel = self
            .duel()
            .filter(|duel| duel.is_unnoticed && !duel.as_guest && !self.is_in_arena())?;
        duel.terms
            .clock
            .limit()
            .is_none_or(|limit| limit >= SLOW_CLOCK)
            .then(|| self.moved_at + REMINDED_AFTER)
    }

    fn clock_deadline(&self) -> Timestamp {
        match self.turn() {
            _ if self.deserter().is_some() => self.moved_at,
            Some(turn) if self.duel().is_some_and(|duel| duel.warned) => turn.ends(),
            Some(turn) => turn.warning(),
            None => self.moved_at + DAY,
        }
    }

    /// `was_shown` tells whether a turn reached its players, and `was_heard` whether the bot
    /// would have heard a move all through it.
    pub fn due(
        &self,
        now: Timestamp,
        was_shown: impl Fn(Turn) -> bool,
        was_heard: impl Fn(Turn) -> bool,
    ) -> Option<Due> {
        if now < self.clock_deadline() {
            return self.reminder().filter(|reminder| *reminder <= now).map(|_| Due::Reminder);
        }
        if let Some(side) = self.deserter() {
            return Some(Due::End(Outcome::resigned(side)));
        }
        let void = |why| Some(Due::End(Outcome::Void(why)));
        let Some(turn) = self.turn() else { return void(Voided::Lapsed) };
        let was_warned = self.duel().is_some_and(|duel| duel.warned);
        if now < turn.ends() {
            Some(Due::Warning)
        } else if !was_shown(turn) && now >= self.moved_at + turn.limit + DAY {
            // A channel that has taken no board for a day is not going to.
            void(Voided::Lapsed)
        } else if !(was_warned && was_shown(turn) && was_heard(turn)) {
            Some(Due::FreshLimit)
        } else if self.is_under_way() {
            Some(Due::End(Outcome::Won { winner: self.to_move().other(), by: Victory::Time }))
        } else {
            void(Voided::Unstarted)
        }
    }

    pub fn restart_clock(&mut self, now: Timestamp) {
        if let Mode::Duel(duel) = &mut self.mode {
            (duel.clock_started, duel.warned) = (now, false);
        }
    }

    pub fn mark_warned(&mut self) {
        if let Mode::Duel(duel) = &mut self.mode {
            duel.warned = true;
        }
        self.mark_noticed();
    }

    pub fn mark_noticed(&mut self) {
        if let Mode::Duel(duel) = &mut self.mode {
            duel.is_unnoticed = false;
        }
    }

    /// A side whose member was erased in mid-game.
    fn deserter(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.player(*side) == Player::Forgotten)
    }
}
