//! Changing a server's settings, voiding a game, resetting ratings, and erasing a member.

use super::{Event, Halt, Handler, Refusal, Write};
use crate::{
    ids::MemberId,
    referee::{Outcome, Voided},
    settings::SettingsChange,
};

impl Handler<'_> {
    pub(super) fn settings(&mut self, change: &SettingsChange) -> Result<(), Halt> {
        self.needs_server()?;
        let mut server = self.draft.context.server.clone();
        server.apply(change);
        let changed = change.reset || !change.settings.is_empty();
        self.draft.writes.extend(changed.then(|| Write::Settings(change.clone())));
        self.reply(Event::Settings { server, changed })
    }

    pub(super) fn end(&mut self, whose: MemberId) -> Result<(), Halt> {
        let game = self.draft.channel.game_of(whose).ok_or(Refusal::NoGame(Some(whose)))?;
        self.end_game(self.to_change(game), Outcome::Void(Voided::Moderator))
    }

    pub(super) fn ask_to_reset_ratings(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        self.needs_server()?;
        self.reply(Event::ConfirmResetRatings(whose))
    }

    pub(super) fn reset_ratings(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        self.needs_server()?;
        self.draft.writes.push(Write::ResetRatings(whose));
        self.reply(Event::RatingsReset)
    }

    /// The store erases the member from every channel, which then each see to what is left.
    pub(super) fn forget(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        if whose.is_some_and(|whose| whose != self.member) {
            return Err(Refusal::NotYourButton.into());
        }
        self.draft.writes.push(Write::Forget(self.member));
        self.reply(Event::Forgotten)
    }
}
