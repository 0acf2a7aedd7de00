//! Commands that only look: at a board, a record, the rules or the standings.

use std::sync::Arc;

use super::{
    Analysis, Event, News, Which, arena, refusal::Halt, response::Response, subject::Watched,
};
use crate::{command::Leaderboard, ids::MemberId, rules::GameChoice, standing::Rivalry};

pub(super) fn board(response: &mut Response, whose: Option<MemberId>) -> Result<(), Halt> {
    match response.asked.watched(whose)? {
        Watched::Game(game) if arena::has_seat_for(response, game) => arena::show_seat(response),
        // A game that typed words have started in private has yet to show its task.
        Watched::Game(game)
            if game.is_private() && game.solo().is_some_and(|it| !game.has_moved(it.side)) =>
        {
            response.reply(Event::Board(Arc::clone(game), News::Started))
        }
        Watched::Game(game) => response.reply(Event::Board(Arc::clone(game), News::Asked)),
        Watched::Several(games) => response.reply(Event::Playing(games)),
        Watched::Seat => arena::show_seat(response),
    }
}

pub(super) fn record(response: &mut Response, whose: Option<MemberId>) -> Result<(), Halt> {
    response.reply(Event::Record(response.asked.recorded(whose)?.record))
}

pub(super) fn rules(response: &mut Response, named: Option<&GameChoice>) -> Result<(), Halt> {
    let asked = response.asked;
    let own = if named.is_none() { asked.own_game() } else { None };
    let own = own.map(|game| game.record.rewound(0).into());
    let is_a_first_look = named.is_none() && own.is_none();
    let game = own.unwrap_or_else(|| asked.game_named(named).clone());
    response.reply(Event::Rules { game, is_a_first_look })
}

pub(super) fn games(response: &mut Response, page: u16) -> Result<(), Halt> {
    let channel = response.asked.channel;
    let facts = response.asked.context.facts;
    response.reply(Event::Games {
        page,
        live: channel.public_games().cloned().collect(),
        offers: channel.offers.clone(),
        recent: facts.finished(Which::RecentResults)?.to_vec(),
    })
}

pub(super) fn stats(response: &mut Response, whose: Option<MemberId>) -> Result<(), Halt> {
    let facts = response.asked.context.facts;
    let asker = response.asked.member;
    let member = whose.unwrap_or(asker);
    let rivalry =
        if member == asker { Rivalry::default() } else { facts.rivalry(asker, member)? };
    let weeks_won = facts.weeks_won(member, response.asked.context.now.day())?;
    response.reply(Event::Stats {
        member,
        profile: facts.profile(member)?.clone(),
        rivalry,
        weeks_won,
    })
}

pub(super) fn leaderboard(
    response: &mut Response,
    ranking: Option<Leaderboard>,
) -> Result<(), Halt> {
    let today = response.asked.context.now.day();
    response.analyse(Analysis::Leaders { ranking, asker: response.asked.member, today })
}
