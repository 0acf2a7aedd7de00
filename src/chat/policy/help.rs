//! The rows for hints and analysis.

use std::sync::Arc;

use super::{
    Permit,
    conditions::{may_see, not_held, own_game, require},
    permit::Ruling,
    polls,
    privacy::Privacy,
    secrets::{self, are_beside, bears_on},
};
use crate::{
    chat::{Manages, Refusal, refusal::Halt, situation::Situation},
    ids::{ChannelId, MemberId},
    referee::{Game, Slot},
    rules::{GameChoice, Position},
};

type Games = Vec<(ChannelId, Arc<Game>)>;

pub(super) fn hint(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    let choice = GameChoice::from(game.opening());
    may_have_help_with(&choice, asked)?;
    require(!game.has_one_try(), Refusal::NoHintForOneTry)?;
    require(asked.context.house.hints && game.allows_hints(), Refusal::HintsOff)?;
    let in_poll = polls::in_family_of(&choice, asked)?;
    // An opponent is entitled to know of any help.
    let usual = Privacy::quiet_if(game.duel().is_none());
    let privacy = secrets::in_hint(game, asked)?.and(in_poll).and(usual);
    let permit = Permit::new(privacy, asked)?.with_solver();
    as_help_in_others(permit, game.position(), game.slot_of(asked.member), asked)
}

/// Help with a position counts as a hint in each game of the asker's that is at it, but for the one in its own slot.
pub(super) fn as_help_in_others(
    permit: Permit,
    position: &Position,
    own_slot: Option<Slot>,
    asked: Situation,
) -> Ruling {
    let here = asked.channel.place.channel;
    let mut helped = asked.all_games_of(asked.member)?;
    helped.retain(|(channel, game)| {
        let is_itself = *channel == here && game.slot_of(asked.member) == own_slot;
        !is_itself && !game.has_one_try() && are_beside(position, game.position())
    });
    allow_hints(&helped, asked)?;
    Ok(permit.helping_with(helped))
}

/// An analysis counts as a hint in each game of the asker's that it bears on, in any channel.
pub(super) fn solve(game: &GameChoice, usual: Privacy, asked: Situation) -> Ruling {
    solving_is_on(asked)?;
    may_have_help_with(game, asked)?;
    let mut privacy = usual;
    let mut helped = Games::new();
    if let GameChoice::Fixed(record) = game {
        privacy = privacy.and(secrets::in_analysis(record, asked)?);
        helped = asked.all_games_of(asked.member)?;
        helped.retain(|(_, game)| bears_on(record, game));
    }
    let in_poll = polls::in_family_of(game, asked)?;
    let shows_private_game = helped.iter().any(|(_, game)| game.is_private());
    let privacy =
        privacy.and(in_poll).and(Privacy::secret_if(shows_private_game, Refusal::OnlyInPrivate));
    let permit = Permit::new(privacy, asked)?;
    allow_hints(&helped, asked)?;
    Ok(permit.with_solver().helping_with(helped))
}

/// No open game stands in the way of a review, though it counts as a hint there. Reviewing somebody
/// else's game is solving, and reviewing one's own is not.
pub(super) fn review(whose: Option<MemberId>, usual: Privacy, asked: Situation) -> Ruling {
    let game = &asked.reviewed(whose)?.game;
    let own = may_see(game, asked)?;
    let is_own = game.side_of(asked.member).is_some();
    if !is_own {
        solving_is_on(asked)?;
    }
    let opening = game.opening();
    let choice = GameChoice::from(opening.clone());
    let privacy = own
        .and(secrets::in_review(game, Refusal::ReviewIsPrivate(game.stamp()), asked)?)
        .and(polls::in_family_of(&choice, asked)?)
        .and(Privacy::quiet_if(asked.via.is_tap() && !is_own))
        .and(usual);
    let mut helped = asked.all_games_of(asked.member)?;
    helped.retain(|(_, open)| bears_on(&opening, open) || is_contest_in(&choice, open));
    Ok(Permit::new(privacy, asked)?.with_solver().helping_with(helped))
}

/// A hint needs this channel's setting, and the terms of the game that it is in.
fn allow_hints(helped: &Games, asked: Situation) -> Result<(), Refusal> {
    let is_allowed =
        helped.iter().all(|(_, game)| asked.context.house.hints && game.allows_hints());
    require(is_allowed, Refusal::AnalysisIsAHint)
}

fn solving_is_on(asked: Situation) -> Result<(), Refusal> {
    let is_manager = asked.request.manages > Manages::Nothing;
    require(asked.context.house.solving || is_manager, Refusal::SolvingOff)
}

/// A contest on a fast clock forbids all help. A slower one, and a rush in full swing, forbid that with their own family.
fn may_have_help_with(game: &GameChoice, asked: Situation) -> Result<(), Halt> {
    not_held(asked.member, asked)?;
    for (_, open) in asked.all_games_of(asked.member)? {
        require(!is_contest_in(game, &open), Refusal::FamilyInContest)?;
        let is_rushing = open.rush().is_some() && !open.is_idle(asked.context.now);
        require(!(is_rushing && game.may_be_related_to(&open.record)), Refusal::NotInARush)?;
    }
    Ok(())
}

fn is_contest_in(family_of: &GameChoice, open: &Game) -> bool {
    open.is_contest() && family_of.may_be_related_to(&open.record)
}
