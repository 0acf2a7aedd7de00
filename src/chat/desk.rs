//! The step in progress: a copy of the channel, and what has been said and done so far.

use std::sync::Arc;

use rand::Rng;

use super::{Channel, Event, Facts, News, Refusal, Via};
use crate::{
    ids::MemberId,
    referee::{Finished, Game, GameId, Outcome, Purpose, Side, Voided},
    settings::{HouseRules, ServerSettings, Settings, SettingsChange},
    solver::Solver,
    standing::Credit,
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Discord,
    Terminal,
}

/// Everything outside the channel that a step may read.
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub server: &'a ServerSettings,
    pub house: &'a HouseRules,
    pub solver: &'a Solver,
    pub facts: &'a Facts,
    pub medium: Medium,
    pub now: Timestamp,
}

/// A change that cannot be read off the channel's next state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Ended(Arc<Finished>, Vec<Credit>),
    Settings(SettingsChange),
    Forget(MemberId),
}

/// Nothing of a step is shown until all of it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub channel: Channel,
    pub effects: Vec<Effect>,
    pub events: Vec<Event>,
}

impl Step {
    /// Whether it does more than note that an event was seen.
    pub fn changes(&self, before: &Channel) -> bool {
        !self.effects.is_empty()
            || self.channel.games != before.games
            || self.channel.offers != before.offers
    }
}

pub(super) struct Desk<'a> {
    pub channel: Channel,
    pub context: &'a Context<'a>,
    pub effects: Vec<Effect>,
    events: Vec<Event>,
}

impl<'a> Desk<'a> {
    pub fn new(channel: &Channel, context: &'a Context) -> Self {
        let channel = Channel { revision: channel.revision.next(context.now), ..channel.clone() };
        Self { channel, context, effects: Vec::new(), events: Vec::new() }
    }

    pub fn close(mut self) -> Step {
        self.channel.tidy(self.context.now);
        Step { channel: self.channel, effects: self.effects, events: self.events }
    }

    /// A step creates one game or offer at most.
    pub fn new_id(&self) -> GameId {
        GameId(self.channel.revision.0)
    }

    pub fn say(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Puts a new or changed game on the table.
    pub fn keep(&mut self, game: Game) -> Arc<Game> {
        let game = Arc::new(game);
        match self.channel.games.iter_mut().find(|kept| kept.id == game.id) {
            Some(kept) => *kept = Arc::clone(&game),
            None => self.channel.games.push(Arc::clone(&game)),
        }
        game
    }

    pub fn show(&mut self, game: Game, news: News) {
        let game = self.keep(game);
        self.say(Event::Board(game, news));
    }

    /// Every game ends here.
    pub fn finish(&mut self, game: Game, outcome: Outcome) -> Arc<Finished> {
        let Context { solver, settings, now, .. } = self.context;
        self.channel.games.retain(|live| live.id != game.id);
        let finished = Arc::new(Finished { game, outcome, at: *now });
        let credits = Credit::for_ending(&finished, solver, &settings.presets);
        self.effects.push(Effect::Ended(Arc::clone(&finished), credits));
        self.channel.note_ending(Arc::clone(&finished));
        finished
    }

    pub fn announce_end(&mut self, game: Game, outcome: Outcome, new_moves: usize) {
        let finished = self.finish(game, outcome);
        self.say(Event::Ended { finished, new_moves });
    }
}

/// The desk, while it answers one member.
pub(super) struct Asked<'a> {
    pub desk: Desk<'a>,
    pub member: MemberId,
    pub via: Via,
    pub dice: &'a mut dyn Rng,
}

impl Asked<'_> {
    pub fn reply(&mut self, event: Event) -> Result<(), Refusal> {
        self.desk.say(event);
        Ok(())
    }

    pub fn own_game(&self) -> Option<&Arc<Game>> {
        self.desk.channel.game_of(self.member)
    }

    /// Whether others can see what the bot posts here.
    pub fn is_shared(&self) -> bool {
        self.desk.channel.place.server.is_some() && self.desk.context.medium == Medium::Discord
    }

    /// Whether a game started now could be kept from the rest of the channel.
    pub fn can_be_private(&self) -> bool {
        self.is_shared() && !self.via.is_typed()
    }

    /// The game that the member is acting in, and their side. A tap must be on its current board.
    pub fn seat(&self) -> Result<(Arc<Game>, Side), Refusal> {
        let game = match self.via.stamp() {
            Some(stamp) => self
                .desk
                .channel
                .game(stamp.id)
                .ok_or_else(|| Refusal::GameOver(self.own_game().cloned()))?,
            None => self.own_game().ok_or(Refusal::NoGame(None))?,
        };
        let side = game.side_of(self.member).ok_or(Refusal::NotYourGame)?;
        if self.via.stamp().is_some_and(|stamp| stamp != game.stamp()) {
            return Err(Refusal::OldBoard(Arc::clone(game)));
        }
        self.may_see(game)?;
        Ok((Arc::clone(game), side))
    }

    /// A private game is its member's alone, and the daily puzzle is never posted in a server.
    pub fn may_see(&self, game: &Game) -> Result<(), Refusal> {
        match game.solo().filter(|solo| solo.private) {
            Some(solo) if solo.member != self.member => Err(Refusal::PrivateGame(solo.member)),
            Some(solo) if self.via.is_typed() && matches!(solo.purpose, Purpose::Daily(_)) => {
                Err(Refusal::DailyIsPrivate)
            }
            _ => Ok(()),
        }
    }

    /// A copy of the game, for a change that this answer will show.
    pub fn to_change(&self, game: &Game) -> Game {
        Game { posted: self.via.is_typed(), ..game.clone() }
    }

    pub fn not_while_rated(&self) -> Result<(), Refusal> {
        match self.own_game() {
            Some(game) if game.is_rated() => Err(Refusal::NotWhileRated),
            _ => Ok(()),
        }
    }

    /// Frees these members for a new game, by setting aside their games against the bot.
    pub fn make_room(&mut self, members: &[MemberId]) -> Result<(), Refusal> {
        for member in members {
            self.not_in_a_duel(*member)?;
            if let Some(game) = self.desk.channel.game_of(*member) {
                self.desk.announce_end(Game::clone(game), Outcome::Void(Voided::SetAside), 0);
            }
        }
        let limit = self.desk.context.settings.games_per_channel;
        if self.desk.channel.games.len() >= limit {
            Err(Refusal::ChannelFull(limit))
        } else {
            Ok(())
        }
    }

    pub fn not_in_a_duel(&self, member: MemberId) -> Result<(), Refusal> {
        match self.desk.channel.game_of(member).and_then(|game| game.duel()) {
            Some(_) => Err(Refusal::InRefereedGame(member)),
            None => Ok(()),
        }
    }
}
