//! Rated matches: which challenges are rated, and how the second game follows the first.

use super::{Event, Halt, Handler, News, Unrated};
use crate::{
    ids::MemberId,
    referee::{Finished, Offer, Stakes},
    rules::GameChoice,
    settings::Clock,
    standing::RATED_MATCHES_A_DAY,
};

impl Handler<'_> {
    /// Takes the rating off an offer that should not have one, and says why.
    pub(super) fn vet(
        &mut self,
        offer: &mut Offer,
        opponent: Option<MemberId>,
    ) -> Result<(), Halt> {
        if !offer.terms.is_rated() {
            return Ok(());
        }
        if let Some(why) = self.why_unrated(offer, opponent)? {
            offer.terms.stakes = Stakes::Friendly { hints: false };
            self.events.push(Event::Unrated(why));
        } else if offer.terms.clock == Clock::OFF {
            // Otherwise whoever is losing could wait until the match lapsed.
            offer.terms.clock = Clock::A_DAY;
        }
        Ok(())
    }

    fn why_unrated(
        &self,
        offer: &Offer,
        opponent: Option<MemberId>,
    ) -> Result<Option<Unrated>, Halt> {
        let context = self.draft.context;
        if let Some(opponent) = opponent
            && context.facts.rivalry(offer.from, opponent)?.rated_on(context.now.day())
                >= RATED_MATCHES_A_DAY
        {
            return Ok(Some(Unrated::TooManyToday));
        }
        let GameChoice::Fixed(record) = &offer.game else { return Ok(None) };
        let is_short = context.strategy_for(record)?.is_short(record.position());
        Ok(is_short.then_some(Unrated::TooShort))
    }

    pub(super) fn continue_match(&mut self, finished: &Finished) -> Result<(), Halt> {
        match finished.return_game(|| self.draft.new_id()) {
            Some(game) => self.show(self.to_change(&game), News::Started),
            None => Ok(()),
        }
    }
}
