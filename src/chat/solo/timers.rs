//! A game against the bot has no clock, and lapses in silence.

use crate::{
    chat::{Need, draft::Draft},
    referee::{Game, Outcome, Voided},
    time::Timestamp,
};

pub(in crate::chat) fn lapse_if_due(draft: &mut Draft, due_by: Timestamp) -> Result<(), Need> {
    let is_due = |game: &Game| game.solo().is_some() && game.deadline() <= due_by;
    for game in draft.before.games.iter().filter(|game| is_due(game)) {
        draft.finish(Game::clone(game), Outcome::Void(Voided::Lapsed))?;
    }
    Ok(())
}
