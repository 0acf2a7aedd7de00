//! Why a request failed, in Discord's own code and words.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::WHERE_TOKENS_ARE;
use crate::{discord::network, lobby::SendError, settings::Barrier};

pub(super) const ALREADY_ANSWERED: u32 = 40_060;
const NO_SUCH_CHANNEL: u32 = 10_003;
const NO_ACCESS: u32 = 50_001;
const NO_PERMISSION: u32 = 50_013;
/// No text channel, an archived thread, a locked thread, and a member who takes no direct messages.
const TAKES_NO_POSTS: [u32; 4] = [50_008, 50_083, 160_005, 50_007];
/// An unknown message, webhook, interaction or webhook token, a message that is too large, empty or
/// malformed, and one that AutoMod or the filter of links has blocked.
const ABOUT_THE_MESSAGE: [u32; 9] =
    [10_008, 10_015, 10_062, 50_027, 40_005, 50_006, 50_035, 200_000, 240_000];

/// The body of an answer that is no success.
#[derive(Default, Deserialize)]
pub(super) struct Complaint {
    pub code: Option<u32>,
    message: Option<String>,
    /// Which fields of a request were wrong, and why.
    errors: Option<Value>,
    pub retry_after: Option<f64>,
    pub global: Option<bool>,
}

#[derive(Debug, thiserror::Error)]
#[error("Discord refuses the token in DISCORD_TOKEN or DISCORD_TOKEN_FILE. {WHERE_TOKENS_ARE}")]
pub(crate) struct TokenRefused;

pub(super) enum Failure {
    Unanswered(SendError),
    Answered { status: StatusCode, complaint: Box<Complaint>, retry_after: Option<Duration> },
}

impl Failure {
    pub fn of_connection(error: &reqwest::Error) -> Self {
        let text = if error.is_timeout() {
            "no answer in time".to_owned()
        } else {
            network::cause_of(error)
        };
        Self::Unanswered(SendError::Passing(text))
    }

    pub fn refused(why: &str) -> Self {
        Self::Unanswered(SendError::Refused(why.to_owned()))
    }

    pub fn code(&self) -> Option<u32> {
        if let Self::Answered { complaint, .. } = self { complaint.code } else { None }
    }

    pub fn error(&self) -> SendError {
        let (status, complaint, retry_after) = match self {
            Self::Unanswered(error) => return error.clone(),
            Self::Answered { status, complaint, retry_after } => (*status, complaint, *retry_after),
        };
        let text = complaint.describe(status);
        let may_pass = status.is_server_error()
            || [StatusCode::TOO_MANY_REQUESTS, StatusCode::REQUEST_TIMEOUT].contains(&status);
        match (complaint.code, retry_after) {
            (Some(NO_SUCH_CHANNEL), _) => SendError::ChannelGone,
            (Some(NO_ACCESS), _) => SendError::Barred(Barrier::NoAccess, text),
            (Some(NO_PERMISSION), _) => SendError::Barred(Barrier::NoPermission, text),
            (Some(code), _) if TAKES_NO_POSTS.contains(&code) => {
                SendError::Barred(Barrier::TakesNoPosts, text)
            }
            (Some(code), _) if ABOUT_THE_MESSAGE.contains(&code) => SendError::Refused(text),
            _ if !may_pass => SendError::Blocked(text),
            (_, Some(wait)) => SendError::Limited(wait),
            (_, None) => SendError::Passing(text),
        }
    }

    /// A failure at the start is the operator's to mend, and is worded for them.
    pub fn explain(&self, has_api_url: bool) -> anyhow::Error {
        let server = if has_api_url { "the server at NIMBOT_API_URL" } else { "discord.com" };
        let remedy = match self {
            Self::Answered { status: StatusCode::UNAUTHORIZED, .. } => return TokenRefused.into(),
            Self::Answered { status, .. } if status.is_server_error() => {
                "The fault is on its side: see https://discordstatus.com, and try again later"
            }
            Self::Answered { status: StatusCode::TOO_MANY_REQUESTS, .. }
            | Self::Unanswered(SendError::Limited(_)) => {
                "This address has sent too many requests, so wait before trying again"
            }
            _ if has_api_url => "Check the address",
            Self::Answered { .. } => "If a filter is not answering in its place, upgrade nimbot",
            Self::Unanswered(_) => "Check this machine's connection",
        };
        anyhow::anyhow!("{server} fails ({}). {remedy}", self.error())
    }
}

impl Complaint {
    fn describe(&self, status: StatusCode) -> String {
        let code = self.code.map(|code| format!(", Discord's code {code}")).unwrap_or_default();
        let message = self.message.as_ref().map(|words| format!(": {words}")).unwrap_or_default();
        let fields = self.errors.as_ref().map(|errors| format!(" {errors}")).unwrap_or_default();
        network::quoted(&format!("{status}{code}{message}{fields}"))
    }
}
