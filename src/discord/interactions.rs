//! Slash commands and taps, each answered within Discord's three seconds.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::{
    sync::oneshot::Receiver,
    time::{Instant, timeout},
};
use tracing::{Instrument, warn};

use super::{
    Bot, autocomplete,
    incoming::{ChatKind, Interaction, InteractionKind, Slash, Tap},
    permissions,
    ticket::{Answered, Sent, Ticket},
};
use crate::{
    chat::{Guest, Request, Via},
    command::{Action, Bots, Button, Command, CommandError, Parser, slash},
    ids::{EventId, MemberId, Place, ServerId},
    lobby::{self, Nonce, Outgoing},
    words::Language,
};

/// Leaves the other half for the way here and back.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);

impl Bot {
    pub(super) fn interact(self: &Arc<Self>, interaction: &Interaction) -> serde_json::Result<()> {
        let ticket = Ticket::new(interaction);
        let member = interaction.member()?;
        let Interaction { channel_id, guild_id, channel, .. } = interaction;
        let place = self.threads.place(*channel_id, *guild_id, channel.as_ref());
        let guest = self.guest(interaction);
        let is_guest = guest.is_some();
        let language = interaction.locale.and_then(Language::on_discord);
        self.note_language(interaction, place, is_guest);
        let kind = interaction.kind()?;
        let is_admin_command =
            matches!(&kind, Some(InteractionKind::Slash(slash)) if slash.name == slash::ADMIN);
        let (command, via) = match &kind {
            Some(InteractionKind::Slash(slash)) => {
                (self.read_slash(slash, place, language), Via::Slash)
            }
            Some(InteractionKind::Tap(tap)) => {
                self.read_tap(tap, interaction.is_on_a_private_message())
            }
            Some(InteractionKind::Suggest(typing)) => {
                self.suggest(ticket, typing, place, member, language);
                return Ok(());
            }
            None => return Ok(()),
        };
        if let (Some(server), Some(name)) = (place.server, interaction.members_name()) {
            self.api.names.note(server, member, name);
        }
        if let (Command::Report(_), Some(channel)) = (&command, channel) {
            self.api.names.note_channel(channel);
        }
        // Settings that are changed in a thread are those of its channel.
        let is_about_thread = place.parent.is_some() && !matches!(command, Command::Settings(_));
        let own_permissions = if is_guest { None } else { interaction.own_permissions() };
        let tapped =
            if via.is_on_private() || is_guest { None } else { interaction.tapped_message() };
        let request = Request {
            event: EventId(interaction.id.get()),
            member,
            command,
            via,
            replies_to: None,
            tapped: tapped.map(|id| EventId(id.get())),
            language,
            guest,
            manages: permissions::manages(interaction.member_permissions(), is_admin_command),
            missing_permission: permissions::missing(own_permissions, is_about_thread),
        };
        let bot = Arc::clone(self);
        let reply = self.lobby.ask(place, request);
        let answer = async move { bot.answer(ticket, place, via, is_guest, reply).await };
        self.answering.spawn(answer.instrument(lobby::span(place)));
        Ok(())
    }

    /// Why the bot cannot post where an interaction comes from, if it cannot.
    fn guest(&self, interaction: &Interaction) -> Option<Guest> {
        let Some(server) = interaction.guild_id.map(|id| ServerId(id.get())) else {
            return (interaction.context() == Some(ChatKind::PrivateChat))
                .then_some(Guest::Brought);
        };
        if interaction.brought_by().is_some() {
            let is_heard = permissions::may_use_own_apps(interaction.member_permissions());
            return Some(if is_heard { Guest::Brought } else { Guest::BroughtInPrivate });
        }
        if !self.servers.has(server) {
            return Some(Guest::CommandsOnly);
        }
        let thread = interaction
            .channel
            .as_ref()
            .filter(|it| it.is_private_thread() && !it.is_archived())?;
        let is_in_it = self.threads.knows(thread.id)
            || permissions::enters_any_thread(interaction.own_permissions());
        (!is_in_it).then_some(Guest::OutsideThread)
    }

    fn note_language(&self, interaction: &Interaction, place: Place, is_guest: bool) {
        let locale = match place.server {
            Some(_) => interaction.guild_locale,
            None => interaction.guild_locale.or(interaction.locale),
        };
        let Some(locale) = locale else { return };
        let language = Language::on_discord(locale).unwrap_or_default();
        match place.server {
            Some(server) => self.lobby.languages.note_server(server, language),
            None => self.lobby.languages.note_chat(place.channel, language, is_guest),
        }
    }

