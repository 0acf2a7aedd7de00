//! Slash commands and taps, each answered within Discord's three seconds.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::{
    sync::oneshot::Receiver,
    time::{Instant, timeout},
};
use tracing::{Instrument, warn};

use super::{
    Bot, autocomplete, commands,
    incoming::{Action, Interaction, Slash, Tap},
    permissions,
    ticket::Ticket,
};
use crate::{
    chat::{Request, Via},
    command::{Button, Cast, Command, CommandError},
    ids::{EventId, MemberId, Place},
    lobby::{self, Nonce},
    view::{Audience, Reply},
};

/// Leaves the other half for the way here and back.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);

impl Bot {
    pub(super) fn interact(self: &Arc<Self>, interaction: &Interaction) -> serde_json::Result<()> {
        let (ticket, member) = (Ticket::new(interaction), interaction.member()?);
        let Interaction { channel_id, guild_id, channel, .. } = interaction;
        let place = self.threads.place(*channel_id, *guild_id, channel.as_ref());
        let action = interaction.action()?;
        let is_admin_command =
            matches!(&action, Some(Action::Slash(slash)) if slash.name == commands::ADMIN);
        let (command, via) = match &action {
            Some(Action::Slash(slash)) => {
                (commands::read(slash, place, self.me, &self.lobby.settings().presets), Via::Slash)
            }
            Some(Action::Tap(tap)) => self.read_tap(tap, interaction.is_on_a_private_message()),
            Some(Action::Suggest(typing)) => {
                self.suggest(ticket, typing, place, member);
                return Ok(());
            }
            None => return Ok(()),
        };
        let request = Request {
            event: EventId(interaction.id.get()),
            member,
            command,
            via,
            manages: permissions::manages(interaction.member_permissions(), is_admin_command),
            missing_permission: permissions::missing(interaction.own_permissions(), place),
        };
        let (bot, reply) = (Arc::clone(self), self.lobby.ask(place, request));
        let answer = async move { bot.answer(&ticket, place, via, reply).await };
        self.answering.spawn(answer.instrument(lobby::span(place)));
        Ok(())
    }

    fn read_tap(&self, tap: &Tap, on_private: bool) -> (Command, Via) {
        let button = Button::read(&tap.custom_id, tap.values.first().map(String::as_str));
        let command =
            button.as_ref().map_or(Command::Unclear(CommandError::UnknownButton), |button| {
                button.command(&Cast { me: self.me, bots: &[] }, &self.lobby.settings().presets)
            });
        (command, Via::Tap { stamp: button.and_then(|button| button.stamp), on_private })
    }

    fn suggest(&self, ticket: Ticket, typing: &Slash, place: Place, member: MemberId) {
        let choices =
            match typing.focused().and_then(|option| Some((&*option.name, option.text()?))) {
                Some(("move", typed)) => (self.lobby.game_of(place.channel, member))
                    .map(|game| autocomplete::moves(typed, game.position()))
                    .unwrap_or_default(),
                Some((_, typed)) => autocomplete::games(typed, &self.lobby.settings().presets),
                None => Vec::new(),
            };
        let choice = |(name, value)| json!({ "name": name, "value": value });
        let (api, choices) = (Arc::clone(&self.api), choices.into_iter().map(choice).collect());
        // The next key brings new suggestions, so a failure needs no word.
        self.answering.spawn(async move { ticket.suggest(&api, choices).await });
    }

    async fn answer(&self, ticket: &Ticket, place: Place, via: Via, mut coming: Receiver<Reply>) {
        let asked_at = Instant::now();
        let (reply, sent) = match timeout(DEFER_AFTER, &mut coming).await {
            Ok(Ok(reply)) => {
                let sent = ticket.respond(&self.api, via, &reply).await;
                (reply, sent)
            }
            // It is a repeat, which has had its answer.
            Ok(Err(_)) => return,
            Err(_) => {
                let deferred = ticket.defer(&self.api, via).await;
                let Ok(reply) = coming.await else { return };
                let sent =
                    async { ticket.follow_up(&self.api, deferred.map(|()| via)?, &reply).await }
                        .await;
                (reply, sent)
            }
        };
        match sent {
            Ok(()) => self.lobby.note_delivery(place, reply.turn, asked_at),
            Err(error) => {
                warn!(%error, "an interaction could not be answered");
                // After a resume, a tap can arrive too late to answer. Its move is made, and must be shown.
                if reply.audience == Audience::Channel {
                    self.lobby.post(place, reply, Nonce::of(ticket.id), asked_at);
                }
            }
        }
    }
}
