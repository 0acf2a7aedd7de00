//! Whatever needs another member's consent: challenges, rematches and requests to undo.

use std::sync::Arc;

use itertools::Itertools;

use super::{Closed, Event, Halt, Handler, News, Refusal};
use crate::{
    command::Challenge,
    ids::MemberId,
    referee::{Game, Offer, Series, Side, Stakes, Terms},
    rules::{Ending, Fresh, GameChoice},
    settings::Clock,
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
        if let GameChoice::Fixed(record) = &game
            && challenge.game.is_some()
            && self.gives_daily_away(record)?
        {
            return Err(Refusal::DailyIsSecret.into());
        }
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

    pub(super) fn offer(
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

    pub(super) fn start_duel(&mut self, offer: &Offer) -> Result<(), Halt> {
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
}
