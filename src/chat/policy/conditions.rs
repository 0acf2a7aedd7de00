//! The conditions that the policy's rows are made of. Each gives the refusal that says why not.

use crate::{
    chat::{Manages, Refusal, refusal::Halt, situation::Situation},
    ids::MemberId,
    referee::{Game, Offer, Purpose},
};

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub(super) fn in_a_server(asked: Situation) -> Result<(), Refusal> {
    let refusal = if asked.request.is_guest { Refusal::NotAsGuest } else { Refusal::NeedsServer };
    require(asked.channel.place.server.is_some(), refusal)
}

pub(super) fn manages(is_server_wide: bool, asked: Situation) -> Result<(), Refusal> {
    match asked.request.manages {
        Manages::Nothing => Err(Refusal::NotAdmin),
        Manages::Channel if is_server_wide => Err(Refusal::NotServerAdmin),
        Manages::Channel | Manages::Server => Ok(()),
    }
}

/// Where the organiser has been erased, the entrants run the arena.
pub(super) fn runs_the_arena(asked: Situation) -> Result<(), Refusal> {
    let (arena, member) = (asked.arena()?, asked.member);
    let runs_it = arena.organiser.map_or(arena.entrant(member).is_some(), |it| it == member);
    require(runs_it || asked.request.manages > Manages::Nothing, Refusal::NotOrganiser)
}

/// A private game is its member's alone, and the daily puzzle is never posted in a server.
pub(in crate::chat) fn may_see(game: &Game, asked: Situation) -> Result<(), Refusal> {
    match game.solo().filter(|solo| solo.private) {
        Some(solo) if solo.member != asked.member => Err(Refusal::PrivateGame(solo.member)),
        Some(solo) if asked.via.is_typed() && matches!(solo.purpose, Purpose::Daily(_)) => {
            Err(Refusal::DailyIsPrivate)
        }
        _ => Ok(()),
    }
}

/// A player in a match or an arena gets no help and no game against the bot, anywhere.
pub(super) fn not_in_a_contest(member: MemberId, asked: Situation) -> Result<(), Halt> {
    let plays_here = asked.channel.game_of(member).is_some_and(|game| game.is_contest());
    if plays_here || asked.context.facts.is_in_contest(member)? {
        return Err(Refusal::InContest(member).into());
    }
    Ok(not_being_paired(member, asked)?)
}

pub(super) fn not_in_a_rush(asked: Situation) -> Result<(), Refusal> {
    require(asked.own_game().is_none_or(|game| game.rush().is_none()), Refusal::NotInARush)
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

pub(in crate::chat) fn may_accept(offer: &Offer, asked: Situation) -> Result<(), Halt> {
    let players = [asked.member, offer.from];
    players.iter().try_for_each(|member| is_free(*member, asked))?;
    if offer.terms.is_rated() {
        // Two matches at once could be played off against each other.
        players.iter().try_for_each(|member| not_in_a_contest(*member, asked))?;
    }
    Ok(())
}
