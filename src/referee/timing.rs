//! Clocks. A game stores when its turn began, and everything else is derived from that.

use std::time::Duration;

use super::{Absence, Game, GameId, Mode, Outcome, Player, Side, Timer, Victory, Voided};
use crate::time::{DAY, Timestamp};

/// Whatever has been left alone for this long stands in nobody's way.
pub(crate) const IDLE_AFTER: Duration = Duration::from_mins(5);
/// A weekend away does not use it up.
const WARNING_WITH_NO_CLOCK: Duration = Duration::from_hours(3 * 24);
const SHORTEST_WARNING: Duration = Duration::from_secs(10);
/// The most that a late warning of a clock has to leave.
const LATE_WARNING_AT_MOST: Duration = Duration::from_secs(30);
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
    /// Whether both time the same position, as a turn and its fresh limit do.
    pub fn repeats(self, other: Self) -> bool {
        (self.game, self.revision) == (other.game, other.revision)
    }
}

/// What the passing of time asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Reminder,
    Warning,
    /// Time ran out on a player whose board or warning did not arrive.
    FreshLimit,
    End(Outcome),
}

impl Game {
    /// How long a game between members that has no clock waits for a move.
    pub const LIFE_WITH_NO_CLOCK: Duration = Duration::from_hours(30 * 24);

    /// The turn that is being timed, if the game has a clock.
    pub fn turn(&self) -> Option<Turn> {
        self.duel()?.terms.clock.limit().and(self.turn_with_any_clock())
    }

    /// The turn of any game between members. With no clock, only its warning has to arrive.
    pub fn turn_with_any_clock(&self) -> Option<Turn> {
        let started = self.duel()?.timer.started;
        Some(Turn {
            game: self.id,
            revision: self.revision,
            started,
            limit: self.time_for_a_move(),
        })
    }

    /// When the player to move runs out of time, if the game has a clock.
    pub fn turn_ends(&self) -> Option<Timestamp> {
        self.turn().map(|_| self.ends())
    }

    /// When the game ends if nobody moves.
    pub fn ends(&self) -> Timestamp {
        match self.duel() {
            Some(duel) => duel.timer.ends(self.time_for_a_move()),
            None => self.moved_at + DAY,
        }
    }

    /// The timer of a game that has a clock.
    pub fn running_timer(&self) -> Option<Timer> {
        self.turn().and(self.duel()).map(|duel| duel.timer)
    }

    pub fn is_idle(&self, now: Timestamp) -> bool {
        now.since(self.moved_at) >= IDLE_AFTER
    }

    fn time_for_a_move(&self) -> Duration {
        self.duel().and_then(|duel| duel.terms.clock.limit()).unwrap_or(Self::LIFE_WITH_NO_CLOCK)
    }

    /// When [`Self::due`] next has something to say.
    pub fn deadline(&self) -> Timestamp {
        let of_clock = self.clock_deadline();
        self.reminder().map_or(of_clock, |reminder| reminder.min(of_clock))
    }

    /// When to tell a player who may have looked away that it is their move.
    fn reminder(&self) -> Option<Timestamp> {
        let is_unnoticed = self.duel()?.is_unnoticed;
        if is_unnoticed && self.is_slow() { Some(self.moved_at + REMINDED_AFTER) } else { None }
    }

    /// Whether its players may well look away, and can be called back.
    pub fn is_slow(&self) -> bool {
        let duel = self.duel().filter(|duel| !duel.as_guest && !self.is_in_arena());
        duel.is_some_and(|duel| duel.terms.clock.limit().is_none_or(|limit| limit >= SLOW_CLOCK))
    }

    fn clock_deadline(&self) -> Timestamp {
        if self.deserter().is_some() {
            return self.moved_at;
        }
        if self.duel().is_none_or(|duel| duel.timer.warned) {
            return self.ends();
        }
        match self.turn() {
            Some(turn) => self.ends() - (turn.limit / 5).max(SHORTEST_WARNING),
            None => self.ends() - WARNING_WITH_NO_CLOCK,
        }
    }

    /// What is due in a game between members. `was_shown` tells whether a turn reached its players.
    pub fn due(&self, now: Timestamp, was_shown: impl Fn(Turn) -> bool) -> Option<Due> {
        if now < self.clock_deadline() {
            return self.reminder().filter(|reminder| *reminder <= now).map(|_| Due::Reminder);
        }
        if let Some(side) = self.deserter() {
            return Some(Due::End(Outcome::resigned(side)));
        }
        if !self.duel()?.timer.warned {
            return Some(Due::Warning);
        }
        let void = |why| Some(Due::End(Outcome::Void(why)));
        let turn = self.turn_with_any_clock()?;
        let was_shown = was_shown(turn);
        // A channel that has taken no message for a day is not going to.
        let is_hopeless = now >= self.moved_at + turn.limit + DAY;
        if self.turn().is_none() {
            if was_shown || is_hopeless { void(Voided::Abandoned) } else { Some(Due::Warning) }
        } else if !was_shown {
            if is_hopeless { void(Voided::Lapsed) } else { Some(Due::FreshLimit) }
        } else if self.is_under_way() {
            Some(Due::End(Outcome::Won { winner: self.to_move().other(), by: Victory::Time }))
        } else {
            void(Voided::Unstarted)
        }
    }

    pub fn restart_clock(&mut self, now: Timestamp) {
        if let Mode::Duel(duel) = &mut self.mode {
            duel.timer = Timer::new(now);
        }
    }

    /// Gives the turn back the time that the bot was away. Returns whether its players need to hear of that.
    pub fn give_back(&mut self, absence: Absence) -> bool {
        let limit = self.time_for_a_move();
        let Mode::Duel(duel) = &mut self.mode else { return false };
        duel.timer.give_back(absence, limit)
    }

    /// A warning that comes late moves the end, so that there is still time to act on it.
    pub fn mark_warned(&mut self, now: Timestamp) {
        let limit = self.time_for_a_move();
        let least_notice = match self.turn() {
            Some(turn) => (turn.limit / 10).clamp(SHORTEST_WARNING / 2, LATE_WARNING_AT_MOST),
            None => DAY,
        };
        if let Mode::Duel(duel) = &mut self.mode {
            duel.timer.warned = true;
            duel.timer.run_at_least_until(now + least_notice, limit);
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
