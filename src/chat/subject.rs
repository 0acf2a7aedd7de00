//! Finds the game, offer or arena that a request is about. The policy and the handler both ask here.

use std::sync::Arc;

use itertools::Itertools;

use super::{Need, Refusal, Which, refusal::Halt, situation::Situation};
use crate::{
    command::Challenge,
    ids::MemberId,
    referee::{Arena, Assignment, Ballot, Finished, Game, Offer, Player, Side, Stakes, Terms},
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

/// What `accept`, `decline` or `cancel` answers.
pub(super) enum Pending<'a> {
    Offer(&'a Arc<Offer>),
    Takeback { game: &'a Arc<Game>, asker: Side, is_own: bool },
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
        if self.own_game().is_none() && self.channel.is_being_paired(self.member) {
            return Err(Refusal::BetweenArenaGames);
        }
        let game = match self.via.stamp() {
            Some(stamp) => (self.channel.game(stamp.id))
                .ok_or_else(|| Refusal::GameOver(self.own_game().cloned()))?,
            None => self.own_game().ok_or(Refusal::NoGame(None))?,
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

    pub fn watched(self, whose: Option<MemberId>) -> Result<Watched<'a>, Refusal> {
        let channel = self.channel;
        Ok(match (self.via.stamp(), channel.game_of(whose.unwrap_or(self.member))) {
            (Some(_), _) => Watched::Game(self.seat()?.0),
            (None, Some(game)) => Watched::Game(game),
            (None, None) if whose.is_some() => return Err(Refusal::NoGame(whose)),
            (None, None) if channel.arena.is_some() && !self.via.is_typed() => Watched::Seat,
            (None, None) => match channel.public_games().collect_vec()[..] {
                [] => return Err(Refusal::NoGame(None)),
                [only] => Watched::Game(only),
                ref several => Watched::Several(several.iter().copied().cloned().collect()),
            },
        })
    }

    /// The member's current or latest game or, with none named, anybody's.
    pub fn recorded(self, whose: Option<MemberId>) -> Result<Game, Halt> {
        let member = whose.unwrap_or(self.member);
        if let Some(game) = self.channel.game_of(member) {
            return Ok(Game::clone(game));
        }
        let finished = self.finished_game(whose)?;
        let finished = finished.as_ref().map(|finished| &finished.game);
        let anyones = self.channel.public_games().next_back().filter(|_| whose.is_none());
        let game = (finished.filter(|game| game.side_of(member).is_some()))
            .or(anyones.map(Arc::as_ref))
            .or(finished);
        Ok(game.ok_or(Refusal::NoGame(whose))?.clone())
    }

    pub fn reviewed(self, whose: Option<MemberId>) -> Result<Arc<Finished>, Halt> {
        Ok(self.finished_game(whose)?.ok_or(Refusal::NoFinishedGame)?)
    }

    /// The game that the member wants to play again. An old button must not end a newer game.
    pub fn replayed(self) -> Result<Arc<Finished>, Halt> {
        let finished = self.finished_game(Some(self.member))?;
        if finished.as_ref().is_some_and(|finished| finished.game.side_of(self.member).is_none()) {
            return Err(Refusal::NotYourGame.into());
        }
        match self.own_game().filter(|_| self.via.is_tap() || finished.is_none()) {
            Some(game) => Err(Refusal::StillPlaying(Arc::clone(game)).into()),
            None => Ok(finished.ok_or(Refusal::NoFinishedGame)?),
        }
    }

    /// `against` is whom the member has named.
    pub fn rematch(self, against: Option<Player>) -> Result<Rematch<'a>, Halt> {
        let (finished, member) = (self.replayed()?, self.member);
        let side = finished.game.side_of(member).ok_or(Refusal::NotYourGame)?;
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
            (Player::Bot, _) => match waiting(against).filter(|_| self.via.stamp().is_none()) {
                Some(offer) => Ok(Rematch::Accept(offer)),
                None => Ok(Rematch::AgainstTheBot(finished)),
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

    /// What the member is asked to accept or decline.
    pub fn put_to_member(self, from: Option<MemberId>) -> Result<Pending<'a>, Refusal> {
        if let Some(takeback) = self.takeback(from)? {
            return Ok(takeback);
        }
        let meant = match self.tapped_offer()? {
            Some(tapped) => vec![tapped],
            None => (self.channel.offers.iter())
                .filter(|offer| from.is_none_or(|from| offer.from == from))
                .collect(),
        };
        let open =
            meant.iter().copied().filter(|offer| offer.is_open_to(self.member)).collect_vec();
        match open[..] {
            [only] => Ok(Pending::Offer(only)),
            [] if meant.iter().any(|offer| offer.from == self.member) => Err(Refusal::OwnOffer),
            [] if meant.len() == 1 => Err(Refusal::OfferNotForYou),
            [] => Err(Refusal::NoOffer),
            _ => Err(Refusal::SeveralOffers(open.into_iter().cloned().collect())),
        }
    }

    /// What the member wants to withdraw.
    pub fn cancelled(self) -> Result<Pending<'a>, Refusal> {
        if let Some(takeback) = self.takeback(None)? {
            return Ok(takeback);
        }
        let own = self.channel.offers.iter().find(|offer| offer.from == self.member);
        self.tapped_offer()?.or(own).map(Pending::Offer).ok_or(Refusal::NothingToCancel)
    }

    /// An earlier arena's buttons do not work on a later one.
    pub fn arena(self) -> Result<&'a Arena, Refusal> {
        let is_meant = |arena: &&Arena| self.via.stamp().is_none_or(|stamp| stamp.id == arena.id);
        let refusal = if self.via.is_tap() { Refusal::ArenaGone } else { Refusal::NoArena };
        self.channel.arena.as_deref().filter(is_meant).ok_or(refusal)
    }

    /// The assignment that was tapped on.
    pub fn marks(self) -> Result<&'a Marks, Halt> {
        let stamp = self.via.stamp().ok_or(Refusal::AssignmentGone)?;
        Ok(self.context.facts.marks(stamp.id)?.ok_or(Refusal::AssignmentGone)?)
    }

    /// The assignment of which a game was a try, unless that has expired.
    pub fn assignment_of(self, game: &Game) -> Result<Option<&'a Assignment>, Need> {
        game.assignment().map_or(Ok(None), |id| self.context.facts.assignment(id))
    }

    /// The poll that was tapped on.
    pub fn ballot(self) -> Result<&'a Ballot, Halt> {
        let stamp = self.via.stamp().ok_or(Refusal::PollGone)?;
        Ok(self.context.facts.ballot(stamp.id, self.member)?.ok_or(Refusal::PollGone)?)
    }

    /// The game that was tapped on, or else the member's latest, or with none named anybody's.
    fn finished_game(self, whose: Option<MemberId>) -> Result<Option<Arc<Finished>>, Need> {
        let which = match (self.via.stamp(), whose) {
            (Some(stamp), _) => Which::Game(stamp.id),
            (None, Some(member)) => Which::LatestOf(member),
            (None, None) => Which::LatestOfOrAny(self.member),
        };
        match self.channel.recall(which) {
            Some(finished) => Ok(Some(Arc::clone(finished))),
            None => Ok(self.context.facts.finished(which)?.first().cloned()),
        }
    }

    fn takeback(self, from: Option<MemberId>) -> Result<Option<Pending<'a>>, Refusal> {
        let is_about_a_game = match self.via.stamp() {
            Some(stamp) => self.channel.game(stamp.id).is_some(),
            None => self.own_game().is_some_and(|game| {
                game.duel().is_some_and(|duel| duel.takeback.is_some())
                    && from.is_none_or(|from| game.side_of(from).is_some())
            }),
        };
        if !is_about_a_game {
            return Ok(None);
        }
        let (game, side) = self.seat()?;
        let asker = game.duel().and_then(|duel| duel.takeback).ok_or(Refusal::OfferGone)?;
        Ok(Some(Pending::Takeback { game, asker, is_own: asker == side }))
    }

    fn tapped_offer(self) -> Result<Option<&'a Arc<Offer>>, Refusal> {
        let find = |id| self.channel.offers.iter().find(|offer| offer.id == id);
        self.via.stamp().map(|stamp| find(stamp.id).ok_or(Refusal::OfferGone)).transpose()
    }
}
