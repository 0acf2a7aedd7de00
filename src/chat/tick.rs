//! What time does to a channel. It looks only at the state, so a stale or early tick does nothing.

use super::{Channel, Context, Need, Step, arena, draft::Draft, duel, solo};
use crate::{
    referee::{Absence, GameId, Turn},
    time::Timestamp,
};

#[derive(Clone)]
pub(crate) struct Tick {
    /// Earlier than the step's own time if the tick had to wait. Moves since then are still to come.
    pub due_by: Timestamp,
    /// Turns that have not reached their players.
    pub unshown: Vec<Turn>,
    /// The time that each game's turn has yet to get back. It is `None` while the bot is still away.
    pub absences: Option<Vec<(GameId, Absence)>>,
}

pub(crate) fn tick(channel: &Channel, tick: &Tick, context: &Context) -> Result<Step, Need> {
    let mut draft = Draft::new(channel, context);
    arena::close_if_due(&mut draft, tick.due_by)?;
    solo::lapse_if_due(&mut draft, tick.due_by)?;
    if let Some(absences) = &tick.absences {
        duel::run_clocks(&mut draft, tick.due_by, &tick.unshown, absences)?;
    }
    duel::expire_offers(&mut draft, tick.due_by);
    arena::pair(&mut draft)?;
    arena::tell_typists_if_due(&mut draft, tick.due_by);
    arena::follow_changes(&mut draft);

    let mut step = draft.close();
    // Outside a server only a guest has duels and offers, and a guest cannot post.
    step.announcements.retain(|_| channel.place.server.is_some() && context.house.enabled);
    Ok(step)
}
