//! A message of the bot's own, which it can edit for as long as it sees the channel.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde::Deserialize;
use serenity::{
    all::MessageId,
    http::{LightMethod, Route},
};

use super::{Api, Body, failure::Failure};
use crate::{
    discord::payload::Envelope,
    ids::{ChannelId, EventId},
    lobby::{Screen, SendError, system_time},
    view::Reply,
};

pub(super) struct Posted {
    pub api: Arc<Api>,
    pub channel: ChannelId,
    pub id: MessageId,
}

#[derive(Deserialize)]
struct Created {
    id: MessageId,
}

impl Api {
    /// One try at sending a reply that has no files. `None` if Discord's answer names no message.
    pub(in crate::discord) async fn create(
        &self,
        route: Route<'_>,
        reply: &Reply,
        envelope: Envelope,
    ) -> Result<Option<MessageId>, SendError> {
        let body = Body::of_post(reply, reply.post(system_time()), envelope)?;
        let response = self
            .request(LightMethod::Post, route, body)
            .await
            .map_err(|failure| failure.error())?;
        let body =
            response.bytes().await.map_err(|error| Failure::of_connection(&error).error())?;
        Ok(serde_json::from_slice(&body).ok().map(|Created { id }| id))
    }

    pub(in crate::discord) async fn message_at(&self, route: Route<'_>) -> Option<MessageId> {
        self.get(route).await.ok().map(|Created { id }| id)
    }
}

impl Screen for Posted {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>> {
        let route =
            Route::ChannelMessage { channel_id: self.channel.0.into(), message_id: self.id };
        Box::pin(self.api.send_reply(LightMethod::Patch, route, reply, Envelope::default()))
    }

    fn id(&self) -> BoxFuture<'_, Option<EventId>> {
        Box::pin(async { Some(EventId(self.id.get())) })
    }
}
