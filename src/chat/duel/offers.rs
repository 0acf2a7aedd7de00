//! Making a challenge, or asking for a rematch.

use std::sync::Arc;

use itertools::Itertools;

use super::{answers::start, matches::settle_stakes};
use crate::{
    chat::{Event, Refusal, policy, refusal::Halt, response::Response},
    command::Challenge,
    ids::MemberId,
    referee::{Finished, Offer, Series, Side, Stakes, Terms},
    rules::GameChoice,
    time::DAY,
};

/// So that one member cannot fill a channel. The oldest gives way.
const MOST_OFFERS_OF_ONE: usize = 5;

pub(in crate::chat) fn challenge(
    response: &mut Response,
    challenge: &Challenge,
) -> Result<(), Halt> {
    let (game, terms) = response.asked.challenged_to(challenge)?;
    let asker = response.asked.member;
    offer(response, (asker, challenge.opponent), game, challenge.side, terms, None)
}

pub(in crate::chat) fn set_up(
    response: &mut Response,
    one: MemberId,
    challenge: &Challenge,
) -> Result<(), Halt> {
    let (game, terms) = response.asked.challenged_to(challenge)?;
    offer(response, (one, challenge.opponent), game, challenge.side, terms, None)
}

pub(in crate::chat) fn offer_rematch(
    response: &mut Response,
    finished: &Finished,
    opponent: MemberId,
) -> Result<(), Halt> {
    let seat = finished.game.duel().zip(finished.game.side_of(response.asked.member));
    let (duel, side) = seat.ok_or(Refusal::NoRematch)?;
    let game = match duel.terms.stakes {
        Stakes::Rated { redraw: Some(fresh) } => GameChoice::Random(fresh),
        _ => finished.game.opening().into(),
    };
    let score = finished.score();
    let series = Series { challenger: score[side], opponent: score[side.other()] };
    offer(
        response,
        (response.asked.member, Some(opponent)),
        game,
        Some(side.other()),
        duel.terms,
        Some(series),
    )
}

/// Starts the game at once if somebody is waiting for just this.
fn offer(
    response: &mut Response,
    (from, to): (MemberId, Option<MemberId>),
    game: GameChoice,
    side: Option<Side>,
    terms: Terms,
    rematch: Option<Series>,
) -> Result<(), Halt> {
    let asked = response.asked;
    let id = response.draft.new_id();
    let settings = asked.context.settings;
    let expires = asked.context.now + settings.offers_expire_after;
    let mut offer = Offer {
        id,
        from,
        to,
        host: Some(asked.member).filter(|asker| *asker != from),
        game,
        side,
        terms,
        rematch,
        expires,
        as_guest: asked.request.is_guest(),
    };
    settle_stakes(response, &mut offer, to)?;
    // Those who choose a slow clock are not online together.
    let one_turn = offer.terms.clock.limit().unwrap_or_default().min(DAY);
    offer.expires = expires.max(asked.context.now + one_turn);
    for waiting in asked.channel.offers.iter().filter(|waiting| waiting.suits(&offer)) {
        match policy::may_accept(waiting, asked) {
            Ok(()) => return start(response, waiting),
            Err(Halt::Refused(_)) => {}
            Err(need) => return Err(need),
        }
    }

    let offers = &mut response.draft.channel.offers;
    let own = offers.iter().filter(|earlier| earlier.author() == asked.member).collect_vec();
    let oldest = if own.len() >= MOST_OFFERS_OF_ONE { own.first() } else { None };
    let earlier = own
        .iter()
        .find(|earlier| (earlier.from, earlier.to) == (from, to))
        .or(oldest)
        .map(|earlier| earlier.id);
    offers.retain(|open| Some(open.id) != earlier);
    let recent = offers.iter().filter(|waiting| !waiting.is_idle(asked.context.now));
    if recent.count() >= settings.games_per_channel {
        return Err(Refusal::ChannelFull(settings.games_per_channel).into());
    }
    let offer = Arc::new(offer);
    offers.push(Arc::clone(&offer));
    response.reply(Event::Offered { offer, replaces_earlier: earlier.is_some() })
}
