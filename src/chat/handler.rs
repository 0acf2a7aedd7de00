//! Answering one member: what every command needs. Each kind of command has a file of its own.

use std::sync::Arc;

use rand::Rng;

use super::{Analysis, Draft, Event, Halt, Manages, Medium, Need, News, Refusal, Via, Which};
use crate::{
    coach::Accuracy,
    ids::{MemberId, ServerId},
    referee::{Finished, Game, Outcome, Purpose, Side, Solo, Voided},
    rules::{GameChoice, Record},
};

pub(super) struct Handler<'a> {
    pub draft: Draft<'a>,
    pub member: MemberId,
    pub via: Via,
    pub is_guest: bool,
    pub manages: Manages,
    pub dice: &'a mut dyn Rng,
    /// The answer so far. Whatever else the channel should hear goes to [`Draft::announce`].
    pub events: Vec<Event>,
    pub analysis: Option<Box<Analysis>>,
    pub is_secret: bool,
}

impl Handler<'_> {
    pub fn reply(&mut self, event: Event) -> Result<(), Halt> {
        self.events.push(event);
        Ok(())
    }

    /// Keeps a new or changed game, and answers with its board.
    pub fn show(&mut self, game: Game, news: News) -> Result<(), Halt> {
        let game = self.draft.keep(game);
        self.reply(Event::Board(game, news))
    }

    /// Ends a game that has not been played out, and answers with its result.
    pub fn end_game(&mut self, game: Game, outcome: Outcome) -> Result<(), Halt> {
        let finished = self.draft.finish(game, outcome)?;
        self.tell_result(&finished, 0)?;
        self.continue_match(&finished)
    }

    pub fn tell_result(&mut self, finished: &Arc<Finished>, new_moves: usize) -> Result<(), Halt> {
        let game = &finished.game;
        let was_hopeless = match game.solo() {
            Some(Solo { side, purpose: Purpose::Casual(_), .. })
                if finished.outcome.winner() == Some(side.other()) =>
            {
                let strategy = self.draft.context.solver_for(game)?.strategy(game.record.start());
                game.has_moved(*side)
                    && Accuracy::of(&strategy, &game.record, game.given)[*side].chances == 0
            }
            _ => false,
        };
        self.reply(Event::Ended { finished: Arc::clone(finished), new_moves, was_hopeless })
    }

    pub fn own_game(&self) -> Option<&Arc<Game>> {
        self.draft.channel.game_of(self.member)
    }

    /// The game that was tapped on, or else the member's latest, or with none named anybody's.
    pub fn finished_game(&self, whose: Option<MemberId>) -> Result<Option<Arc<Finished>>, Need> {
        let which = match (self.via.stamp(), whose) {
            (Some(stamp), _) => Which::Game(stamp.id),
            (None, Some(member)) => Which::LatestOf(member),
            (None, None) => Which::LatestOfOrAny(self.member),
        };
        match self.draft.channel.recall(which) {
            Some(finished) => Ok(Some(Arc::clone(finished))),
            None => Ok(self.draft.context.facts.finished(which)?.first().cloned()),
        }
    }

    /// Whether others can see what the bot posts here.
    pub fn is_shared(&self) -> bool {
        let has_others = self.draft.channel.place.server.is_some() || self.is_guest;
        has_others && self.draft.context.medium == Medium::Discord
    }

    pub fn needs_server(&self) -> Result<ServerId, Refusal> {
        let refusal = if self.is_guest { Refusal::NotAsGuest } else { Refusal::NeedsServer };
        self.draft.channel.place.server.ok_or(refusal)
    }

    /// Whether a game started now could be kept from the rest of the channel.
    pub fn can_be_private(&self) -> bool {
        self.is_shared() && !self.via.is_typed()
    }

    /// The game that the member is acting in, and their side. A tap must be on its current board.
    pub fn seat(&self) -> Result<(Arc<Game>, Side), Halt> {
        if self.own_game().is_none() && self.not_in_the_arena(self.member).is_err() {
            return Err(Refusal::BetweenArenaGames.into());
        }
        let game = match self.via.stamp() {
            Some(stamp) => self
                .draft
                .channel
                .game(stamp.id)
                .ok_or_else(|| Refusal::GameOver(self.own_game().cloned()))?,
            None => self.own_game().ok_or(Refusal::NoGame(None))?,
        };
        let side = game.side_of(self.member).ok_or(Refusal::NotYourGame)?;
        if self.via.stamp().is_some_and(|stamp| stamp != game.stamp()) {
            return Err(Refusal::OldBoard(Arc::clone(game)).into());
        }
        self.may_see(game)?;
        Ok((Arc::clone(game), side))
    }

    /// A private game is its member's alone, and the daily puzzle is never posted in a server.
    pub fn may_see(&self, game: &Game) -> Result<(), Halt> {
        match game.solo().filter(|solo| solo.private) {
            Some(solo) if solo.member != self.member => {
                Err(Refusal::PrivateGame(solo.member).into())
            }
            Some(solo) if self.via.is_typed() && matches!(solo.purpose, Purpose::Daily(_)) => {
                Err(Refusal::DailyIsPrivate.into())
            }
            _ => Ok(()),
        }
    }

    /// A copy of the game, for a change that this answer will show.
    pub fn to_change(&self, game: &Game) -> Game {
        Game { posted: self.via.is_typed(), ..game.clone() }
    }

    /// The game named, or else the default one.
    pub fn playable(&self, named: Option<&GameChoice>) -> Result<GameChoice, Refusal> {
        match named.unwrap_or(&self.draft.context.house.game) {
            GameChoice::Fixed(game) if game.position().is_over() => Err(Refusal::FinishedRecord),
            game => Ok(game.clone()),
        }
    }

    /// Frees these members for a new game, by setting aside their games against the bot.
    pub fn make_room(&mut self, members: &[MemberId]) -> Result<(), Halt> {
        for member in members {
            self.not_in_the_arena(*member)?;
            self.not_in_a_duel(*member)?;
            if let Some(game) = self.draft.channel.game_of(*member) {
                self.end_game(Game::clone(game), Outcome::Void(Voided::SetAside))?;
            }
        }
        let limit = self.draft.context.settings.games_per_channel;
        if self.draft.channel.games.iter().filter(|game| !game.is_in_arena()).count() >= limit {
            Err(Refusal::ChannelFull(limit).into())
        } else {
            Ok(())
        }
    }

    pub fn reserve_table(&self, record: &Record) -> Result<(), Refusal> {
        let (solvers, place) = (self.draft.context.solvers, self.draft.channel.place);
        solvers
            .reserve(place.channel, record.start())
            .then_some(())
            .ok_or(Refusal::TooManyLargeGames)
    }

    pub fn not_in_a_duel(&self, member: MemberId) -> Result<(), Halt> {
        match self.draft.channel.game_of(member).and_then(|game| game.duel()) {
            Some(_) => Err(Refusal::InRefereedGame(member).into()),
            None => Ok(()),
        }
    }
}
