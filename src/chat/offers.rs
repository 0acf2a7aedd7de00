//! Whatever needs another member's consent: challenges, rematches and requests to undo.

use std::sync::Arc;

use itertools::Itertools;

use super::{Closed, Event, Halt, Handler, News, Refusal};
use crate::{
    coach::Course,
    command::Challenge,
    ids::MemberId,
    referee::{Duel, Finished, Game, Mode, Offer, Purpose, Rush, Series, Side, Stakes, Terms},
    rules::{Ending, Fresh, GameChoice},
    settings::Clock,
    solver::Opponent,
};

impl Handler<'_> {
    pub(super) fn challenge(&mut self, challenge: &Challenge) -> Result<(), Halt> {
        let house = self.draft.context.house;
        if challenge.opponent == Some(self.member) {
            return Err(Refusal::SelfChallenge.into());
        }
        if self.is_guest && (challenge.rated || challenge.clock.is_some_and(|it| it != Clock::OFF))
        {
            return Err(Refusal::NotAsGuest.into());
        }
        if !self.is_guest {
            self.needs_server()?;
        }
        let game = match &challenge.game {
            None if challenge.rated => GameChoice::Random(Fresh::rows(Ending::Normal)),
            named => self.playable(named.as_ref())?,
        };
        let stakes = match game {
            _ if !challenge.rated => Stakes::Friendly { hints: challenge.hints && house.hints },
            GameChoice::Random(fresh) => Stakes::Rated { redraw: Some(fresh) },
            GameChoice::Fixed(_) => Stakes::Rated { redraw: None },
        };
        let clock = if self.is_guest { Clock::OFF } else { challenge.clock.unwrap_or(house.clock) };
        let terms = Terms { stakes, clock };
        self.offer(
            challenge.opponent,
            game,
            challenge.side.filter(|_| !challenge.rated),
            terms,
            None,
        )
    }

    fn offer(
        &mut self,
        to: Option<MemberId>,
        game: GameChoice,
        side: Option<Side>,
        terms: Terms,
        rematch: Option<Series>,
    ) -> Result<(), Halt> {
        self.not_in_the_arena(self.member)?;
        self.not_in_a_duel(self.member)?;
        let (context, id, from) = (self.draft.context, self.draft.new_id(), self.member);
        let expires = context.now + context.settings.offers_expire_after;
        let mut offer = Offer { id, from, to, game, side, terms, rematch, expires };
        self.vet(&mut offer, to)?;
        let channel = &self.draft.channel;
        let is_free =
            |member| self.not_in_a_duel(member).is_ok() && self.not_in_the_arena(member).is_ok();
        if let Some(waiting) =
            channel.offers.iter().find(|waiting| waiting.suits(&offer) && is_free(waiting.from))
        {
            return self.start_duel(&Arc::clone(waiting));
        }
        let offers = &mut self.draft.channel.offers;
        let earlier = offers.extract_if(.., |earlier| earlier.from == from).last();
        if earlier.as_deref().is_some_and(|earlier| {
            self.via.is_tap() && Offer { id, expires, ..earlier.clone() } == offer
        }) {
            return Err(Refusal::AlreadyAsked.into());
        }
        if offers.len() >= context.settings.games_per_channel {
            return Err(Refusal::ChannelFull(context.settings.games_per_channel).into());
        }
        let offer = Arc::new(offer);
        offers.push(Arc::clone(&offer));
        self.reply(Event::Offered { offer, replaces_earlier: earlier.is_some() })
    }

    pub(super) fn accept(&mut self, from: Option<MemberId>) -> Result<(), Halt> {
        match self.takeback(from)? {
            Some((_, asker, side)) if asker == side => Err(Refusal::OwnOffer.into()),
            Some((game, asker, _)) => self.take_back(&game, asker),
            None => self.start_duel(&*self.offer_to_answer(from)?),
        }
    }

    pub(super) fn decline(&mut self, from: Option<MemberId>) -> Result<(), Halt> {
        if let Some((game, asker, side)) = self.takeback(from)? {
            return self.drop_takeback(&game, asker == side);
        }
        let offer = self.offer_to_answer(from)?;
        offer.to.ok_or(Refusal::OpenOffer)?;
        self.close(offer, Closed::Declined)
    }

    pub(super) fn cancel(&mut self) -> Result<(), Halt> {
        if let Some((game, asker, side)) = self.takeback(None)? {
            return self.drop_takeback(&game, asker == side);
        }
        let own = self.draft.channel.offers.iter().find(|offer| offer.from == self.member);
        match self.tapped_offer()?.or(own) {
            Some(offer) if offer.from == self.member => {
                self.close(Arc::clone(offer), Closed::Withdrawn)
            }
            Some(_) => Err(Refusal::NotYourButton.into()),
            None => Err(Refusal::NothingToCancel.into()),
        }
    }

    /// The request to undo that an answer is meant for: its game, the asker and the member's side.
    fn takeback(&self, from: Option<MemberId>) -> Result<Option<(Arc<Game>, Side, Side)>, Halt> {
        let is_about_a_game = match self.via.stamp() {
            Some(stamp) => self.draft.channel.game(stamp.id).is_some(),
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
        Ok(Some((game, asker, side)))
    }

    fn drop_takeback(&mut self, game: &Game, by_asker: bool) -> Result<(), Halt> {
        let mut game = game.clone();
        game.set_takeback(None);
        self.show(game, if by_asker { News::TakebackWithdrawn } else { News::TakebackDeclined })
    }

    fn tapped_offer(&self) -> Result<Option<&Arc<Offer>>, Halt> {
        let find = |id| self.draft.channel.offers.iter().find(|offer| offer.id == id);
        Ok(self.via.stamp().map(|stamp| find(stamp.id).ok_or(Refusal::OfferGone)).transpose()?)
    }

    fn offer_to_answer(&self, from: Option<MemberId>) -> Result<Arc<Offer>, Halt> {
        let meant = match self.tapped_offer()? {
            Some(tapped) => vec![tapped],
            None => (self.draft.channel.offers.iter())
                .filter(|offer| from.is_none_or(|from| offer.from == from))
                .collect(),
        };
        let open = meant
            .iter()
            .filter(|offer| offer.is_open_to(self.member))
            .copied()
            .cloned()
            .collect_vec();
        match &open[..] {
            [only] => Ok(Arc::clone(only)),
            [] if meant.iter().any(|offer| offer.from == self.member) => {
                Err(Refusal::OwnOffer.into())
            }
            [] if meant.len() == 1 => Err(Refusal::OfferNotForYou.into()),
            [] => Err(Refusal::NoOffer.into()),
            _ => Err(Refusal::SeveralOffers(open).into()),
        }
    }

    fn close(&mut self, offer: Arc<Offer>, how: Closed) -> Result<(), Halt> {
        self.draft.channel.offers.retain(|open| open.id != offer.id);
        self.reply(Event::OfferClosed(offer, how))
    }

    fn start_duel(&mut self, offer: &Offer) -> Result<(), Halt> {
        let players = [self.member, offer.from];
        let mut offer = offer.clone();
        self.vet(&mut offer, Some(self.member))?;
        self.make_room(&players)?;
        if offer.terms.is_rated() {
            // Two at once could be played off against each other.
            players.iter().try_for_each(|member| self.not_in_a_contest(*member))?;
            self.draft.context.take_time()?;
        }
        self.draft.channel.offers.retain(|open| !players.contains(&open.from));
        let mut game = offer.accepted(
            self.member,
            self.draft.new_id(),
            self.draft.context.now,
            &mut self.dice,
        );
        self.reserve_table(&game.record)?;
        game.posted = self.via.is_typed();
        self.show(game, News::Started)
    }

    pub(super) fn rematch(&mut self) -> Result<(), Halt> {
        let finished = self.own_finished_game()?;
        let game = &finished.game;
        let side = game.side_of(self.member).ok_or(Refusal::NotYourGame)?;
        let offers = &self.draft.channel.offers;
        let waiting = offers.iter().rfind(|offer| offer.is_rematch_for(self.member)).cloned();
        match &game.mode {
            Mode::Duel(duel) => self.rematch_duel(&finished, duel, side),
            // A button says which game it means. A word may be the answer to a waiting offer.
            Mode::Solo(_) if let (None, Some(offer)) = (self.via.stamp(), waiting) => {
                self.start_duel(&offer)
            }
            Mode::Solo(solo) => match &solo.purpose {
                Purpose::Casual(bot) => {
                    let purpose = Purpose::Casual(Opponent::new(bot.level));
                    self.start_solo(game.opening(), side.other(), purpose, solo.private)
                }
                Purpose::Lesson { course, step } => {
                    let course =
                        Course::named(course).filter(|course| *step < course.lessons.len());
                    self.start_lesson(course.ok_or(Refusal::NoRematch)?, *step, solo.private)
                }
                Purpose::Rush(_) => self.rush(Rush::default(), solo.private),
                Purpose::Puzzle { .. } | Purpose::Daily(_) => Err(Refusal::NoRematch.into()),
            },
        }
    }

    fn rematch_duel(&mut self, finished: &Finished, duel: &Duel, side: Side) -> Result<(), Halt> {
        let opponent = duel.players[side.other()].ok_or(Refusal::NoRematch)?;
        let asked_by = |from, to| {
            self.draft
                .channel
                .offers
                .iter()
                .find(|offer| offer.from == from && offer.is_rematch_for(to))
                .cloned()
        };
        if asked_by(self.member, opponent).is_some() {
            return Err(Refusal::AlreadyAsked.into());
        }
        if let Some(offer) = asked_by(opponent, self.member) {
            return self.start_duel(&offer);
        }
        let game = match duel.terms.stakes {
            Stakes::Rated { redraw: Some(fresh) } => GameChoice::Random(fresh),
            _ => finished.game.opening().into(),
        };
        let score = finished.score();
        let series = Series { challenger: score[side], opponent: score[side.other()] };
        self.offer(Some(opponent), game, Some(side.other()), duel.terms, Some(series))
    }

    /// The game that the member wants to play again. An old button must not end a newer game.
    pub(super) fn own_finished_game(&self) -> Result<Arc<Finished>, Halt> {
        let finished = self.finished_game(Some(self.member))?;
        if finished.as_ref().is_some_and(|finished| finished.game.side_of(self.member).is_none()) {
            return Err(Refusal::NotYourGame.into());
        }
        match self.own_game().filter(|_| self.via.is_tap() || finished.is_none()) {
            Some(game) => Err(Refusal::StillPlaying(Arc::clone(game)).into()),
            None => Ok(finished.ok_or(Refusal::NoFinishedGame)?),
        }
    }
}
