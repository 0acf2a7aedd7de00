//! What time does to a channel. It looks only at the state, so a stale or early tick does nothing.

use super::{Channel, Closed, Context, Draft, Event, Need, News, Step};
use crate::{
    referee::{Due, Game, Outcome, Turn, Voided},
    time::Timestamp,
};

#[derive(Clone)]
pub(crate) struct Tick {
    /// Earlier than the step's own time where it had to wait. Moves since then are still to come.
    pub due_by: Timestamp,
    /// Turns that have not reached their players.
    pub unshown: Vec<Turn>,
    /// Turns in which the bot might have missed a move.
    pub unheard: Vec<Turn>,
}

pub(crate) fn tick(channel: &Channel, tick: &Tick, context: &Context) -> Result<Step, Need> {
    let mut draft = Draft::new(channel, context);
    let is_excluded = !context.house.enabled;
    let was_shown = |turn| !tick.unshown.contains(&turn);
    let was_heard = |turn| !tick.unheard.contains(&turn);
    let closes = channel.arena.as_ref().map(|arena| arena.closes);
    let is_arena_over = closes.is_some_and(|closes| closes <= tick.due_by || is_excluded);
    if is_arena_over {
        let pages = draft.end_arena()?;
        pages.into_iter().filter(|_| !is_excluded).for_each(|page| draft.announce(page));
    }
    for game in channel.games.iter().filter(|game| !(is_arena_over && game.is_in_arena())) {
        let Some(due) = game.due(tick.due_by, was_shown, was_heard) else { continue };
        let mut game = Game::clone(game);
        let event = match due {
            // Nobody can move where the bot has been told not to play.
            _ if is_excluded || due == Due::End(Outcome::Void(Voided::Lapsed)) => {
                draft.finish(game, Outcome::Void(Voided::Lapsed))?;
                continue;
            }
            Due::End(outcome) => {
                let finished = draft.finish(Game { posted: true, ..game }, outcome)?;
                Event::ended(finished)
            }
            // It would come too late to count as one.
            Due::Warning if game.turn().is_some_and(|turn| turn.ends() <= context.now) => continue,
            Due::Warning => {
                game.mark_warned();
                Event::Warning(draft.keep(game))
            }
            Due::FreshLimit => {
                game.restart_clock(context.now);
                Event::Board(draft.keep(game), News::FreshLimit)
            }
        };
        draft.announce(event);
    }
    let expired: Vec<_> =
        draft.channel.offers.extract_if(.., |offer| offer.expires <= tick.due_by).collect();
    for offer in expired.into_iter().filter(|_| !is_excluded) {
        draft.announce(Event::OfferClosed(offer, Closed::Expired));
    }
    draft.pair_entrants()?;
    let mut step = draft.close();
    // Outside a server only a guest has duels and offers, and a guest cannot post.
    step.announcements.retain(|_| channel.place.server.is_some());
    Ok(step)
}
