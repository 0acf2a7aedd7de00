//! Finds the game, arena or task that a request is about. The policy and the handler both ask here.

use std::sync::Arc;

use itertools::Itertools;

use super::{Need, Refusal, Which, refusal::Halt, situation::Situation};
use crate::{
    command::Challenge,
    ids::MemberId,
    referee::{
        Arena, Assignment, Ballot, Finished, Game, GameId, Offer, Player, Side, Slot, Stakes, Terms,
    },
    rules::{Ending, Fresh, GameChoice},
    settings::Clock,
    standing::Marks,
};

/// What `board` shows.
pub(super) enum Watched<'a> {
    Game(&'a Arc<Game>),
    Several(Vec<Arc<Game>>),
    /// The asker's place in the arena, where they have no game.
    Seat,
}

/// What `rematch` comes to.
pub(super) enum Rematch<'a> {
    Accept(&'a Arc<Offer>),
    Offer { finished: Arc<Finished>, opponent: MemberId },
    AgainstTheBot(Arc<Finished>),
}

impl<'a> Situation<'a> {
    /// The game named, or else the default one.
    pub fn game_named(self, named: Option<&'a GameChoice>) -> &'a GameChoice {
        named.unwrap_or(&self.context.house.game)
    }

    /// The game named or else the default one, if it has a move left.
    pub fn playable(self, named: Option<&GameChoice>) -> Result<GameChoice, Refusal> {
        match self.game_named(named) {
            GameChoice::Fixed(game) if game.position().is_over() => Err(Refusal::FinishedRecord),
            game => Ok(game.clone()),
        }
    }

    /// What a challenge comes to under the house rules. A rated match is on fresh rows, unless a game is named.
    pub fn challenged_to(self, challenge: &Challenge) -> Result<(GameChoice, Terms), Refusal> {
        let house = self.context.house;
        let game = match &challenge.game {
            None if challenge.rated => GameChoice::Random(Fresh::rows(Ending::Normal)),
            named => self.playable(named.as_ref())?,
        };
        let stakes = match game {
            _ if !challenge.rated => Stakes::Friendly { hints: challenge.hints && house.hints },
            GameChoice::Random(fresh) => Stakes::Rated { redraw: Some(fresh) },
            GameChoice::Fixed(_) => Stakes::Rated { redraw: None },
        };
        let clock = if self.request.is_guest() {
            Clock::OFF
        } else {
            challenge.clock.unwrap_or(house.clock)
        };
        Ok((game, Terms { stakes, clock }))
    }

    /// The game that the member is acting in, and their side. A tap must be on its current board.
    pub fn seat(self) -> Result<(&'a Arc<Game>, Side), Refusal> {
        let named = self.request.game_named();
        let found = match named {
            Some(id) => self.channel.game(id),
            None => self.own_game(),
        };
        let Some(game) = found else {
            let has_arena_game = self.channel.game_in(Slot::Arena, self.member).is_some();
            return Err(if self.channel.is_being_paired(self.member) && !has_arena_game {
                Refusal::BetweenArenaGames
            } else if named.is_some() {
                Refusal::GameOver(self.own_game().cloned())
            } else {
                Refusal::NoGame(None)
            });
        };
        let side = game.side_of(self.member).ok_or(Refusal::NotYourGame)?;
        match self.via.stamp() {
            Some(stamp) if stamp != game.stamp() => Err(Refusal::OldBoard(Arc::clone(game))),
            _ => Ok((game, side)),
        }
    }

    pub fn seat_on_turn(self) -> Result<(&'a Arc<Game>, Side), Refusal> {
        match self.seat()? {
            (game, side) if game.to_move() == side => Ok((game, side)),
            (game, _) => Err(Refusal::NotYourTurn(Arc::clone(game))),
        }
    }

    /// The game that a look is at: the asker's own, or one of the member's whom they name.
    fn looked_at(self, whose: Option<MemberId>) -> Option<&'a Arc<Game>> {
        match whose {
            Some(other) if other != self.member => {
                let shared =
                    self.channel.game_in(Slot::Against(Player::Member(other)), self.member);
                shared.or_else(|| self.channel.most_visible_game_of(other))
            }
            _ => self.request.replies_to.and_then(|id| self.channel.game(id)).or(self.own_game()),
        }
    }

