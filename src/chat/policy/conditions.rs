//! The conditions that the policy's rows are made of. Each gives the refusal that says why not.

use super::privacy::Privacy;
use crate::{
    chat::{Manages, Need, Refusal, refusal::Halt, situation::Situation},
    ids::MemberId,
    referee::{Game, Player, Slot},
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
        Manages::ByGrant | Manages::Channel if is_server_wide => Err(Refusal::NotServerAdmin),
        Manages::ByGrant | Manages::Channel | Manages::Server => Ok(()),
    }
}

/// Whether the asker may use the admins' command here, which a tap does not tell by itself.
pub(super) fn teaches(asked: Situation) -> Result<bool, Need> {
    if asked.request.manages > Manages::Nothing {
        return Ok(true);
    }
    if !asked.via.is_tap() || asked.channel.place.server.is_none() {
        return Ok(false);
    }
    let role = asked.context.facts.role(asked.member)?;
    Ok(role.is_some_and(|role| role.has_grant(asked.context.now)))
}

pub(super) fn is_teacher(asked: Situation) -> Result<(), Halt> {
    require(teaches(asked)?, Refusal::NotAdmin)?;
    Ok(in_a_server(asked)?)
}

/// A private game is its member's alone. Returns how private anything is that shows the game.
pub(super) fn may_see(game: &Game, asked: Situation) -> Result<Privacy, Refusal> {
    if let Some(solo) = game.solo().filter(|solo| solo.private) {
        require(solo.member == asked.member, Refusal::PrivateGame(solo.member))?;
    }
    Ok(Privacy::of_game(game, asked))
}

/// The game that the member is acting in. Typed words cannot reach a private one.
pub(super) fn own_game<'a>(asked: Situation<'a>) -> Result<&'a Game, Refusal> {
    let (game, _) = asked.seat()?;
    may_see(game, asked)?.audience(asked)?;
    Ok(game)
}

/// A contest on a fast clock allows its players no help, no game against the bot and no other contest.
pub(super) fn not_held(member: MemberId, asked: Situation) -> Result<(), Halt> {
    let is_playing = asked.all_games_of(member)?.iter().any(|(_, game)| game.holds_its_players());
    require(!is_playing, Refusal::InContest(member))?;
    Ok(require(!asked.channel.is_held_by_arena(member), Refusal::InArena(member))?)
}

pub(super) fn not_already_playing(opponent: MemberId, asked: Situation) -> Result<(), Refusal> {
    let game = asked.channel.game_in(Slot::Against(Player::Member(opponent)), asked.member);
    require(game.is_none(), Refusal::AlreadyPlaying(opponent))
}
