//! The rows for hints and analysis.

use std::sync::Arc;

use super::{
    Audience, Permit,
    conditions::{may_see, no_rush_elsewhere, not_in_a_contest, own_game, require},
    permit::Ruling,
    polls,
    secrets::{self, are_beside, audience_for, bears_on},
};
use crate::{
    chat::{Manages, Refusal, refusal::Halt, situation::Situation},
    ids::{ChannelId, MemberId},
    referee::Game,
    rules::{GameChoice, Position, Record},
};

pub(super) fn hint(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    not_being_tested(asked)?;
    require(asked.context.house.hints && agreed_to_hints(game), Refusal::HintsOff)?;
    // An opponent is entitled to know of any help.
    let usual = Audience::private_if(game.duel().is_none());
    let secret = polls::in_family_of(&game.record, asked)?;
    let secret = secrets::in_hint(game, asked)?.or(secret);
    let permit = Permit::to(audience_for(secret, usual, asked)?).with_solver();
    as_help_elsewhere(permit, game.position(), asked)
}

/// Help with a copy of a position counts as a hint in each other game of the asker's that is at it.
pub(super) fn as_help_elsewhere(permit: Permit, position: &Position, asked: Situation) -> Ruling {
    let elsewhere = asked.context.facts.games_elsewhere(&[asked.member])?.iter();
    let helped =
        elsewhere.filter(|(_, game)| !game.is_daily() && are_beside(position, game.position()));
    as_hint_in(helped.cloned().collect(), permit, asked)
}

pub(super) fn solve(game: &GameChoice, asked: Situation) -> Ruling {
    solving_is_on(asked)?;
    not_being_tested(asked)?;
    let usual = Audience::as_asked(asked);
    let GameChoice::Fixed(record) = game else { return Ok(Permit::to(usual).with_solver()) };
    let secret = secrets::in_analysis(record, asked)?;
    analysis(record, audience_for(secret, usual, asked)?, asked)
}

/// Reviewing somebody else's game is solving, and reviewing one's own is not.
pub(super) fn review(whose: Option<MemberId>, asked: Situation) -> Ruling {
    not_being_tested(asked)?;
    let game = &asked.reviewed(whose)?.game;
    may_see(game, asked)?;
    let is_own = game.side_of(asked.member).is_some();
    if !is_own {
        solving_is_on(asked)?;
    }
    let is_private =
        game.is_private() || asked.via.is_on_private() || (asked.via.is_tap() && !is_own);
    let secret = secrets::in_review(game, asked)?;
    analysis(&game.opening(), audience_for(secret, Audience::private_if(is_private), asked)?, asked)
}

/// An analysis counts as a hint in each game of the asker's that it bears on, in any channel.
fn analysis(record: &Record, usual: Audience, asked: Situation) -> Ruling {
    let usual = audience_for(polls::in_family_of(record, asked)?, usual, asked)?;
    let here = asked.own_game().map(|game| (asked.channel.place.channel, Arc::clone(game)));
    let elsewhere = asked.context.facts.games_elsewhere(&[asked.member])?.iter().cloned();
    let helped = here.into_iter().chain(elsewhere).filter(|(_, game)| bears_on(record, game));
    let helped: Vec<(ChannelId, Arc<Game>)> = helped.collect();
    let shows_private_game = asked.is_shared() && helped.iter().any(|(_, game)| game.is_private());
    let audience = if shows_private_game { Audience::Asker } else { usual };
    as_hint_in(helped, Permit::to(audience).with_solver(), asked)
}

/// A hint needs this channel's setting and, in a game between members, that game's terms.
fn as_hint_in(games: Vec<(ChannelId, Arc<Game>)>, permit: Permit, asked: Situation) -> Ruling {
    let is_allowed =
        games.iter().all(|(_, game)| asked.context.house.hints && agreed_to_hints(game));
    require(is_allowed, Refusal::AnalysisIsAHint)?;
    Ok(permit.helping_with(games))
}

fn agreed_to_hints(game: &Game) -> bool {
    game.duel().is_none_or(|duel| duel.terms.allow_hints())
}

fn solving_is_on(asked: Situation) -> Result<(), Refusal> {
    require(
        asked.context.house.solving || asked.request.manages > Manages::Nothing,
        Refusal::SolvingOff,
    )
}

/// A match, an arena game and a rush each forbid help in every channel.
fn not_being_tested(asked: Situation) -> Result<(), Halt> {
    not_in_a_contest(asked.member, asked)?;
    require(asked.own_game().is_none_or(|game| game.rush().is_none()), Refusal::NotInARush)?;
    no_rush_elsewhere(asked)
}
