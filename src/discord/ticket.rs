//! The requests that answer one interaction.

use std::{sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, InteractionId, MessageFlags},
    http::{LightMethod, Route},
};
use tokio::time::timeout;

use super::{Api, api::WithFiles, incoming::Interaction, payload::OutgoingMessage};
use crate::{
    chat::Via,
    lobby::{Delivery, Outgoing, Screen, SendError, persist, system_time},
    view::{PostedFile, Reply},
};

const DEADLINE: Duration = Duration::from_secs(3);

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
pub(super) struct Ticket {
    pub id: InteractionId,
    application_id: ApplicationId,
    token: String,
}

/// An interaction's first message, for as long as its token lasts.
pub(super) struct Answered {
    pub api: Arc<Api>,
    pub ticket: Ticket,
}

impl Screen for Answered {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>> {
        Box::pin(async move {
            let (application_id, token) = (self.ticket.application_id, self.ticket.token.as_str());
            let original = Route::WebhookOriginalInteractionResponse { application_id, token };
            self.api
                .send(
                    LightMethod::Patch,
                    original,
                    &OutgoingMessage::new(reply, &reply.post(system_time())),
                    &[],
                )
                .await
        })
    }
}

/// Whether the answer to a deferred interaction goes into its first message, and not a new one.
pub(super) fn fills_the_wait(via: Via, delivery: &Delivery) -> bool {
    delivery.is_in_place || (delivery.is_private() && !via.is_tap())
}

impl Ticket {
    pub fn new(interaction: &Interaction) -> Self {
        let Interaction { id, application_id, token, .. } = *interaction;
        Self { id, application_id, token: token.to_owned() }
    }

    pub async fn respond(&self, api: &Api, answer: &Outgoing) -> Result<(), SendError> {
        let post = answer.reply.post(system_time());
        let message = OutgoingMessage::new(&answer.reply, &post);
        let (kind, message) = match answer.delivery.is_in_place {
            true => (Callback::Update, message),
            false => (Callback::Message, message.private(answer.delivery.is_private())),
        };
        self.call_back(api, kind, WithFiles::new(message, &post.files), &post.files).await
    }

    pub async fn suggest(&self, api: &Api, choices: Vec<Value>) -> Result<(), SendError> {
        self.call_back(api, Callback::Choices, json!({ "choices": choices }), &[]).await
    }

    /// Who may see a slash command's answer is not known yet, so the wait is shown in private.
    pub async fn defer(&self, api: &Api, via: Via) -> Result<(), SendError> {
        let (kind, data) = match via.is_tap() {
            true => (Callback::DeferUpdate, Value::Null),
            false => (Callback::DeferMessage, json!({ "flags": MessageFlags::EPHEMERAL })),
        };
        self.call_back(api, kind, data, &[]).await
    }

    pub async fn follow_up(&self, api: &Api, via: Via, answer: &Outgoing) -> Result<(), SendError> {
        let Outgoing { reply, delivery } = answer;
        let (application_id, token) = (self.application_id, self.token.as_str());
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let post = reply.post(system_time());
        let (message, is_private) = (OutgoingMessage::new(reply, &post), delivery.is_private());
        let (method, route, message) = if fills_the_wait(via, delivery) {
            (LightMethod::Patch, original, message)
        } else {
            if !via.is_tap() {
                // While it stands, a follow-up would take the private placeholder's place.
                let _ = persist(|| api.send(LightMethod::Delete, original, &(), &[])).await;
            }
            let route = Route::WebhookFollowupMessages { application_id, token };
            (LightMethod::Post, route, message.private(is_private))
        };
        let message = WithFiles::new(message, &post.files);
        persist(|| api.send(method, route, &message, &post.files)).await
    }

    async fn call_back(
        &self,
        api: &Api,
        kind: Callback,
        data: impl Serialize + Sync,
        files: &[PostedFile],
    ) -> Result<(), SendError> {
        #[derive(Serialize)]
        struct Body<T> {
            r#type: u8,
            data: T,
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let response = Body { r#type: kind as u8, data };
        let sending =
            timeout(DEADLINE, persist(|| api.send(LightMethod::Post, route, &response, files)));
        sending.await.unwrap_or_else(|_| {
            Err(SendError::Refused("Discord's three seconds have passed".to_owned()))
        })
    }
}
