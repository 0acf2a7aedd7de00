//! The step in progress: a copy of the channel, and what has been said and done so far.

use std::sync::Arc;

use rand::Rng;

use super::{Channel, Event, Facts, Halt, Need, News, Refusal, Via, Which};
use crate::{
    ids::MemberId,
    referee::{Finished, Game, GameId, Offer, Outcome, Purpose, Side, Voided},
    rules::Position,
    settings::{HouseRules, ServerSettings, Settings, SettingsChange},
    solver::{self, Solver},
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
    /// Whether slow thinking would hold up nobody else.
    pub has_time: bool,
}

impl<'a> Context<'a> {
    /// The solver, for questions about one game.
    pub(super) fn solver_for(&self, start: &Position) -> Result<&'a Solver, Need> {
        if solver::is_quick(start) { Ok(self.solver) } else { self.solver_at_length() }
    }

    pub(super) fn solver_at_length(&self) -> Result<&'a Solver, Need> {
        self.has_time.then_some(self.solver).ok_or(Need::Time)
    }
}

/// One change to what is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Write {
    Started(Arc<Game>),
    Changed(Arc<Game>),
    /// The game may have started in the same step.
    Ended(Arc<Finished>, Vec<Credit>),
    Offered(Arc<Offer>),
    OfferClosed(GameId),
    Settings(SettingsChange),
    Forget(MemberId),
}

/// Nothing of a step is shown until all of it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub channel: Channel,
    pub writes: Vec<Write>,
    pub events: Vec<Event>,
}

pub(super) struct Desk<'a> {
    before: &'a Channel,
    pub channel: Channel,
    pub context: &'a Context<'a>,
    pub writes: Vec<Write>,
    events: Vec<Event>,
}

impl<'a> Desk<'a> {
    pub fn new(before: &'a Channel, context: &'a Context) -> Self {
        let channel = Channel { revision: before.revision.next(context.now), ..before.clone() };
        Self { before, channel, context, writes: Vec::new(), events: Vec::new() }
    }

    pub fn close(mut self) -> Step {
        self.channel.tidy(self.context.now);
        let (before, after) = (self.before, &self.channel);
        let games = after.games.iter().filter_map(|game| match before.game(game.id) {
            Some(earlier) if Arc::ptr_eq(earlier, game) => None,
            Some(_) => Some(Write::Changed(Arc::clone(game))),
            None => Some(Write::Started(Arc::clone(game))),
        });
        let lacks = |channel: &Channel, id| channel.offers.iter().all(|known| known.id != id);
        let closed = before.offers.iter().map(|offer| offer.id).filter(|id| lacks(after, *id));
        let opened = after.offers.iter().filter(|offer| lacks(before, offer.id)).cloned();
        let offers = closed.map(Write::OfferClosed).chain(opened.map(Write::Offered));
        let writes = games.chain(offers).chain(self.writes).collect();
        Step { channel: self.channel, writes, events: self.events }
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
    pub fn finish(&mut self, game: Game, outcome: Outcome) -> Result<Arc<Finished>, Need> {
        let Context { settings, now, .. } = self.context;
        let solver = self.context.solver_for(game.record.start())?;
        self.channel.games.retain(|live| live.id != game.id);
        let finished = Arc::new(Finished { game, outcome, at: *now });
        let credits = Credit::for_ending(&finished, solver, &settings.presets);
        self.writes.push(Write::Ended(Arc::clone(&finished), credits));
        self.channel.note_ending(Arc::clone(&finished));
        Ok(finished)
    }

    pub fn announce_end(
        &mut self,
        game: Game,
        outcome: Outcome,
        new_moves: usize,
    ) -> Result<(), Need> {
        let finished = self.finish(game, outcome)?;
        self.say(Event::Ended { finished, new_moves });
        Ok(())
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
    pub fn reply(&mut self, event: Event) -> Result<(), Halt> {
        self.desk.say(event);
        Ok(())
    }

    pub fn own_game(&self) -> Option<&Arc<Game>> {
        self.desk.channel.game_of(self.member)
    }

    /// The game that was tapped on, or else the member's latest, or with none named anybody's.
    pub fn finished_game(&self, whose: Option<MemberId>) -> Result<Option<Arc<Finished>>, Need> {
        let which = match (self.via.stamp(), whose) {
            (Some(stamp), _) => Which::Game(stamp.id),
            (None, Some(member)) => Which::LatestOf(member),
            (None, None) => Which::LatestOfOrAny(self.member),
        };
        Ok(self.desk.context.facts.finished(which)?.first().cloned())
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
    pub fn seat(&self) -> Result<(Arc<Game>, Side), Halt> {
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

    pub fn not_while_rated(&self) -> Result<(), Halt> {
        match self.own_game() {
            Some(game) if game.is_rated() => Err(Refusal::NotWhileRated.into()),
            _ => Ok(()),
        }
    }

    /// Frees these members for a new game, by setting aside their games against the bot.
    pub fn make_room(&mut self, members: &[MemberId]) -> Result<(), Halt> {
        for member in members {
            self.not_in_a_duel(*member)?;
            if let Some(game) = self.desk.channel.game_of(*member) {
                self.desk.announce_end(Game::clone(game), Outcome::Void(Voided::SetAside), 0)?;
            }
        }
        let limit = self.desk.context.settings.games_per_channel;
        if self.desk.channel.games.len() >= limit {
            Err(Refusal::ChannelFull(limit).into())
        } else {
            Ok(())
        }
    }

    pub fn not_in_a_duel(&self, member: MemberId) -> Result<(), Halt> {
        match self.desk.channel.game_of(member).and_then(|game| game.duel()) {
            Some(_) => Err(Refusal::InRefereedGame(member).into()),
            None => Ok(()),
        }
    }
}