    pub fn watched(self, whose: Option<MemberId>) -> Result<Watched<'a>, Refusal> {
        if self.via.stamp().is_some() {
            return Ok(Watched::Game(self.seat()?.0));
        }
        if let Some(game) = self.looked_at(whose) {
            return Ok(Watched::Game(game));
        }
        if whose.is_some() {
            return Err(Refusal::NoGame(whose));
        }
        if self.channel.arena.is_some() && !self.via.is_typed() {
            return Ok(Watched::Seat);
        }
        match self.channel.public_games().collect_vec()[..] {
            [] => Err(Refusal::NoGame(None)),
            [only] => Ok(Watched::Game(only)),
            ref several => Ok(Watched::Several(several.iter().copied().cloned().collect())),
        }
    }

    /// The member's current or latest game or, with none named, anybody's.
    pub fn recorded(self, whose: Option<MemberId>) -> Result<Game, Halt> {
        let member = whose.unwrap_or(self.member);
        if let Some(live) = self.looked_at(whose)
            && self.finished_game_named(whose).is_none()
        {
            let is_later = |ended: &&Game| {
                whose.is_none()
                    && self.request.replies_to.is_none()
                    && !(ended.is_private() && self.via.is_typed())
                    && ended.last_played_by(member) > live.last_played_by(member)
            };
            let ended = self.channel.just_ended_for(member).map(|ended| &ended.game);
            return Ok(ended.filter(is_later).unwrap_or(live).clone());
        }
        let finished = self.finished_game(whose)?;
        let finished = finished.as_ref().map(|finished| &finished.game);
        let game = match (finished, self.channel.public_games().next_back()) {
            (Some(own), _) if own.side_of(member).is_some() => own,
            (_, Some(anyones)) if whose.is_none() => anyones,
            (finished, _) => finished.ok_or(Refusal::NoGame(whose))?,
        };
        Ok(game.clone())
    }

    pub fn reviewed(self, whose: Option<MemberId>) -> Result<Arc<Finished>, Halt> {
        Ok(self.finished_game(whose)?.ok_or(Refusal::NoFinishedGame)?)
    }

    /// The member's game that they want to play again.
    fn replayed(self) -> Result<Arc<Finished>, Halt> {
        match (self.finished_game(Some(self.member))?, self.own_game()) {
            (Some(finished), _) if finished.game.side_of(self.member).is_some() => Ok(finished),
            (Some(_), _) => Err(Refusal::NotYourGame.into()),
            (None, Some(game)) => Err(Refusal::StillPlaying(Arc::clone(game)).into()),
            (None, None) => Err(Refusal::NoFinishedGame.into()),
        }
    }

    /// The game that the member wants to play on from, against the bot.
    pub fn retried(self) -> Result<Arc<Finished>, Halt> {
        let finished = self.replayed()?;
        self.spares_the_game_in(Slot::of_retry(&finished.game))?;
        Ok(finished)
    }

    /// An old button must not end a newer game.
    fn spares_the_game_in(self, slot: Slot) -> Result<(), Refusal> {
        match self.channel.game_in(slot, self.member) {
            Some(game) if self.via.is_tap() => Err(Refusal::StillPlaying(Arc::clone(game))),
            _ => Ok(()),
        }
    }

    /// `against` is whom the member has named.
    pub fn rematch(self, against: Option<Player>) -> Result<Rematch<'a>, Halt> {
        let finished = self.replayed()?;
        let member = self.member;
        let side = finished.game.side_of(member).ok_or(Refusal::NotYourGame)?;
        if let Some(slot) = finished.game.slot_of(member) {
            self.spares_the_game_in(slot)?;
        }
        let opponent = finished.game.player(side.other());
        let waiting = |from: Option<Player>| {
            let is_meant =
                |offer: &Offer| from.is_none_or(|from| from == Player::Member(offer.from));
            self.channel
                .offers
                .iter()
                .rfind(|offer| offer.is_rematch_for(member) && is_meant(offer))
        };
        match (opponent, against) {
            (_, Some(named)) if named != opponent => {
                Ok(Rematch::Accept(waiting(against).ok_or(Refusal::NotLastOpponent(named))?))
            }
            // A button says which game it means. A word may be the answer to a waiting offer.
            (Player::Bot, _) => match waiting(against) {
                Some(offer) if self.request.game_named().is_none() => Ok(Rematch::Accept(offer)),
                _ => Ok(Rematch::AgainstTheBot(finished)),
            },
            (Player::Forgotten, _) => Err(Refusal::NoRematch.into()),
            (Player::Member(other), _) => {
                let is_own =
                    |offer: &Arc<Offer>| offer.from == member && offer.is_rematch_for(other);
                if self.channel.offers.iter().any(is_own) {
                    return Err(Refusal::AlreadyAsked.into());
                }
                Ok(waiting(Some(opponent))
                    .map_or(Rematch::Offer { finished, opponent: other }, Rematch::Accept))
            }
        }
    }

    /// The game that a moderator wants to void. Which private one it is, they cannot tell anyway.
    pub fn voided(self, whose: MemberId) -> Result<&'a Arc<Game>, Refusal> {
        let public = self.channel.public_games_of(whose).cloned().collect_vec();
        let game = match self.request.game_named() {
            Some(id) => self.channel.game(id),
            None if public.len() > 1 => return Err(Refusal::WhichToEnd(whose, public)),
            None => self.channel.most_visible_game_of(whose),
        };
        game.ok_or(Refusal::NoGame(Some(whose)))
    }

    /// An earlier arena's buttons do not work on a later one.
    pub fn arena(self) -> Result<&'a Arena, Refusal> {
        let is_meant =
            |arena: &&Arena| self.via.stamp().is_none_or(|stamp| stamp.id == arena.id.into());
        let refusal = if self.via.is_tap() { Refusal::ArenaGone } else { Refusal::NoArena };
        self.channel.arena.as_deref().filter(is_meant).ok_or(refusal)
    }

    /// The assignment that was tapped on.
    pub fn assignment(self) -> Result<&'a Assignment, Halt> {
        let stamp = self.via.stamp().ok_or(Refusal::AssignmentGone)?;
        match self.context.facts.assignment(stamp.id.into())? {
            Some(assignment) if assignment.is_withdrawn => Err(Refusal::TaskWithdrawn.into()),
            Some(assignment) => Ok(assignment),
            None => Err(Refusal::AssignmentGone.into()),
        }
    }

    /// For a teacher, whom the store may still take for a pupil.
    pub fn marks_of(self, assignment: &Assignment) -> Result<Marks, Halt> {
        let marks = self.context.facts.marks(assignment.id)?;
        let mut marks = marks.ok_or(Refusal::AssignmentGone)?.clone();
        marks.pupils.remove(&self.member);
        Ok(marks)
    }

    /// The assignment of which a game was a try, unless that has expired.
    pub fn assignment_of(self, game: &Game) -> Result<Option<&'a Assignment>, Need> {
        game.assignment().map_or(Ok(None), |id| self.context.facts.assignment(id))
    }

    /// The poll that was tapped on.
    pub fn ballot(self) -> Result<&'a Ballot, Halt> {
        let stamp = self.via.stamp().ok_or(Refusal::PollGone)?;
        Ok(self.context.facts.ballot(stamp.id.into(), self.member)?.ok_or(Refusal::PollGone)?)
    }

    /// The game that was tapped on or replied to, or else the member's latest, or with none named anybody's.
    fn finished_game(self, whose: Option<MemberId>) -> Result<Option<Arc<Finished>>, Need> {
        let which = match (self.finished_game_named(whose), whose) {
            (Some(id), _) => Which::Game(id),
            (None, Some(member)) => Which::LatestOf(member),
            (None, None) => Which::LatestOfOrAny(self.member),
        };
        match self.channel.recall(which) {
            Some(finished) => Ok(Some(Arc::clone(finished))),
            None => Ok(self.context.facts.finished(which)?.first().cloned()),
        }
    }

    /// Naming another member counts for more than the message that is replied to.
    fn finished_game_named(self, whose: Option<MemberId>) -> Option<GameId> {
        let id = self.request.game_named()?;
        let is_own = whose.is_none_or(|whose| whose == self.member);
        (is_own && self.channel.game(id).is_none()).then_some(id)
    }
}
