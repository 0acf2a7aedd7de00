//! Changing a server's settings, voiding a game, resetting ratings, and erasing a member.

use super::{Event, Write, refusal::Halt, response::Response};
use crate::{
    ids::MemberId,
    referee::{Outcome, Voided},
    settings::SettingsChange,
};

pub(super) fn settings(response: &mut Response, change: &SettingsChange) -> Result<(), Halt> {
    let mut server = response.asked.context.server.clone();
    server.apply(change);
    let changed = change.reset || !change.settings.is_empty();
    if changed {
        response.draft.writes.push(Write::Settings(change.clone()));
    }
    response.reply(Event::Settings { server, changed })
}

pub(super) fn end(response: &mut Response, whose: MemberId) -> Result<(), Halt> {
    let game = response.asked.voided(whose)?;
    let result = response.finish(response.to_change(game), Outcome::Void(Voided::Moderator), 0)?;
    response.reply(result)
}

pub(super) fn reset_ratings(response: &mut Response, whose: Option<MemberId>) -> Result<(), Halt> {
    response.draft.writes.push(Write::ResetRatings(whose));
    response.reply(Event::RatingsReset)
}

/// The store erases the member from every channel. Each channel then ends the games that they leave.
pub(super) fn forget(response: &mut Response) -> Result<(), Halt> {
    response.draft.writes.push(Write::Forget(response.asked.member));
    response.reply(Event::Forgotten)
}
