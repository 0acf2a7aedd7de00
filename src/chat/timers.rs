//! What time does to a channel. It looks only at the state, so a stale or early tick does nothing.

use super::{Channel, Closed, Context, Desk, Event, Need, News, Step};
use crate::referee::{Due, Game, Outcome, Turn, Voided};

/// `was_shown` and `was_heard` are as for [`Game::due`].
pub(crate) fn tick(
    channel: &Channel,
    context: &Context,
    was_shown: impl Fn(Turn) -> bool,
    was_heard: impl Fn(Turn) -> bool,
) -> Result<Step, Need> {
    let mut desk = Desk::new(channel, context);
    let now = context.now;
    let is_excluded = !context.house.enabled;
    for game in &channel.games {
        let Some(due) = game.due(now, &was_shown, &was_heard) else { continue };
        let mut game = Game::clone(game);
        match due {
            // Nobody can move where the bot has been told not to play.
            _ if is_excluded => drop(desk.finish(game, Outcome::Void(Voided::Lapsed))?),
            Due::End(lapsed @ Outcome::Void(Voided::Lapsed)) => drop(desk.finish(game, lapsed)?),
            Due::End(outcome) => desk.announce_end(Game { posted: true, ..game }, outcome, 0)?,
            Due::Warning => {
                game.mark_warned();
                let game = desk.keep(game);
                desk.say(Event::Warning(game));
            }
            Due::FreshLimit => {
                game.restart_clock(now);
                desk.show(game, News::FreshLimit);
            }
        }
    }
    let expired: Vec<_> =
        desk.channel.offers.extract_if(.., |offer| offer.expires <= now).collect();
    for offer in expired.into_iter().filter(|_| !is_excluded) {
        desk.say(Event::OfferClosed(offer, Closed::Expired));
    }
    Ok(desk.close())
}
