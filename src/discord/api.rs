//! Discord's REST API, through serenity's rate limiter or an operator's proxy.

use std::time::{Duration, SystemTime};

use anyhow::anyhow;
use backon::{ExponentialBuilder, Retryable};
use futures_util::future::BoxFuture;
use reqwest::StatusCode;
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serenity::{
    all::{ApplicationFlags, ApplicationId, BotGateway, CreateAttachment, Permissions},
    http::{Http, HttpBuilder, HttpError, LightMethod, Multipart, MultipartUpload, Request, Route},
};
use url::Url;

use super::payload::Message;
use crate::{
    ids::{ChannelId, MemberId},
    lobby::{Courier, Nonce, SendError},
    view::Reply,
};

pub(crate) const WHERE_TOKENS_ARE: &str = "Get one at https://discord.com/developers/applications, under your application, Bot, Reset Token";

const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
const NO_SUCH_CHANNEL: isize = 10_003;
const ALREADY_ANSWERED: isize = 40_060;
/// Asking for one more later would need every server's consent.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

pub(crate) struct Api {
    http: Http,
    client: reqwest::Client,
}

pub(crate) struct Application {
    pub id: ApplicationId,
    pub me: MemberId,
    pub name: String,
    pub hears_chat: bool,
}

impl Application {
    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

impl Api {
    pub fn new(token: &SecretString, proxy: Option<&Url>) -> anyhow::Result<Self> {
        let client = reqwest::Client::builder();
        Self::with_client(if proxy.is_some() { client.no_proxy() } else { client }, token, proxy)
    }

    pub(super) fn with_client(
        client: reqwest::ClientBuilder,
        token: &SecretString,
        proxy: Option<&Url>,
    ) -> anyhow::Result<Self> {
        let client = client.timeout(REQUEST_TIMEOUT).build()?;
        Ok(Self { http: http(&client, token.expose_secret(), proxy.map(Url::as_str)), client })
    }

    /// Serenity's client has to own one.
    pub(super) fn for_the_gateway(&self) -> Http {
        http(&self.client, self.http.token(), self.http.proxy.as_deref())
    }

    pub async fn application(&self) -> anyhow::Result<Application> {
        let user = self.fetch(|| self.http.get_current_user()).await?;
        let application = self.fetch(|| self.http.get_current_application_info()).await?;
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let hears_chat = application.flags.is_some_and(|flags| flags.intersects(content));
        Ok(Application {
            id: application.id,
            me: MemberId(user.id.get()),
            name: application.name,
            hears_chat,
        })
    }

    pub(super) async fn gateway(&self) -> anyhow::Result<BotGateway> {
        self.fetch(|| self.http.get_bot_gateway()).await
    }

    /// For start-up, where a failure is the operator's to mend.
    async fn fetch<T, F: Future<Output = serenity::Result<T>>>(
        &self,
        get: impl FnMut() -> F,
    ) -> anyhow::Result<T> {
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(300));
        let fetched =
            get.retry(pauses).when(|error| matches!(classify(error), SendError::Passing(_))).await;
        fetched.map_err(|error| match (&error, &self.http.proxy) {
            (serenity::Error::Http(error), _) if error.status_code() == Some(StatusCode::UNAUTHORIZED) => {
                anyhow!("Discord refuses the token in DISCORD_TOKEN or DISCORD_TOKEN_FILE. {WHERE_TOKENS_ARE}")
            }
            (_, Some(_)) => anyhow!("the server at NIMBOT_API_URL fails ({}). Check the address", classify(&error)),
            (_, None) => anyhow!("discord.com fails ({}). Check this machine's connection", classify(&error)),
        })
    }

    /// One try. What Discord sends back is of no use here, so it is not parsed.
    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
        file_of: Option<&Reply>,
    ) -> Result<(), SendError> {
        let json =
            serde_json::to_string(body).map_err(|error| SendError::Refused(error.to_string()))?;
        let request = Request::new(route, method);
        let request = match file_of.and_then(|reply| reply.file.as_ref()) {
            _ if method == LightMethod::Delete => request,
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                    file.text.clone(),
                    file.name,
                )]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
            None => request.body(Some(json.into_bytes())),
        };
        match self.http.request(request).await {
            // Reading it to the end frees the connection for the next request.
            Ok(response) => drop(response.bytes().await),
            // An earlier try did arrive.
            Err(error) if code(&error) == Some(ALREADY_ANSWERED) => {}
            Err(error) => return Err(classify(&error)),
        }
        Ok(())
    }

    /// Serenity keeps a bucket for every channel and interaction that it has ever sent to.
    pub(super) async fn forget_idle_routes(&self) -> usize {
        let Some(limiter) = &self.http.ratelimiter else { return 0 };
        let (routes, now) = (limiter.routes(), SystemTime::now());
        let mut routes = routes.write().await;
        routes.retain(|_, bucket| {
            bucket.try_lock().map_or(true, |bucket| bucket.reset().is_some_and(|reset| reset > now))
        });
        routes.len()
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
            self.send(LightMethod::Post, route, &Message::new(reply).with_nonce(nonce), Some(reply))
                .await
        })
    }
}

fn http(client: &reqwest::Client, token: &str, proxy: Option<&str>) -> Http {
    let builder = HttpBuilder::new(token).client(client.clone());
    match proxy {
        // Serenity's limiter would ignore the proxy.
        Some(proxy) => builder.proxy(proxy).ratelimiter_disabled(true).build(),
        None => builder.build(),
    }
}

fn code(error: &serenity::Error) -> Option<isize> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            Some(response.error.code)
        }
        _ => None,
    }
}

/// Words its own text, because serenity's may quote a URL with an interaction's token.
fn classify(error: &serenity::Error) -> SendError {
    match error {
        _ if code(error) == Some(NO_SUCH_CHANNEL) => SendError::ChannelGone,
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            let status = response.status_code;
            let text = format!("{status}, Discord's code {}", response.error.code);
            let passes = status.is_server_error()
                || [StatusCode::TOO_MANY_REQUESTS, StatusCode::REQUEST_TIMEOUT].contains(&status);
            if passes { SendError::Passing(text) } else { SendError::Refused(text) }
        }
        serenity::Error::Http(HttpError::Request(error)) if error.is_timeout() => {
            SendError::Passing("no answer in time".to_owned())
        }
        serenity::Error::Http(HttpError::Request(_)) => {
            SendError::Passing("no connection".to_owned())
        }
        _ => SendError::Refused("the answer is not one of Discord's".to_owned()),
    }
}
