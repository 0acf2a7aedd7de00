//! Challenges, rematches and requests to undo.

use super::{
    Control, Reader, Reply, Tone,
    names::{choice_title, name, rule},
};
use crate::{
    chat::{Closed, Unrated},
    command::{Action, Verb},
    referee::{Game, Offer, Side, Stakes, Stamp},
    rules::GameChoice,
    standing::RATED_MATCHES_A_DAY,
    words::{Text, say},
};

pub(super) fn offered(offer: &Offer, replaces_earlier: bool, reader: &Reader) -> Reply {
    let opener = match (offer.side, offer.to) {
        (None, _) => say!(offer_coin_starts),
        (Some(Side::First), _) => say!(offer_member_starts, member = offer.from),
        (Some(Side::Second), Some(member)) => say!(offer_member_starts, member),
        (Some(Side::Second), None) => say!(offer_taker_starts),
    };
    let clock = match offer.terms.clock.limit() {
        Some(limit) => say!(offer_clock, span = Text::span(limit)),
        None => say!(offer_no_clock, span = Text::span(Game::LIFE_WITH_NO_CLOCK)),
    };
    let stakes = match offer.terms.stakes {
        Stakes::Friendly { hints: true } => Text::Nothing,
        Stakes::Friendly { hints: false } => say!(offer_no_hints),
        Stakes::Rated { .. } if offer.terms.clock.is_fast() => say!(offer_rated),
        Stakes::Rated { .. } => Text::spaced([say!(offer_rated), say!(offer_rated_and_slow)]),
    };
    let rule = match &offer.game {
        GameChoice::Fixed(game) if offer.rematch.is_none() => rule(game),
        _ => Text::Nothing,
    };
    let accept = reader.answer(Verb::Accept);
    let call = match offer.to {
        Some(_) => say!(offer_answer, accept, decline = reader.answer(Verb::Decline)),
        None => say!(offer_take_up, accept),
    };
    let expiry = say!(offer_expires, when = Text::Countdown(offer.expires)).until(offer.expires);
    let lines = [
        reader.adorned("⚔️", line(offer, reader)),
        Text::spaced([opener, clock, stakes]),
        rule.small(),
        Text::spaced([reader.without_buttons(call.clone()), expiry]).small(),
        if replaces_earlier { say!(offer_replaces_earlier) } else { Text::Nothing },
    ];
    let reply = Reply {
        pings: offer.invited().collect(),
        brief: Some(Text::spaced([line(offer, reader), call])),
        ..Reply::of(lines)
    };
    with_answers(reply, offer.stamp(), offer.to.is_some())
}

pub(super) fn unrated(why: Unrated) -> Reply {
    Reply::new(match why {
        Unrated::TooShort => say!(unrated_too_short),
        Unrated::TooManyToday => say!(unrated_too_many, limit = RATED_MATCHES_A_DAY),
    })
}

pub(super) fn clock_imposed() -> Reply {
    Reply::new(say!(rated_needs_clock))
}

pub(super) fn line(offer: &Offer, reader: &Reader) -> Text {
    let from = offer.from;
    let title = choice_title(&offer.game, reader.presets);
    match (offer.to, offer.rematch) {
        (Some(to), _) if let Some(host) = offer.host => say!(offer_set_up, host, from, to, title),
        (Some(to), Some(score)) => {
            say!(offer_rematch, from, to, title, own = score.challenger, other = score.opponent)
        }
        (Some(to), None) => say!(offer_challenge, from, to, title),
        (None, _) => say!(offer_open_challenge, from, title),
    }
}

pub(super) fn accept_button(stamp: Stamp) -> Control {
    Control::new(Tone::Main, Verb::Accept.word().capitalised(), Action::Accept).on(stamp)
}

fn with_answers(reply: Reply, stamp: Stamp, can_be_declined: bool) -> Reply {
    let quiet =
        |verb: Verb, action| Control::new(Tone::Quiet, verb.word().capitalised(), action).on(stamp);
    let answers = [
        Some(accept_button(stamp)),
        can_be_declined.then(|| quiet(Verb::Decline, Action::Decline)),
        Some(quiet(Verb::Cancel, Action::Cancel)),
    ];
    Reply { shortcut: Some(accept_button(stamp).into()), ..reply }
        .with_buttons(answers.into_iter().flatten())
}

pub(super) fn closed(offer: &Offer, how: Closed) -> Reply {
    let from = offer.author();
    let rematch = offer.rematch.is_some();
    let text = match how {
        Closed::Declined if let Some(host) = offer.host => {
            say!(offer_set_up_declined, host, to = offer.to)
        }
        Closed::Declined => say!(offer_declined, rematch, from, to = offer.to),
        Closed::Withdrawn => say!(offer_withdrawn, rematch, from),
        Closed::Expired => say!(offer_expired, rematch, from),
    };
    Reply::new(text)
}

pub(super) fn takeback_line(game: &Game, asker: Side) -> Text {
    say!(offer_undo, to = name(game.player(asker.other())), from = name(game.player(asker)))
}

pub(super) fn takeback(game: &Game, asker: Side, reader: &Reader) -> Reply {
    let opponent = game.player(asker.other());
    let text = Text::spaced([
        takeback_line(game, asker),
        reader.without_buttons(say!(
            offer_answer,
            accept = reader.answer(Verb::Accept),
            decline = reader.answer(Verb::Decline)
        )),
    ]);
    let reply = Reply { pings: opponent.member().into_iter().collect(), ..Reply::new(text) };
    with_answers(reply, game.stamp(), true)
}
