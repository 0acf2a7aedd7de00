//! Challenges, rematches and requests to undo.

use super::{
    Audience, Control, Reader, Reply, Tone,
    words::{capital, choice_title, countdown, mention, name, rule, span},
};
use crate::{
    chat::Closed,
    command::Verb,
    referee::{Game, Offer, Side, Stakes, Stamp},
    rules::GameChoice,
};

pub(super) fn offered(offer: &Offer, replaces_earlier: bool, reader: &Reader) -> Reply {
    let from = mention(offer.from);
    let opener = match offer.side {
        None => "A coin decides who starts.".to_owned(),
        Some(Side::First) => format!("{from} starts."),
        Some(Side::Second) => {
            format!("{} starts.", offer.to.map_or("Whoever accepts".to_owned(), mention))
        }
    };
    let clock = offer
        .terms
        .clock
        .limit()
        .map_or("There is no clock.".to_owned(), |limit| format!("{} a move.", span(limit)));
    let stakes = match offer.terms.stakes {
        Stakes::Friendly { hints: true } => "",
        Stakes::Friendly { hints: false } => " No hints.",
        Stakes::Rated { .. } => " Rated, so no hints and no undo.",
    };
    let rule = match &offer.game {
        GameChoice::Fixed(game) if offer.rematch.is_none() => rule(game.start()),
        _ => String::new(),
    };
    let (accept, expiry) = (reader.answer(Verb::Accept), countdown(offer.expires));
    let call = match offer.to {
        Some(_) => {
            format!(
                "Answer with {accept} or {}. It expires {expiry}.",
                reader.answer(Verb::Decline)
            )
        }
        None => format!("Anyone can take it up with {accept}. It expires {expiry}."),
    };
    let earlier = if replaces_earlier { "This replaces your earlier offer." } else { "" };
    let lines = [
        format!("{}.", line(offer, reader)),
        rule,
        format!("{opener} {clock}{stakes}"),
        call,
        earlier.to_owned(),
    ];
    let reply = Reply {
        pings: offer.to.into_iter().collect(),
        brief: Some(format!("{}: answer with {accept}.", line(offer, reader))),
        ..Reply::of(Audience::Channel, lines)
    };
    reply.with_buttons(buttons(offer.stamp(), offer.to.is_some()))
}

pub(super) fn line(offer: &Offer, reader: &Reader) -> String {
    let (from, to) = (mention(offer.from), offer.to.map_or("anyone".to_owned(), mention));
    let game = choice_title(&offer.game, reader.presets);
    match offer.rematch {
        Some(score) => format!(
            "{from} asks {to} for a rematch at **{game}** (score {}–{})",
            score.challenger, score.opponent
        ),
        None => format!("{from} challenges {to} to **{game}**"),
    }
}

fn buttons(stamp: Stamp, can_be_declined: bool) -> impl Iterator<Item = Control> {
    let answers =
        [(Tone::Main, Verb::Accept), (Tone::Quiet, Verb::Decline), (Tone::Quiet, Verb::Cancel)];
    let offered =
        answers.into_iter().filter(move |(_, verb)| can_be_declined || *verb != Verb::Decline);
    offered.map(move |(tone, verb)| Control::new(tone, capital(verb.name()), verb.name()).on(stamp))
}

pub(super) fn closed(offer: &Offer, how: Closed) -> Reply {
    let from = mention(offer.from);
    let what = if offer.rematch.is_some() { "rematch" } else { "challenge" };
    let text = match how {
        Closed::Declined => {
            format!("{} declines {from}'s {what}.", offer.to.map(mention).unwrap_or_default())
        }
        Closed::Withdrawn => format!("{from} withdraws the {what}."),
        Closed::Expired => format!("{from}'s {what} has expired."),
    };
    Reply { replaces: true, ..Reply::new(Audience::Channel, text) }
}

pub(super) fn takeback(game: &Game, asker: Side, reader: &Reader) -> Reply {
    let opponent = game.player(asker.other());
    let text = format!(
        "{}, {} asks to take their last move back. Answer with {} or {}.",
        name(opponent),
        name(game.player(asker)),
        reader.answer(Verb::Accept),
        reader.answer(Verb::Decline),
    );
    let reply = Reply {
        pings: opponent.member().into_iter().collect(),
        ..Reply::new(Audience::Channel, text)
    };
    reply.with_buttons(buttons(game.stamp(), true))
}
