//! Where a member starts from: the first screen, and the list of all that waits for them.

use std::cmp::Reverse;

use super::{Agenda, Event, refusal::Halt, response::Response};
use crate::standing::Profile;

pub(super) fn welcome(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let is_returning = *asked.context.facts.profile(asked.member)? != Profile::default()
        || !asked.all_games_of(asked.member)?.is_empty();
    response.reply(Event::Welcome { is_returning })
}

pub(super) fn my_games(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let (member, facts, now) = (asked.member, asked.context.facts, asked.context.now);
    let mut games = asked.all_games_of(member)?;
    // The bot does not mind waiting, as a member does.
    games.sort_by_key(|(_, game)| {
        (Reverse(game.is_turn_of(member)), game.duel().is_none(), game.ends())
    });
    let agenda = Agenda {
        games,
        has_done_daily: facts.climb(member, now.day())?.is_over(),
        tasks: asked.open_tasks()?,
        profile: facts.profile(member)?.clone(),
    };
    response.reply(Event::MyGames(agenda.into()))
}
