//! The conditions for running an arena, and for joining one.

use super::conditions::{can_post, not_in_a_duel, require};
use crate::chat::{Manages, Refusal, situation::Situation};

/// Where the organiser has been erased, the entrants run the arena.
pub(super) fn may_run(asked: Situation) -> Result<(), Refusal> {
    can_post(asked)?;
    let (arena, member) = (asked.arena()?, asked.member);
    let runs_it = arena.organiser.map_or(arena.entrant(member).is_some(), |it| it == member);
    require(runs_it || asked.request.manages > Manages::Nothing, Refusal::NotOrganiser)
}

pub(super) fn may_join(asked: Situation) -> Result<(), Refusal> {
    can_post(asked)?;
    asked.arena()?;
    match asked.own_game().is_some_and(|game| game.is_in_arena()) {
        true => Ok(()),
        false => not_in_a_duel(asked.member, asked),
    }
}
