//! Discord's REST API, directly or through an operator's proxy. serenity names each route.

mod application;
mod body;
mod failure;
mod limits;
mod names;
mod posted;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, num::NonZeroU64, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use futures_util::future::BoxFuture;
use reqwest::{
    Response, StatusCode,
    header::{AUTHORIZATION, HeaderValue},
};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serenity::{
    constants::USER_AGENT,
    http::{LightMethod, Route},
};
use tokio::time::timeout;
use tracing::warn;
use url::Url;

pub(super) use application::{SessionLimit, socket_address};
pub(super) use body::{Body, WithFiles};
pub(crate) use failure::TokenRefused;

use super::payload::Envelope;
use crate::{
    ids::{ChannelId, EventId, MemberId, ServerId},
    lobby::{Courier, Nonce, Screen, SendError, system_time},
    settings::Barrier,
    view::Reply,
};
use failure::{ALREADY_ANSWERED, Complaint, Failure};
use limits::{Bucket, Limits};
use names::NameCache;
use posted::Posted;

pub(crate) const WHERE_TOKENS_ARE: &str = "Get one at https://discord.com/developers/applications, under your application, Bot, Reset Token";

const DISCORD: &str = "https://discord.com";
/// One try's deadline is these two together.
const TO_GET_A_TURN: Duration = Duration::from_secs(20);
const TO_BE_ANSWERED: Duration = Duration::from_secs(8);
/// How long every route rests after a ban that names no time.
const AFTER_A_BAN: Duration = Duration::from_mins(1);

pub(crate) struct Api {
    client: reqwest::Client,
    /// Discord's address, or the proxy's.
    base: Url,
    has_proxy: bool,
    limits: Limits,
    pub(super) names: NameCache,
}

impl Api {
    pub fn new(token: &SecretString, proxy: Option<&Url>) -> anyhow::Result<Self> {
        // Discord never redirects, and retries are ours. Being ready for either costs a copy of each request.
        let client = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never().max_retries_per_request(0));
        Self::with_client(if proxy.is_some() { client.no_proxy() } else { client }, token, proxy)
    }

    fn with_client(
        client: reqwest::ClientBuilder,
        token: &SecretString,
        proxy: Option<&Url>,
    ) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", token.expose_secret()))?;
        authorization.set_sensitive(true);
        let client = (client.user_agent(USER_AGENT).timeout(TO_BE_ANSWERED))
            .default_headers([(AUTHORIZATION, authorization)].into_iter().collect());
        // A user and a password in the address would take the token's place.
        let base = proxy.map(|proxy| proxy.origin().ascii_serialization() + proxy.path());
        Ok(Self {
            client: client.build()?,
            base: base.as_deref().unwrap_or(DISCORD).parse()?,
            has_proxy: proxy.is_some(),
            limits: Limits::new(proxy.is_none()),
            names: NameCache::default(),
        })
    }

    /// Gets something at start-up.
    pub(super) async fn fetch<T: DeserializeOwned>(&self, route: Route<'_>) -> anyhow::Result<T> {
        self.get(route).await.map_err(|failure| failure.explain(self.has_proxy))
    }

    async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        let get = async || {
            let response = self.request(LightMethod::Get, route, Body::Empty).await?;
            let body = response.bytes().await.map_err(|error| Failure::of_connection(&error))?;
            serde_json::from_slice(&body)
                .map_err(|_| Failure::refused("the answer is not one of Discord's"))
        };
        // The next try waits for its turn, and so for any `Retry-After`.
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(300));
        get.retry(pauses).when(|failure: &Failure| failure.error().may_pass()).await
    }

    /// One try at sending a reply. If Discord refuses its files, the words go alone.
    pub(super) async fn send_reply(
        &self,
        method: LightMethod,
        route: Route<'_>,
        reply: &Reply,
        envelope: Envelope,
    ) -> Result<(), SendError> {
        let post = reply.post(system_time());
        let has_files = !post.files.is_empty();
        match self.send(method, route, Body::of_post(reply, post, envelope)?).await {
            Err(error) if has_files && !error.may_pass() => {
                warn!(%error, "a message with a file was refused, so its words go alone");
                let lacks_permission = matches!(error, SendError::Barred(Barrier::NoPermission, _));
                let words = reply.post_without_files(lacks_permission, system_time());
                self.send(method, route, Body::of_post(reply, words, envelope)?).await
            }
            sent => sent,
        }
    }

    /// One try. What Discord sends back is of no use here, so it is not parsed.
    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<(), SendError> {
        match self.request(method, route, body).await {
            // Reading it to the end frees the connection for the next request.
            Ok(mut response) => while let Ok(Some(_)) = response.chunk().await {},
            // An earlier try did arrive.
            Err(failure) if failure.code() == Some(ALREADY_ANSWERED) => {}
            Err(failure) => return Err(failure.error()),
        }
        Ok(())
    }

    async fn request(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Response, Failure> {
        let scope = limited_as(route);
        let turn = timeout(TO_GET_A_TURN, self.limits.wait_for_turn(scope)).await;
        let late = |_| Err(SendError::Passing("too many messages are waiting".to_owned()));
        turn.unwrap_or_else(late).map_err(Failure::Unanswered)?;
        let sent =
            body.put_in(self.client.request(method.reqwest_method(), self.address(route))).send();
        let response = sent.await.map_err(|error| Failure::of_connection(&error))?;
        if let Some(scope) = scope {
            self.limits.note_headers(scope, response.headers());
        }
        if response.status().is_success() {
            Ok(response)
        } else {
            Err(self.read_failure(scope, response).await)
        }
    }

    /// A proxy's address may have a path of its own, which goes first.
    fn address(&self, route: Route) -> Url {
        let mut address = self.base.clone();
        let own_path = self.base.path().trim_end_matches('/');
        address.set_path(&[own_path, route.path().trim_start_matches(DISCORD)].concat());
        address
    }

    async fn read_failure(&self, scope: Option<Bucket>, response: Response) -> Failure {
        let status = response.status();
        let headers = response.headers();
        let in_header = limits::number(headers, "retry-after").and_then(limits::seconds);
        let is_global = headers.contains_key("x-ratelimit-global");
        let body = response.bytes().await.unwrap_or_default();
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        let mut retry_after = in_header.max(complaint.retry_after.and_then(limits::seconds));
        // A ban comes as Cloudflare's text or as JSON, and only a rate limit has this field.
        if status == StatusCode::TOO_MANY_REQUESTS && complaint.retry_after.is_none() {
            let wait = *retry_after.get_or_insert(AFTER_A_BAN);
            warn!(
                ?wait,
                "this address is banned for too many bad requests, so every route is paused"
            );
            self.limits.close(Bucket::Everything, wait);
        }
        let is_global = is_global || complaint.global == Some(true);
        if let Some((scope, wait)) = is_global.then_some(Bucket::Global).or(scope).zip(retry_after)
        {
            self.limits.close(scope, wait);
        }
        Failure::Answered { status, complaint: complaint.into(), retry_after }
    }
}

