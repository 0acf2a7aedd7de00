//! The conditions for running an arena and for joining one, and what a large one keeps out of its channel.

use super::conditions::{can_post, require};
use crate::{
    chat::{Answer, Event, Manages, Refusal, situation::Situation},
    command::Command,
};

/// Where the organiser has been erased, the entrants run the arena.
pub(super) fn may_run(asked: Situation) -> Result<(), Refusal> {
    can_post(asked)?;
    let arena = asked.arena()?;
    let member = asked.member;
    let runs_it = arena.organiser.map_or(arena.entrant(member).is_some(), |it| it == member);
    require(runs_it || asked.request.manages > Manages::Nothing, Refusal::NotOrganiser)
}

pub(super) fn may_join(asked: Situation) -> Result<(), Refusal> {
    can_post(asked)?;
    require(!asked.arena()?.kicked.contains(&asked.member), Refusal::WasKicked)
}

/// In a large arena a typed move counts, and only the private boards show what came of it. A move
/// that cannot be played is answered, as its player would otherwise wait and lose on time.
pub(in crate::chat) fn goes_unanswered(answer: &Answer, asked: Situation) -> bool {
    let needs_a_word =
        matches!(answer.events[..], [Event::Refused(Refusal::MoveError(..)) | Event::WhichGame(_)]);
    types_in_a_large_arena(asked)
        && !needs_a_word
        && matches!(*asked.command(), Command::Take(..) | Command::Resign)
}

pub(super) fn types_in_a_large_arena(asked: Situation) -> bool {
    let is_playing = match asked.own_game() {
        Some(game) => game.is_in_arena(),
        None => asked.channel.is_being_paired(asked.member),
    };
    asked.via.is_typed() && asked.channel.has_large_arena() && is_playing
}
