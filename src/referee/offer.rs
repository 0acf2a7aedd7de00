use rand::{Rng, RngExt};

use super::{
    BySide, Duel, Game, GameId, IDLE_AFTER, Mode, OfferId, Round, Serial, Side, Stamp, Terms,
};
use crate::{
    ids::MemberId,
    rules::{GameChoice, Record},
    time::Timestamp,
};

/// A challenge or a request for a rematch, waiting for its answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub id: OfferId,
    pub from: MemberId,
    /// `None` where anyone may accept.
    pub to: Option<MemberId>,
    /// A third member who has made the offer. Once either player accepts, it is that player's own.
    pub host: Option<MemberId>,
    pub game: GameChoice,
    /// The challenger's side, unless a coin decides.
    pub side: Option<Side>,
    pub terms: Terms,
    pub rematch: Option<Series>,
    pub expires: Timestamp,
    /// Whether the offer was made where the bot cannot post, so that it expires in silence.
    pub as_guest: bool,
}

/// The score that a rematch carries on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub challenger: u32,
    pub opponent: u32,
}

impl Offer {
    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: 0 }
    }

    pub fn is_idle(&self, now: Timestamp) -> bool {
        now.since(Serial::from(self.id).drawn_at()) >= IDLE_AFTER
    }

    pub fn concerns(&self, member: MemberId) -> bool {
        self.author() == member || self.is_open_to(member)
    }

    pub fn author(&self) -> MemberId {
        self.host.unwrap_or(self.from)
    }

    /// Those who have to answer it.
    pub fn invited(&self) -> impl Iterator<Item = MemberId> {
        self.host.and(Some(self.from)).into_iter().chain(self.to)
    }

    /// The same game, with the players the other way round unless this one is the challenger already.
    pub fn led_by(&self, player: MemberId) -> Self {
        if self.from == player {
            return self.clone();
        }
        Self { from: player, to: Some(self.from), side: self.side.map(Side::other), ..self.clone() }
    }

    /// The player whom a member would face by accepting.
    pub fn opponent_of(&self, member: MemberId) -> MemberId {
        self.to.filter(|_| self.from == member).unwrap_or(self.from)
    }

    pub fn is_open_to(&self, member: MemberId) -> bool {
        match self.to {
            Some(_) => self.invited().any(|invited| invited == member),
            None => self.from != member,
        }
    }

    pub fn is_rematch_for(&self, member: MemberId) -> bool {
        self.rematch.is_some() && self.is_open_to(member)
    }

    pub fn accepted(&self, by: MemberId, id: GameId, now: Timestamp, dice: &mut impl Rng) -> Game {
        let side = self.side.unwrap_or_else(|| Side::after(dice.random_range(0..2)));
        let score =
            self.rematch.map(|series| BySide::facing(side, series.challenger, series.opponent));
        let players = BySide::facing(side, self.from, by);
        let mut duel = Duel {
            as_guest: self.as_guest,
            ..Duel::new(players, self.terms, score.unwrap_or_default(), now)
        };
        let record = if self.terms.is_rated() {
            let [record, next] = match &self.game {
                GameChoice::Fixed(record) => [Record::clone(record), Record::clone(record)],
                GameChoice::Random(fresh) => fresh.draw_pair(dice),
            };
            duel.round = Round::Opening { next: next.into() };
            record
        } else {
            self.game.draw(dice)
        };
        let mut game = Game::new(id, record, Mode::Duel(duel), now);
        // The challenger may since have turned to another game.
        game.last_played[side] = self.id.into();
        game
    }

    /// Whether accepting this would give another challenge's author just what they asked for.
    pub fn suits(&self, wanted: &Self) -> bool {
        self.host.or(wanted.host).is_none()
            && self.is_open_to(wanted.from)
            && wanted.is_open_to(self.from)
            && (&self.game, self.terms, self.side)
                == (&wanted.game, wanted.terms, wanted.side.map(Side::other))
    }
}
