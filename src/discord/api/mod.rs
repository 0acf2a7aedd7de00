//! Discord's REST API, directly or through an operator's proxy. serenity builds each request.

mod application;
mod limits;
mod names;
#[cfg(test)]
mod tests;
mod upload;

use std::collections::HashMap;
use std::time::Duration;

use anyhow::anyhow;
use backon::{ExponentialBuilder, Retryable};
use futures_util::future::BoxFuture;
use reqwest::{Response, StatusCode, multipart::Form};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::timeout;
use url::Url;

pub(super) use application::{SessionLimit, socket_address};
pub(super) use upload::WithFiles;

use super::payload::OutgoingMessage;
use crate::{
    ids::{ChannelId, MemberId, ServerId},
    lobby::{Courier, Nonce, SendError, system_time},
    view::{Post, PostedFile, Reply},
};
use limits::{Bucket, Limits};

pub(crate) const WHERE_TOKENS_ARE: &str = "Get one at https://discord.com/developers/applications, under your application, Bot, Reset Token";

/// One try's deadline is these two together.
const TO_GET_A_TURN: Duration = Duration::from_secs(20);
const TO_BE_ANSWERED: Duration = Duration::from_secs(8);
const NO_SUCH_CHANNEL: u32 = 10_003;
const ALREADY_ANSWERED: u32 = 40_060;

pub(crate) struct Api {
    client: reqwest::Client,
    authorization: SecretString,
    proxy: Option<Url>,
    limits: Limits,
}

/// The body of an answer that is no success.
#[derive(Default, Deserialize)]
struct Complaint {
    code: Option<u32>,
    retry_after: Option<f64>,
    global: Option<bool>,
}

enum Failure {
    Unanswered(SendError),
    Answered { status: StatusCode, code: u32, retry_after: Option<Duration> },
}

impl Api {
    pub fn new(token: &SecretString, proxy: Option<&Url>) -> anyhow::Result<Self> {
        let client = reqwest::Client::builder();
        Self::with_client(if proxy.is_some() { client.no_proxy() } else { client }, token, proxy)
    }

    fn with_client(
        client: reqwest::ClientBuilder,
        token: &SecretString,
        proxy: Option<&Url>,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            client: client.timeout(TO_BE_ANSWERED).build()?,
            authorization: format!("Bot {}", token.expose_secret()).into(),
            proxy: proxy.cloned(),
            limits: Limits::new(proxy.is_none()),
        })
    }

    /// Gets something at start-up. A failure is then the operator's to mend, and is worded for them.
    async fn fetch<T: DeserializeOwned>(&self, route: Route<'_>) -> anyhow::Result<T> {
        let get = async || {
            let response = self.request(route, Request::new(route, LightMethod::Get)).await?;
            let body = response.bytes().await.map_err(|error| unanswered(&error))?;
            serde_json::from_slice(&body).map_err(|_| refused("the answer is not one of Discord's"))
        };
        // The next try waits for its turn, and so for any `Retry-After`.
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(300));
        let fetched = get.retry(pauses).when(|failure: &Failure| failure.error().may_pass()).await;
        fetched.map_err(|failure| match (&failure, &self.proxy) {
            (Failure::Answered { status: StatusCode::UNAUTHORIZED, .. }, _) => {
                anyhow!("Discord refuses the token in DISCORD_TOKEN or DISCORD_TOKEN_FILE. {WHERE_TOKENS_ARE}")
            }
            (_, Some(_)) => anyhow!("the server at NIMBOT_API_URL fails ({}). Check the address", failure.error()),
            (_, None) => anyhow!("discord.com fails ({}). Check this machine's connection", failure.error()),
        })
    }

    /// One try. What Discord sends back is of no use here, so it is not parsed.
    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
        files: &[PostedFile],
    ) -> Result<(), SendError> {
        let json =
            serde_json::to_string(body).map_err(|error| SendError::Refused(error.to_string()))?;
        let request = Request::new(route, method);
        let (request, form) = match files {
            _ if method == LightMethod::Delete => (request, None),
            [] => (request.body(Some(json.into_bytes())), None),
            _ => (
                request,
                Some(
                    upload::form(files, json)
                        .map_err(|error| SendError::Refused(error.to_string()))?,
                ),
            ),
        };
        match self.request_with(route, request, form).await {
            // Reading it to the end frees the connection for the next request.
            Ok(mut response) => while let Ok(Some(_)) = response.chunk().await {},
            // An earlier try did arrive.
            Err(Failure::Answered { code: ALREADY_ANSWERED, .. }) => {}
            Err(failure) => return Err(failure.error()),
        }
        Ok(())
    }

    async fn request(&self, route: Route<'_>, request: Request<'_>) -> Result<Response, Failure> {
        self.request_with(route, request, None).await
    }

    async fn request_with(
        &self,
        route: Route<'_>,
        request: Request<'_>,
        form: Option<Form>,
    ) -> Result<Response, Failure> {
        let scope = limited_as(route);
        if let Some(scope) = scope {
            let turn = timeout(TO_GET_A_TURN, self.limits.wait_for_turn(scope)).await;
            let late = |_| Err(SendError::Passing("too many messages are waiting".to_owned()));
            turn.unwrap_or_else(late).map_err(Failure::Unanswered)?;
        }
        let proxy = self.proxy.as_ref().map(Url::as_str);
        let request = request.build(&self.client, self.authorization.expose_secret(), proxy);
        let request = request.ok().and_then(|request| match form {
            Some(form) => upload::attach(form, request).ok(),
            None => Some(request),
        });
        let request = request.ok_or_else(|| refused("the request cannot be written"))?;
        let response = request.send().await.map_err(|error| unanswered(&error))?;
        if let Some(scope) = scope {
            self.limits.note_headers(scope, response.headers());
        }
        match response.status().is_success() {
            true => Ok(response),
            false => Err(self.read_failure(scope, response).await),
        }
    }

    async fn read_failure(&self, scope: Option<Bucket>, response: Response) -> Failure {
        let (status, headers) = (response.status(), response.headers());
        let in_header = limits::number(headers, "retry-after").and_then(limits::seconds);
        let is_global = headers.contains_key("x-ratelimit-global");
        let body = response.bytes().await.unwrap_or_default();
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        let retry_after = in_header.max(complaint.retry_after.and_then(limits::seconds));
        let is_global = is_global || complaint.global == Some(true);
        if let Some((scope, wait)) = is_global.then_some(Bucket::Global).or(scope).zip(retry_after)
        {
            self.limits.close(scope, wait);
        }
        Failure::Answered { status, code: complaint.code.unwrap_or(0), retry_after }
    }
}

