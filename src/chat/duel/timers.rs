//! The clocks of games between members, and the lives of offers.

use std::sync::Arc;

use itertools::Itertools;

use crate::{
    chat::{Closed, Event, Need, News, draft::Draft, response::Response},
    referee::{Absence, Due, Finished, Game, GameId, Outcome, Turn, Voided},
    time::Timestamp,
};

/// Nobody loses on time in a turn that is `unshown`, or by the bot's absence.
pub(in crate::chat) fn run_clocks(
    draft: &mut Draft,
    due_by: Timestamp,
    unshown: &[Turn],
    absences: &[(GameId, Absence)],
) -> Result<(), Need> {
    let duels = draft.channel.games.iter().filter(|game| game.duel().is_some());
    for mut game in duels.cloned().collect_vec() {
        let mut has_new_end = false;
        if let Some((_, absence)) = absences.iter().find(|(id, _)| *id == game.id) {
            let mut extended = Game::clone(&game);
            has_new_end = extended.give_back(*absence);
            game = draft.keep(extended);
        }
        match game.due(due_by, |turn| !unshown.contains(&turn)) {
            Some(due) => see_to(due, Game::clone(&game), draft)?,
            None if has_new_end => draft.announce(Event::Board(game, News::TimeBack)),
            None => {}
        }
    }
    Ok(())
}

fn see_to(due: Due, mut game: Game, draft: &mut Draft) -> Result<(), Need> {
    let now = draft.context.now;
    let is_excluded = !draft.context.house.enabled;
    let can_post = can_post(draft, &game) && !is_excluded;
    let event = match due {
        Due::Reminder => {
            game.mark_noticed();
            Event::Reminder(draft.keep(game))
        }
        Due::Warning if game.turn().is_none() || !is_excluded => {
            game.mark_warned(now);
            Event::Warning(draft.keep(game))
        }
        Due::FreshLimit if !is_excluded => {
            game.restart_clock(now);
            Event::Board(draft.keep(game), News::FreshLimit)
        }
        Due::End(outcome) if !is_excluded && outcome != Outcome::Void(Voided::Lapsed) => {
            game.posted |= can_post;
            Event::ended(draft.finish(game, outcome)?)
        }
        // Nobody can move where the bot has been told not to play, or where no board arrives.
        Due::Warning | Due::FreshLimit | Due::End(_) => {
            return draft.finish(game, Outcome::Void(Voided::Lapsed)).map(drop);
        }
    };
    if can_post {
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

/// A tap turns the board into the result, and an edit notifies nobody. A match's next game has its own reminder.
pub(in crate::chat) fn tell_the_absent(response: &mut Response, finished: &Arc<Finished>) {
    let asked = response.asked;
    let goes_on = finished.game.is_rated() && finished.match_score().is_none();
    if asked.via.is_tap() && finished.game.is_slow() && !goes_on {
        for other in finished.game.members().filter(|member| *member != asked.member) {
            response.draft.announce(Event::ToldOfResult(Arc::clone(finished), other));
        }
    }
}
