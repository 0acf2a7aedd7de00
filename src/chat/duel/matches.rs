//! Rated matches: which challenges are rated, and how the second game follows the first.

use crate::{
    chat::{Context, Event, Need, News, Unrated, refusal::Halt, response::Response},
    ids::MemberId,
    referee::{Finished, Offer, Stakes},
    rules::GameChoice,
    settings::Clock,
    standing::RATED_MATCHES_A_DAY,
};

/// Takes the rating off an offer that should not have one, and says why. A rated one gets a clock.
pub(super) fn settle_stakes(
    response: &mut Response,
    offer: &mut Offer,
    opponent: Option<MemberId>,
) -> Result<(), Halt> {
    if !offer.terms.is_rated() {
        return Ok(());
    }
    if let Some(why) = why_unrated(offer, opponent, response.asked.context)? {
        offer.terms.stakes = Stakes::Friendly { hints: false };
        response.reply(Event::Unrated(why))?;
    } else if offer.terms.clock == Clock::OFF {
        // Otherwise whoever is losing could wait until the match lapsed.
        offer.terms.clock = Clock::A_DAY;
        response.reply(Event::ClockImposed)?;
    }
    Ok(())
}

fn why_unrated(
    offer: &Offer,
    opponent: Option<MemberId>,
    context: &Context,
) -> Result<Option<Unrated>, Need> {
    if let Some(opponent) = opponent
        && context.facts.rivalry(offer.from, opponent)?.rated_on(context.now.day())
            >= RATED_MATCHES_A_DAY
    {
        return Ok(Some(Unrated::TooManyToday));
    }
    let GameChoice::Fixed(record) = &offer.game else { return Ok(None) };
    Ok(context.solver.is_short(record)?.then_some(Unrated::TooShort))
}

pub(in crate::chat) fn continue_match(
    response: &mut Response,
    finished: &Finished,
) -> Result<(), Halt> {
    match finished.return_game(|| response.draft.new_id()) {
        Some(game) => response.show(response.to_change(&game), News::Started),
        None => Ok(()),
    }
}
