//! Accepting, declining and withdrawing an offer or a request to undo.

use std::sync::Arc;

use super::{matches::settle_stakes, takebacks};
use crate::{
    chat::{Closed, Event, News, Refusal, pending::Pending, refusal::Halt, response::Response},
    ids::MemberId,
    referee::{Offer, WAIT_AFTER_DECLINE},
};

pub(in crate::chat) fn accept(response: &mut Response, from: Option<MemberId>) -> Result<(), Halt> {
    match response.asked.put_to_member(from)? {
        Pending::Takeback { game, asker } => takebacks::grant(response, game, asker),
        Pending::Offer(offer) if offer.host.is_some() => take_over(response, offer),
        Pending::Offer(offer) => start(response, offer),
    }
}

/// The first to accept a game that was set up makes the offer their own.
fn take_over(response: &mut Response, offer: &Offer) -> Result<(), Halt> {
    let own = Arc::new(Offer { host: None, ..offer.led_by(response.asked.member) });
    for open in response.draft.channel.offers.iter_mut().filter(|open| open.id == offer.id) {
        *open = Arc::clone(&own);
    }
    response.reply(Event::Offered { offer: own, replaces_earlier: false })
}

pub(in crate::chat) fn decline(
    response: &mut Response,
    from: Option<MemberId>,
) -> Result<(), Halt> {
    close(response, response.asked.put_to_member(from)?, Closed::Declined)
}

pub(in crate::chat) fn cancel(response: &mut Response) -> Result<(), Halt> {
    close(response, response.asked.cancelled()?, Closed::Withdrawn)
}

fn close(response: &mut Response, pending: Pending, how: Closed) -> Result<(), Halt> {
    match pending {
        Pending::Takeback { game, .. } => {
            takebacks::dismiss(response, game, pending.is_from(response.asked.member))
        }
        Pending::Offer(offer) if how == Closed::Declined && offer.to.is_none() => {
            Err(Refusal::OpenOffer.into())
        }
        Pending::Offer(offer) => {
            response.draft.channel.offers.retain(|open| open.id != offer.id);
            // Of two who were set up, the one who declines counts as the one who was asked.
            let leader = if offer.host.is_some() {
                offer.opponent_of(response.asked.member)
            } else {
                offer.from
            };
            let offer = &Arc::new(offer.led_by(leader));
            if how == Closed::Declined {
                let expires = response.asked.context.now + WAIT_AFTER_DECLINE;
                let declined = &mut response.draft.channel.declined;
                declined.push(Offer { expires, ..Offer::clone(offer) }.into());
                declined.sort_by_key(|offer| offer.id);
            }
            response.reply(Event::OfferClosed(Arc::clone(offer), how))
        }
    }
}

/// Starts the game that the member has accepted.
pub(in crate::chat) fn start(response: &mut Response, offer: &Offer) -> Result<(), Halt> {
    let context = response.asked.context;
    let member = response.asked.member;
    let players = [member, offer.from];
    let mut offer = offer.clone();
    settle_stakes(response, &mut offer, Some(member))?;

    if offer.terms.is_rated() {
        // Drawing two fair starts takes a search.
        context.solver.take_time()?;
    }
    let id = response.draft.new_id();
    let game = offer.accepted(member, id, context.now, &mut response.dice);
    response.check_room_for(&game.record)?;
    for solo in response.draft.channel.public_games_against_the_bot(players) {
        response.set_aside(solo.id)?;
    }
    response.check_room_in_channel()?;
    let is_between_them = |offer: &Offer| {
        players.contains(&offer.from) && offer.to.is_none_or(|to| players.contains(&to))
    };
    response.draft.channel.offers.retain(|offer| !is_between_them(offer));
    response.draft.channel.declined.retain(|offer| !is_between_them(offer));
    response.show(response.to_change(&game), News::Started)
}
