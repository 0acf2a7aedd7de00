//! The clocks of games between members, and the lives of offers.

use itertools::Itertools;

use crate::{
    chat::{Closed, Event, Need, News, draft::Draft},
    referee::{Due, Game, Outcome, Turn, Voided},
    time::Timestamp,
};

/// Nobody loses on time in a turn that is `unshown` or `unheard`.
pub(in crate::chat) fn run_clocks(
    draft: &mut Draft,
    due_by: Timestamp,
    unshown: &[Turn],
    unheard: &[Turn],
) -> Result<(), Need> {
    let (now, is_excluded) = (draft.context.now, !draft.context.house.enabled);
    let (was_shown, was_heard) = (|turn| !unshown.contains(&turn), |turn| !unheard.contains(&turn));
    let duels = draft.channel.games.iter().filter(|game| game.duel().is_some());
    let due =
        duels.filter_map(|game| Some((game.due(due_by, was_shown, was_heard)?, Game::clone(game))));
    for (due, mut game) in due.collect_vec() {
        let event = match due {
            Due::Reminder => {
                game.mark_noticed();
                Event::Reminder(draft.keep(game))
            }
            // Nobody can move where the bot has been told not to play.
            _ if is_excluded || due == Due::End(Outcome::Void(Voided::Lapsed)) => {
                draft.finish(game, Outcome::Void(Voided::Lapsed))?;
                continue;
            }
            Due::End(outcome) if !can_post(draft, &game) => {
                draft.finish(game, outcome)?;
                continue;
            }
            Due::End(outcome) => {
                Event::ended(draft.finish(Game { posted: true, ..game }, outcome)?)
            }
            // A warning after the turn's end would be no warning.
            Due::Warning if game.turn().is_some_and(|turn| turn.ends() <= now) => continue,
            Due::Warning => {
                game.mark_warned();
                Event::Warning(draft.keep(game))
            }
            Due::FreshLimit => {
                game.restart_clock(now);
                Event::Board(draft.keep(game), News::FreshLimit)
            }
        };
        draft.announce(event);
    }
    Ok(())
}

/// Outside a server only a guest has duels, though earlier formats did not mark them.
fn can_post(draft: &Draft, game: &Game) -> bool {
    draft.channel.place.server.is_some() && game.duel().is_some_and(|duel| !duel.as_guest)
}

pub(in crate::chat) fn expire_offers(draft: &mut Draft, due_by: Timestamp) {
    draft.channel.declined.retain(|offer| offer.expires > due_by);
    for offer in draft.channel.offers.extract_if(.., |offer| offer.expires <= due_by).collect_vec()
    {
        if !offer.as_guest {
            draft.announce(Event::OfferClosed(offer, Closed::Expired));
        }
    }
}