impl Courier for Api {
    fn post<'a>(
        &'a self,
        channel: ChannelId,
        reply: &'a Reply,
        nonce: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>> {
        Box::pin(async move {
            let route = Route::ChannelMessages { channel_id: channel.0.into() };
            let send = async |post: Post| {
                let message = WithFiles::new(
                    OutgoingMessage::new(reply, &post).with_nonce(nonce),
                    &post.files,
                );
                self.send(LightMethod::Post, route, &message, &post.files).await
            };
            let post = reply.post(system_time());
            let has_file = !post.files.is_empty();
            match send(post).await {
                Err(SendError::Refused(_)) if has_file => {
                    send(reply.post_without_files(system_time())).await
                }
                sent => sent,
            }
        })
    }

    fn names<'a>(
        &'a self,
        server: ServerId,
        members: &'a [MemberId],
    ) -> BoxFuture<'a, HashMap<MemberId, String>> {
        Box::pin(self.fetch_names(server, members))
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

impl Failure {
    fn error(&self) -> SendError {
        let (status, code, retry_after) = match *self {
            Self::Unanswered(ref error) => return error.clone(),
            Self::Answered { code: NO_SUCH_CHANNEL, .. } => return SendError::ChannelGone,
            Self::Answered { status, code, retry_after } => (status, code, retry_after),
        };
        let text = format!("{status}, Discord's code {code}");
        let may_pass = status.is_server_error()
            || [StatusCode::TOO_MANY_REQUESTS, StatusCode::REQUEST_TIMEOUT].contains(&status);
        match retry_after {
            _ if !may_pass => SendError::Refused(text),
            Some(wait) => SendError::Limited(wait),
            None => SendError::Passing(text),
        }
    }
}

/// Words its own text, because reqwest's may quote a URL with an interaction's token.
fn unanswered(error: &reqwest::Error) -> Failure {
    let text = if error.is_timeout() { "no answer in time" } else { "no connection" };
    Failure::Unanswered(SendError::Passing(text.to_owned()))
}

fn refused(why: &str) -> Failure {
    Failure::Unanswered(SendError::Refused(why.to_owned()))
}
