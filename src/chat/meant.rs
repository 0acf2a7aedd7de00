//! Which of a member's games a request means, and whether ordinary chat means any.
//!
//! - A tap knows its game, and so does a reply to a board.
//! - A typed move goes to the one public game that is waiting for it. A game with the bot that has
//!   been left alone for another waits no longer.
//! - Other words, and slash commands, mean the game that the member last began or moved in. Typed,
//!   they mean a public one.

use std::sync::Arc;

use super::{Channel, Request, Via};
use crate::{
    coach::Lesson,
    command::{Attempt, Bare, Command},
    games::{Overheard, TypedMove},
    referee::{Game, GameId, Slot},
    time::Timestamp,
};

impl Request {
    pub(super) fn game_named(&self) -> Option<GameId> {
        self.via.stamp().map(|stamp| stamp.id.into()).or(self.replies_to)
    }

    /// The member's game that this is about. Where that is in doubt, it is the likeliest.
    pub fn game_meant<'a>(&self, channel: &'a Channel) -> Option<&'a Arc<Game>> {
        let member = self.member;
        let named = self.game_named().and_then(|id| channel.game(id));
        if let Some(game) = named.filter(|game| game.side_of(member).is_some()) {
            return Some(game);
        }
        if self.via.is_typed() {
            let waiting = self.games_waiting(channel).into_iter().next();
            return waiting.or_else(|| channel.most_visible_game_of(member));
        }
        // An arena offers "My board", and whoever waits for a game in it has none yet.
        let arena_game = channel.game_in(Slot::Arena, member);
        let is_in_arena = || arena_game.is_some() || channel.is_being_paired(member);
        if self.via.is_tap() && self.command == Command::Board(None) && is_in_arena() {
            return arena_game;
        }
        channel.latest_game_of(member)
    }

    /// The games that a typed move could be for, latest first.
    pub(super) fn games_waiting<'a>(&self, channel: &'a Channel) -> Vec<&'a Arc<Game>> {
        if !self.via.is_typed() || self.game_named().is_some() || self.typed_move().is_none() {
            return Vec::new();
        }
        let public = channel.public_games_of(self.member);
        let mut waiting: Vec<_> = public.filter(|game| game.is_turn_of(self.member)).collect();
        waiting.sort_by_key(|game| game.last_played_by(self.member));
        waiting.reverse();
        waiting
    }

    /// Whether the member's mind may well be on something other than this game, though the rule picks it.
    pub(super) fn may_mean_other_than(
        &self,
        game: &Game,
        channel: &Channel,
        now: Timestamp,
    ) -> bool {
        if self.game_named().is_some() {
            return false;
        }
        let member = self.member;
        let is_held_by_other = channel.games_of(member).any(|it| it.holds_its_players())
            || channel.is_held_by_arena(member);
        if is_held_by_other && !game.holds_its_players() {
            return true;
        }
        let is_later = |other: &Game| other.last_played_by(member) > game.last_played_by(member);
        let ended = channel.just_ended_for(member).map(|ended| &ended.game);
        if self.via.is_typed() && self.typed_move().is_some() {
            // A game can end while its player is typing.
            let was_cut_short = |ended: &Game| {
                ended.duel().is_some() && ended.is_turn_of(member) && !ended.position().is_over()
            };
            let is_left_alone =
                |other: &Game| other.solo().is_some() && other.is_idle(now) && !game.is_idle(now);
            return ended.is_some_and(|ended| is_later(ended) && was_cut_short(ended))
                || self.games_waiting(channel).iter().skip(1).any(|other| !is_left_alone(other));
        }
        // The member may be answering a newer board, and a resignation cannot be undone.
        let has_news =
            |other: &Game| self.command == Command::Resign && other.moved_at > game.moved_at;
        let mut others = channel.games_of(member).map(Arc::as_ref).chain(ended);
        others.any(|other| is_later(other) || has_news(other))
    }

    /// Whether this gets an answer at all.
    pub fn is_for_the_bot(&self, channel: &Channel) -> bool {
        match self.via {
            Via::Addressed
            | Via::Reply { is_addressed: true, .. }
            | Via::Slash
            | Via::Tap { .. } => true,
            Via::Reply { stamp, is_addressed: false } => {
                let mut offers = channel.offers.iter().filter(|offer| offer.concerns(self.member));
                offers.any(|offer| offer.stamp().id == stamp.id)
                    || channel.takebacks_of(self.member).any(|game| game.stamp() == stamp)
            }
            Via::Overheard => self.is_heard_bare(channel),
        }
    }

    fn is_heard_bare(&self, channel: &Channel) -> bool {
        let member = self.member;
        let is_meant = |game: &&Arc<Game>| {
            !game.is_private() && self.replies_to.is_none_or(|id| id == game.id)
        };
        let game = self.game_meant(channel).filter(is_meant);
        if let Some(typed) = self.typed_move() {
            let mut games = game.into_iter().chain(self.games_waiting(channel));
            return games.any(|game| self.is_a_move_in(game, typed));
        }
        match self.command.traits().bare {
            Bare::Nobody => false,
            Bare::Player => game.is_some(),
            Bare::Mover => game.is_some_and(|game| game.is_turn_of(member)),
            Bare::Solo => game.is_some_and(|game| game.solo().is_some()),
            Bare::Concerned => {
                channel.takebacks_of(member).next().is_some()
                    || channel.offers.iter().any(|offer| offer.concerns(member))
            }
            Bare::JustPlayed => {
                let is_asked = channel.offers.iter().any(|offer| offer.is_rematch_for(member));
                channel.has_just_played(member)
                    || (is_asked && matches!(self.command, Command::Rematch(_)))
            }
        }
    }

    fn is_a_move_in(&self, game: &Game, typed: &TypedMove) -> bool {
        match typed.overheard(&game.record, game.is_turn_of(self.member)) {
            _ if Lesson::answer_in(game, typed).is_some() => true,
            Overheard::Move => true,
            Overheard::Guess(likelihood) => likelihood > game.best_guess,
            Overheard::Chat => false,
        }
    }

    fn typed_move(&self) -> Option<&TypedMove> {
        match &self.command {
            Command::Take(Attempt::Typed(typed), _) => Some(typed),
            _ => None,
        }
    }
}