    /// The member may have copied an example in the channel's language, or one in their own.
    fn read_slash(&self, slash: &Slash, place: Place, own: Option<Language>) -> Command {
        let bots = Bots { me: self.me, mentioned: &slash.bots() };
        let sent = slash.invocation(place.home());
        let read = |language| {
            Parser { bots: &bots, presets: &self.lobby.settings().presets, language }.slash(&sent)
        };
        match (read(self.lobby.language(place, None)), own) {
            (Command::Unclear(_), Some(own))
                if let understood = read(own)
                    && !matches!(understood, Command::Unclear(_)) =>
            {
                understood
            }
            (first, _) => first,
        }
    }

    fn read_tap(&self, tap: &Tap, on_private: bool) -> (Command, Via) {
        let picked = tap.values.first().map(String::as_str);
        let presets = &self.lobby.settings().presets;
        let (command, stamp) = match Button::read(&tap.custom_id, picked, presets) {
            Some(Button { action: Action::Invite { game, member: Some(member) }, .. })
                if member == self.me =>
            {
                (Command::Choose(game.into()), None)
            }
            Some(Button { action: Action::Invite { .. }, .. }) if tap.picks_a_bot() => {
                (Command::Unclear(CommandError::OtherBot), None)
            }
            Some(Button { stamp, action }) => (action.into(), stamp),
            None => (Command::Unclear(CommandError::UnknownButton), None),
        };
        (command, Via::Tap { stamp, on_private })
    }

    fn suggest(
        &self,
        ticket: Ticket,
        typing: &Slash,
        place: Place,
        member: MemberId,
        own: Option<Language>,
    ) {
        let language = self.lobby.language(place, own);
        let choices =
            match typing.focused().and_then(|option| Some((&*option.name, option.text()?))) {
                Some(("move", typed)) => (self.lobby.latest_game_of(place.channel, member))
                    .map(|game| autocomplete::moves(typed, game.position(), language))
                    .unwrap_or_default(),
                Some(("zone", typed)) => autocomplete::zones(typed, language),
                Some(("command", typed)) => autocomplete::commands(typed, language),
                Some((_, typed)) => {
                    autocomplete::games(typed, &self.lobby.settings().presets, language)
                }
                None => Vec::new(),
            };
        let choice = |(name, value)| json!({ "name": name, "value": value });
        let api = Arc::clone(&self.api);
        let choices = choices.into_iter().map(choice).collect();
        // The next key brings new suggestions, so a failure needs no word.
        self.answering.spawn(async move { ticket.suggest(&api, choices).await });
    }

    async fn answer(
        &self,
        ticket: Ticket,
        place: Place,
        via: Via,
        is_guest: bool,
        mut coming: Receiver<Outgoing>,
    ) {
        let asked_at = Instant::now();
        let (answer, sent) = match timeout(DEFER_AFTER, &mut coming).await {
            Ok(Ok(answer)) => {
                let sent = ticket.respond(&self.api, &answer).await;
                (answer, sent.map(|()| Some(Sent::First)))
            }
            // It is a repeat, which has had its answer.
            Ok(Err(_)) => return,
            Err(_) => {
                let deferred = ticket.wait(&self.api, via).await;
                let Ok(answer) = coming.await else { return };
                let sent = match deferred {
                    Ok(()) => ticket.follow_up(&self.api, via, &answer).await,
                    Err(error) => Err(error),
                };
                (answer, sent)
            }
        };
        match sent {
            Ok(message) => {
                self.lobby.note_delivery(place, &answer.delivery, asked_at);
                if answer.delivery.live.is_some()
                    && let Some(message) = message
                {
                    let screen = Answered { api: Arc::clone(&self.api), ticket, message };
                    self.lobby.keep_answer(place, &answer, Arc::new(screen));
                }
            }
            Err(error) => {
                warn!(%error, "an interaction could not be answered");
                // After a resume, a tap can arrive too late to answer. Its move is made, and must be shown.
                if !answer.delivery.is_private() && !is_guest {
                    self.lobby.post(place, answer, Nonce::of(ticket.id), asked_at);
                }
            }
        }
    }
}
