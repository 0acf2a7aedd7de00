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
    ids::ChannelId,
    lobby::{Nonce, Screen, SendError, system_time},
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

impl Posted {
    /// One try at posting a reply that has no files. `None` if Discord's answer names no message.
    pub(super) async fn new(
        api: Arc<Api>,
        channel: ChannelId,
        reply: &Reply,
        nonce: Nonce,
    ) -> Result<Option<Self>, SendError> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let post = reply.post(system_time());
        let body = Body::of_post(reply, post, Envelope { nonce: Some(nonce), is_private: false })?;
        let response =
            api.request(LightMethod::Post, route, body).await.map_err(|failure| failure.error())?;
        let body =
            response.bytes().await.map_err(|error| Failure::of_connection(&error).error())?;
        Ok(serde_json::from_slice(&body).ok().map(|Created { id }| Self { api, channel, id }))
    }
}

impl Screen for Posted {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>> {
        let route =
            Route::ChannelMessage { channel_id: self.channel.0.into(), message_id: self.id };
        Box::pin(self.api.send_reply(LightMethod::Patch, route, reply, Envelope::default()))
    }
}
