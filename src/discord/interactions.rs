//! Slash commands and taps, each answered within Discord's three seconds.

use std::{sync::Arc, time::Duration};

use serde::Serialize;
use serde_json::json;
use serenity::{
    all::{
        self as model, ApplicationId, ChannelType, CommandInteraction, ComponentInteraction,
        ComponentInteractionDataKind, GuildId, Interaction, InteractionId, MessageFlags,
        PartialChannel, Permissions,
    },
    http::{LightMethod, Route},
};
use tokio::{
    sync::oneshot::Receiver,
    time::{Instant, timeout},
};
use tracing::{Instrument, warn};

use super::{Api, Bot, autocomplete, commands, payload::Message};
use crate::{
    chat::{Manages, Request, Via},
    command::{Button, Cast, Command, CommandError},
    ids::{ChannelId, EventId, MemberId, Place},
    lobby::{self, Nonce, SendError, persist},
    view::{Audience, Reply},
};

const DEADLINE: Duration = Duration::from_secs(3);
/// Leaves the other half for the way here and back.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);

/// Discord's numbers for the kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
}

/// The right to answer one interaction. It has no `Debug`, as the token is a secret.
struct Ticket {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
}

impl Bot {
    pub(super) fn interact(self: &Arc<Self>, interaction: Interaction) {
        let ticket = Ticket {
            id: interaction.id(),
            application_id: interaction.application_id(),
            token: interaction.token().to_owned(),
        };
        let (place, request) = match interaction {
            Interaction::Command(slash) => self.read_slash(&slash),
            Interaction::Component(tap) => self.read_tap(&tap),
            Interaction::Autocomplete(typing) => return self.suggest(ticket, &typing),
            _ => return,
        };
        let (bot, via) = (Arc::clone(self), request.via);
        let reply = self.lobby.ask(place, request);
        let answer = async move { bot.answer(&ticket, place, via, reply).await };
        self.answering.spawn(answer.instrument(lobby::span(place)));
    }

    fn read_slash(&self, slash: &CommandInteraction) -> (Place, Request) {
        let place = self.place(slash.channel_id, slash.guild_id, slash.channel.as_ref());
        let permissions =
            slash.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let request = Request {
            event: EventId(slash.id.get()),
            member: MemberId(slash.user.id.get()),
            command: commands::read(&slash.data, place, self.me, &self.lobby.settings().presets),
            via: Via::Slash,
            manages: if permissions
                .intersects(Permissions::MANAGE_CHANNELS | Permissions::ADMINISTRATOR)
            {
                Manages::Server
            } else {
                Manages::Nothing
            },
            missing_permission: None,
        };
        (place, request)
    }

    fn read_tap(&self, tap: &ComponentInteraction) -> (Place, Request) {
        let picked = match &tap.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => {
                values.first().map(String::as_str)
            }
            _ => None,
        };
        let button = Button::read(&tap.data.custom_id, picked);
        let command =
            button.as_ref().map_or(Command::Unclear(CommandError::UnknownButton), |button| {
                button.command(&Cast { me: self.me, bots: &[] }, &self.lobby.settings().presets)
            });
        let on_private =
            tap.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let request = Request {
            event: EventId(tap.id.get()),
            member: MemberId(tap.user.id.get()),
            command,
            via: Via::Tap { stamp: button.and_then(|button| button.stamp), on_private },
            manages: Manages::Nothing,
            missing_permission: None,
        };
        (self.place(tap.channel_id, tap.guild_id, tap.channel.as_ref()), request)
    }

    fn place(
        &self,
        channel: model::ChannelId,
        server: Option<GuildId>,
        details: Option<&PartialChannel>,
    ) -> Place {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        // An ordinary channel's parent is its category.
        let thread = details
            .filter(|details| matches!(details.kind, PublicThread | PrivateThread | NewsThread));
        let parent =
            thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(parent.get()));
        let known = self.threads.place(channel, server);
        Place { parent: parent.or(known.parent), ..known }
    }

    fn suggest(&self, ticket: Ticket, typing: &CommandInteraction) {
        let choices = match typing.data.autocomplete() {
            Some(option) if option.name == "move" => {
                let game = self
                    .lobby
                    .game_of(ChannelId(typing.channel_id.get()), MemberId(typing.user.id.get()));
                game.map(|game| autocomplete::moves(option.value, game.position()))
                    .unwrap_or_default()
            }
            Some(option) => autocomplete::games(option.value, &self.lobby.settings().presets),
            None => Vec::new(),
        };
        let choices: Vec<_> = choices
            .into_iter()
            .map(|(name, value)| json!({ "name": name, "value": value }))
            .collect();
        let api = Arc::clone(&self.api);
        // The next key brings new suggestions, so a failure needs no word.
        self.answering.spawn(async move {
            ticket.call_back(&api, Callback::Choices, json!({ "choices": choices }), None).await
        });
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

impl Ticket {
    async fn respond(&self, api: &Api, via: Via, reply: &Reply) -> Result<(), SendError> {
        let message = Message::new(reply);
        match reply.updates_in_place(via) {
            true => self.call_back(api, Callback::Update, message, Some(reply)).await,
            false => {
                self.call_back(
                    api,
                    Callback::Message,
                    message.private(reply.is_private(via)),
                    Some(reply),
                )
                .await
            }
        }
    }

    /// Who may see a slash command's answer is not known yet, so the wait is shown in private.
    async fn defer(&self, api: &Api, via: Via) -> Result<(), SendError> {
        match via.is_tap() {
            true => self.call_back(api, Callback::DeferUpdate, (), None).await,
            false => {
                self.call_back(
                    api,
                    Callback::DeferMessage,
                    json!({ "flags": MessageFlags::EPHEMERAL }),
                    None,
                )
                .await
            }
        }
    }

    async fn follow_up(&self, api: &Api, via: Via, reply: &Reply) -> Result<(), SendError> {
        let (application_id, token) = (self.application_id, self.token.as_str());
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let (message, is_private) = (Message::new(reply), reply.is_private(via));
        if reply.updates_in_place(via) || (is_private && !via.is_tap()) {
            return persist(|| api.send(LightMethod::Patch, original, &message, Some(reply))).await;
        }
        if !via.is_tap() {
            // While it stands, a follow-up would take the private placeholder's place.
            let _ = api.send(LightMethod::Delete, original, &(), None).await;
        }
        let (route, message) =
            (Route::WebhookFollowupMessages { application_id, token }, message.private(is_private));
        persist(|| api.send(LightMethod::Post, route, &message, Some(reply))).await
    }

    async fn call_back(
        &self,
        api: &Api,
        kind: Callback,
        data: impl Serialize + Sync,
        file_of: Option<&Reply>,
    ) -> Result<(), SendError> {
        #[derive(Serialize)]
        struct Response<T> {
            r#type: u8,
            data: T,
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let response = Response { r#type: kind as u8, data };
        let sending =
            timeout(DEADLINE, persist(|| api.send(LightMethod::Post, route, &response, file_of)));
        sending.await.unwrap_or_else(|_| {
            Err(SendError::Refused("Discord's three seconds have passed".to_owned()))
        })
    }
}
