//! Games that are part of something larger: a rated match of two, or an arena.

use super::{
    BySide, Duel, Finished, Game, GameId, Mode, Outcome, Player, Round, Side, Victory, Voided,
};
use crate::rules::Record;

impl Game {
    pub fn round(&self) -> &Round {
        self.duel().map_or(&Round::Only, |duel| &duel.round)
    }

    pub fn is_in_arena(&self) -> bool {
        matches!(self.round(), Round::Arena { .. })
    }

    /// Whether each player follows the game on a private seat, so that it takes no room in the channel.
    pub fn has_private_seats(&self) -> bool {
        self.is_in_arena()
    }

    /// Whether it is played for a rating or for points, and so without any help.
    pub fn is_contest(&self) -> bool {
        self.is_rated() || self.is_in_arena()
    }

    /// Whether its players can do nothing else with the bot meanwhile.
    pub fn holds_its_players(&self) -> bool {
        self.is_contest() && self.duel().is_some_and(|duel| duel.terms.clock.is_fast())
    }

    /// Whether the game is the first of a contest. A match's second game only continues one.
    pub fn begins_contest(&self) -> bool {
        self.is_contest() && !matches!(self.round(), Round::Return { .. })
    }

    /// Whether running out of time now would lose it, where otherwise it is void.
    pub(super) fn is_under_way(&self) -> bool {
        self.has_moved(Side::Second)
            || matches!(self.round(), Round::Return { .. } | Round::Arena { .. })
    }

    /// What an outcome amounts to: nothing, if it ends a match before each player has moved.
    pub fn ruling_on(&self, outcome: Outcome) -> Outcome {
        match (outcome, self.round()) {
            (Outcome::Won { .. }, Round::Opening { .. }) if !self.is_under_way() => {
                Outcome::Void(Voided::Unstarted)
            }
            _ => outcome,
        }
    }
}

impl Finished {
    /// The games that each side has won, if this one has decided a match.
    pub fn match_score(&self) -> Option<BySide<u32>> {
        let winner = self.outcome.winner()?;
        let (won, lost) = match self.game.round() {
            Round::Only if self.game.is_rated() => (1, 0),
            Round::Opening { .. } if self.was_forfeited() => (2, 0),
            Round::Return { ahead } if *ahead == winner => (2, 0),
            Round::Return { .. } => (1, 1),
            Round::Only | Round::Opening { .. } | Round::Arena { .. } => return None,
        };
        Some(BySide::facing(winner, won, lost))
    }

    /// The second game, if this one was the first of a match that goes on.
    pub fn return_game(&self, new_id: impl FnOnce() -> GameId) -> Option<Game> {
        let duel = self.game.duel()?;
        let winner = self.outcome.winner()?;
        let (Round::Opening { next }, false) = (&duel.round, self.was_forfeited()) else {
            return None;
        };
        let BySide([first, second]) = duel.players;
        let BySide([one, other]) = self.score();
        let duel = Duel {
            round: Round::Return { ahead: winner.other() },
            ..Duel::new(BySide([second?, first?]), duel.terms, BySide([other, one]), self.at)
        };
        let game = Game::new(new_id(), Record::clone(next), Mode::Duel(duel), self.at);
        // It goes on from the first, so it takes nobody's words away from another game of theirs.
        let BySide([by_first, by_second]) = self.game.last_played;
        Some(Game { last_played: BySide([by_second, by_first]), ..game })
    }

    /// Whether the channel is owed the result until it has arrived. Somebody who taps against the bot
    /// can tap again, and an arena has a result of its own.
    pub fn is_owed(&self) -> bool {
        let game = &self.game;
        let is_awaited = game.posted || game.duel().is_some_and(|duel| !duel.as_guest);
        let is_last = !game.has_one_try() || self.ends_rush();
        self.is_told() && is_awaited && is_last && !game.is_private() && !game.is_in_arena()
    }

    /// Whether this was a rush's last miss, or its player gave up.
    pub fn ends_rush(&self) -> bool {
        let is_solved = self.outcome.winner() == Some(Side::First);
        self.game
            .rush()
            .is_some_and(|rush| self.game.played().is_empty() || rush.after(is_solved).is_over())
    }

    /// Whether its players were still there, and had not walked away or been sent away.
    pub fn is_told(&self) -> bool {
        !matches!(
            self.outcome,
            Outcome::Void(Voided::SetAside | Voided::Lapsed | Voided::ArenaOver)
        )
    }

    /// Whether the loser ran out of time or had themselves erased.
    pub fn was_forfeited(&self) -> bool {
        matches!(self.outcome, Outcome::Won { winner, by }
            if by == Victory::Time || self.game.player(winner.other()) == Player::Forgotten)
    }
}
