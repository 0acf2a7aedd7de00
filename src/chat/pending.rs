//! Finds what `accept`, `decline` or `cancel` answers.

use std::sync::Arc;

use itertools::Itertools;

use super::{Refusal, situation::Situation};
use crate::{
    ids::MemberId,
    referee::{Game, Offer, Side, Stamp},
};

#[derive(Clone, Copy)]
pub(super) enum Pending<'a> {
    Offer(&'a Arc<Offer>),
    Takeback { game: &'a Arc<Game>, asker: Side },
}

impl Pending<'_> {
    pub fn is_from(self, member: MemberId) -> bool {
        match self {
            Self::Offer(offer) => offer.author() == member,
            Self::Takeback { game, asker } => game.side_of(member) == Some(asker),
        }
    }

    fn names(self, member: MemberId) -> bool {
        self.is_from(member)
            || matches!(self, Self::Offer(offer) if offer.host.is_some() && offer.is_open_to(member))
    }

    fn is_open_to(self, member: MemberId) -> bool {
        match self {
            Self::Offer(offer) => offer.is_open_to(member),
            Self::Takeback { game, asker } => game.side_of(member) == Some(asker.other()),
        }
    }

    fn of_game(game: &Arc<Game>) -> Option<Pending<'_>> {
        Some(Pending::Takeback { game, asker: game.duel()?.takeback? })
    }
}

impl<'a> Situation<'a> {
    /// What the member is asked to accept or decline.
    pub fn put_to_member(self, from: Option<MemberId>) -> Result<Pending<'a>, Refusal> {
        let meant = match self.via.stamp() {
            Some(stamp) => vec![self.pending_with(stamp)?],
            None => self.all_pending().filter(|it| from.is_none_or(|by| it.names(by))).collect(),
        };
        let open = meant.iter().copied().filter(|it| it.is_open_to(self.member)).collect_vec();
        let own = meant.iter().copied().rfind(|it| it.is_from(self.member));
        match (&open[..], own) {
            ([only], _) => Ok(*only),
            // Declining one's own request to undo withdraws it.
            ([], Some(own @ Pending::Takeback { .. })) => Ok(own),
            ([], Some(Pending::Offer(_))) => Err(Refusal::OwnOffer),
            ([], None) if meant.len() == 1 => Err(Refusal::OfferNotForYou),
            ([], None) => Err(Refusal::NoOffer),
            _ => Err(several(open)),
        }
    }

    /// What the member wants to withdraw. Their own comes first, and of several the latest.
    pub fn cancelled(self) -> Result<Pending<'a>, Refusal> {
        if let Some(stamp) = self.via.stamp() {
            return self.pending_with(stamp);
        }
        let own = self.all_pending().filter(|it| it.is_from(self.member)).last();
        let asked = || self.channel.takebacks_of(self.member).find_map(Pending::of_game);
        own.or_else(asked).ok_or(Refusal::NothingToCancel)
    }

    fn all_pending(self) -> impl Iterator<Item = Pending<'a>> {
        let takebacks = self.channel.takebacks_of(self.member).filter_map(Pending::of_game);
        self.channel.offers.iter().map(Pending::Offer).chain(takebacks)
    }

    fn pending_with(self, stamp: Stamp) -> Result<Pending<'a>, Refusal> {
        let pending = match self.channel.game(stamp.id.into()) {
            Some(_) => Pending::of_game(self.seat()?.0),
            None => self.channel.offers.iter().find(|it| it.stamp() == stamp).map(Pending::Offer),
        };
        pending.ok_or(Refusal::OfferGone)
    }
}

fn several(open: Vec<Pending>) -> Refusal {
    let mut offers = Vec::new();
    let mut takebacks = Vec::new();
    for pending in open {
        match pending {
            Pending::Offer(offer) => offers.push(Arc::clone(offer)),
            Pending::Takeback { game, asker } => takebacks.push((Arc::clone(game), asker)),
        }
    }
    Refusal::SeveralOffers { offers, takebacks }
}
