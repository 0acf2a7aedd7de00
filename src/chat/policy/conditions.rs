//! The conditions that the policy's rows are made of. Each gives the refusal that says why not.

use crate::{
    chat::{Manages, Refusal, refusal::Halt, situation::Situation},
    ids::MemberId,
    referee::Game,
};

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub(super) fn in_a_server(asked: Situation) -> Result<(), Refusal> {
    let refusal = asked.request.guest.map_or(Refusal::NeedsServer, Refusal::NotAsGuest);
    require(asked.channel.place.server.is_some(), refusal)
}

/// Clocks, and so ratings and arenas, need posts that nobody has asked for.
pub(super) fn can_post(asked: Situation) -> Result<(), Refusal> {
    asked.request.guest.map_or_else(|| in_a_server(asked), |guest| Err(Refusal::NotAsGuest(guest)))
}

pub(super) fn manages(is_server_wide: bool, asked: Situation) -> Result<(), Refusal> {
    match asked.request.manages {
        Manages::Nothing => Err(Refusal::NotAdmin),
        Manages::Channel if is_server_wide => Err(Refusal::NotServerAdmin),
        Manages::Channel | Manages::Server => Ok(()),
    }
}

/// A private game is its member's alone. They too cannot type at it, as the answer would be public.
pub(super) fn may_see(game: &Game, asked: Situation) -> Result<(), Refusal> {
    let Some(solo) = game.solo().filter(|solo| solo.private) else { return Ok(()) };
    require(solo.member == asked.member, Refusal::PrivateGame(solo.member))?;
    let is_live = asked.channel.game(game.id).is_some();
    require(
        !asked.via.is_typed(),
        if is_live { Refusal::PrivateBoard } else { Refusal::PrivateResult },
    )
}

/// The game that the member is acting in.
pub(super) fn own_game<'a>(asked: Situation<'a>) -> Result<&'a Game, Refusal> {
    asked.own_game().map(|game| may_see(game, asked)).transpose()?;
    Ok(asked.seat()?.0)
}

/// A player in a match or an arena gets no help, no game against the bot and no other match, anywhere.
pub(super) fn not_in_a_contest(member: MemberId, asked: Situation) -> Result<(), Halt> {
    if asked.channel.game_of(member).is_some_and(|game| game.is_contest())
        || asked.context.facts.games_elsewhere(&[member])?.iter().any(|(_, game)| game.is_contest())
    {
        return Err(Refusal::InContest(member).into());
    }
    Ok(not_being_paired(member, asked)?)
}

pub(super) fn no_rush_elsewhere(asked: Situation) -> Result<(), Halt> {
    let games = asked.context.facts.games_elsewhere(&[asked.member])?;
    match games.iter().find(|(_, game)| game.rush().is_some()) {
        Some((channel, _)) => Err(Refusal::RushElsewhere(*channel).into()),
        None => Ok(()),
    }
}

/// A game against the bot gives way to a new one. A refereed one has to end first.
pub(super) fn is_free(member: MemberId, asked: Situation) -> Result<(), Refusal> {
    not_being_paired(member, asked)?;
    not_in_a_duel(member, asked)
}

pub(super) fn not_in_a_duel(member: MemberId, asked: Situation) -> Result<(), Refusal> {
    let game = asked.channel.game_of(member);
    require(game.is_none_or(|game| game.duel().is_none()), Refusal::InRefereedGame(member))
}

fn not_being_paired(member: MemberId, asked: Situation) -> Result<(), Refusal> {
    require(!asked.channel.is_being_paired(member), Refusal::InArena(member))
}
