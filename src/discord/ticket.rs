//! The requests that answer one interaction.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, InteractionId, MessageFlags, MessageId},
    http::{LightMethod, Route},
};
use tokio::time::timeout;

use super::{
    Api,
    api::{Body, WithFiles},
    incoming::Interaction,
    payload::{Envelope, OutgoingMessage},
};
use crate::{
    chat::Via,
    ids::EventId,
    lobby::{Outgoing, Screen, SendError, persist, system_time},
    view::Reply,
    words::say,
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

/// One of an interaction's messages.
#[derive(Clone, Copy)]
pub(super) enum Sent {
    First,
    FollowUp(MessageId),
}

/// That message, for as long as the interaction's token lasts.
pub(super) struct Answered {
    pub api: Arc<Api>,
    pub ticket: Ticket,
    pub message: Sent,
}

impl Screen for Answered {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>> {
        let route = match self.message {
            Sent::First => self.ticket.original(),
            Sent::FollowUp(message_id) => Route::WebhookFollowupMessage {
                application_id: self.ticket.application_id,
                token: &self.ticket.token,
                message_id,
            },
        };
        Box::pin(self.api.send_reply(LightMethod::Patch, route, reply, Envelope::default()))
    }

    fn id(&self) -> BoxFuture<'_, Option<EventId>> {
        Box::pin(async {
            let id = match self.message {
                Sent::First => self.api.message_at(self.ticket.original()).await?,
                Sent::FollowUp(id) => id,
            };
            Some(EventId(id.get()))
        })
    }
}

impl Ticket {
    pub fn new(interaction: &Interaction) -> Self {
        let Interaction { id, application_id, token, .. } = *interaction;
        Self { id, application_id, token: token.to_owned() }
    }

    /// An upload may take longer than Discord's three seconds, so it follows a deferral.
    pub async fn respond(
        &self,
        api: &Api,
        Outgoing { reply, delivery }: &Outgoing,
    ) -> Result<(), SendError> {
        if delivery.is_silent {
            return self.defer(api, true, false).await;
        }
        let post = reply.post(system_time());
        let is_private = delivery.is_private() && !delivery.is_in_place;
        if !post.files.is_empty() {
            self.defer(api, delivery.is_in_place, is_private).await?;
            return self.edit_original(api, reply).await;
        }
        let kind = if delivery.is_in_place { Callback::Update } else { Callback::Message };
        let message = OutgoingMessage::new(reply, &post, Envelope { nonce: None, is_private });
        self.call_back(api, kind, WithFiles::new(message, &[])).await
    }

    pub async fn suggest(&self, api: &Api, choices: Vec<Value>) -> Result<(), SendError> {
        self.call_back(api, Callback::Choices, json!({ "choices": choices })).await
    }

    /// Who may see a slash command's answer is not known yet, so the wait is shown in private.
    pub async fn wait(&self, api: &Api, via: Via) -> Result<(), SendError> {
        self.defer(api, via.is_tap(), true).await
    }

    /// Gives the answer that [`Self::wait`] has promised. Returns its message, if that is kept up to date.
    pub async fn follow_up(
        &self,
        api: &Api,
        via: Via,
        Outgoing { reply, delivery }: &Outgoing,
    ) -> Result<Option<Sent>, SendError> {
        if delivery.is_silent {
            return Ok(None);
        }
        if delivery.is_in_place || (delivery.is_private() && !via.is_tap()) {
            self.edit_original(api, reply).await?;
            return Ok(Some(Sent::First));
        }
        if !via.is_tap() {
            // Until the private wait has been edited, a follow-up would take its place.
            let notice =
                Reply { text: say!(answer_follows), language: reply.language, ..Reply::default() };
            self.edit_original(api, &notice).await?;
        }
        let route = Route::WebhookFollowupMessages {
            application_id: self.application_id,
            token: &self.token,
        };
        let envelope = Envelope { nonce: None, is_private: delivery.is_private() };
        let id = if delivery.live.is_some() {
            persist(|| api.create(route, reply, envelope)).await?
        } else {
            persist(|| api.send_reply(LightMethod::Post, route, reply, envelope)).await?;
            None
        };
        if !via.is_tap() {
            // The notice does no harm if it stays.
            let _ = api.send(LightMethod::Delete, self.original(), Body::Empty).await;
        }
        Ok(id.map(Sent::FollowUp))
    }

    async fn defer(&self, api: &Api, is_in_place: bool, is_private: bool) -> Result<(), SendError> {
        let (kind, data) = match (is_in_place, is_private) {
            (true, _) => (Callback::DeferUpdate, Value::Null),
            (false, true) => (Callback::DeferMessage, json!({ "flags": MessageFlags::EPHEMERAL })),
            (false, false) => (Callback::DeferMessage, json!({})),
        };
        self.call_back(api, kind, data).await
    }

    async fn edit_original(&self, api: &Api, reply: &Reply) -> Result<(), SendError> {
        persist(|| api.send_reply(LightMethod::Patch, self.original(), reply, Envelope::default()))
            .await
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id,
            token: &self.token,
        }
    }

    async fn call_back(
        &self,
        api: &Api,
        kind: Callback,
        data: impl Serialize + Sync,
    ) -> Result<(), SendError> {
        #[derive(Serialize)]
        struct Response<T> {
            r#type: u8,
            data: T,
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let response = Response { r#type: kind as u8, data };
        let is_on_its_way = AtomicBool::new(false);
        let send = || async {
            let body = Body::new(&response, &[])?;
            is_on_its_way.store(true, Relaxed);
            let sent = api.send(LightMethod::Post, route, body).await;
            is_on_its_way.store(false, Relaxed);
            sent
        };
        match timeout(DEADLINE, persist(send)).await {
            Ok(sent) => sent,
            // The last try may have landed. If it has, Discord says so to the next, which counts as success.
            Err(_) if is_on_its_way.load(Relaxed) => persist(send).await,
            Err(_) => Err(SendError::Refused("Discord's three seconds have passed".to_owned())),
        }
    }
}