impl Courier for Api {
    fn post<'a>(
        &'a self,
        channel: ChannelId,
        reply: &'a Reply,
        nonce: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        Box::pin(self.send_reply(
            LightMethod::Post,
            route,
            reply,
            Envelope { nonce: Some(nonce), is_private: false },
        ))
    }

    fn post_to_edit(
        self: Arc<Self>,
        channel: ChannelId,
        reply: &Reply,
        nonce: Nonce,
    ) -> BoxFuture<'_, Result<Option<Arc<dyn Screen>>, SendError>> {
        Box::pin(async move {
            let route = Route::ChannelMessages { channel_id: channel.0.into() };
            let id = self
                .create(route, reply, Envelope { nonce: Some(nonce), is_private: false })
                .await?;
            Ok(id.map(|id| Arc::new(Posted { api: self, channel, id }) as _))
        })
    }

    fn message(self: Arc<Self>, channel: ChannelId, id: EventId) -> Option<Arc<dyn Screen>> {
        let id = NonZeroU64::new(id.0)?.into();
        Some(Arc::new(Posted { api: self, channel, id }))
    }

    fn names<'a>(
        &'a self,
        server: ServerId,
        members: &'a [MemberId],
        patience: Duration,
    ) -> BoxFuture<'a, HashMap<MemberId, String>> {
        Box::pin(self.find_names(server, members, patience))
    }

    fn channel_names<'a>(
        &'a self,
        server: ServerId,
        channels: &'a [ChannelId],
    ) -> BoxFuture<'a, HashMap<ChannelId, String>> {
        Box::pin(self.find_channel_names(server, channels))
    }
}

/// Answers to an interaction are outside the global limit, and share no other.
fn limited_as(route: Route) -> Option<Bucket> {
    match route {
        Route::InteractionResponse { .. }
        | Route::WebhookOriginalInteractionResponse { .. }
        | Route::WebhookFollowupMessages { .. } => None,
        _ => Some(Bucket::Route(route.ratelimiting_bucket())),
    }
}
