//! What Discord says of the bot itself, with only the fields that are used.

use std::{collections::HashMap, num::NonZeroU32};

use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny},
};
use serenity::{
    all::{ApplicationFlags, ApplicationId, Permissions},
    http::Route,
};
use url::Url;

use super::Api;
use crate::{
    discord::incoming::{User, or_default},
    ids::MemberId,
};

/// Asking for one more later would need every server's consent.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

#[derive(Deserialize)]
pub(crate) struct Application {
    pub id: ApplicationId,
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    flags: u64,
    #[serde(default, deserialize_with = "or_default")]
    bot_require_code_grant: bool,
    #[serde(default, deserialize_with = "or_default")]
    interactions_endpoint_url: String,
    #[serde(default, deserialize_with = "or_default")]
    integration_types_config: HashMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
pub(in crate::discord) struct GatewayInfo {
    #[serde(deserialize_with = "checked_address")]
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionLimit,
}

#[derive(Deserialize)]
pub(in crate::discord) struct SessionLimit {
    pub remaining: u64,
    /// In milliseconds.
    pub reset_after: u32,
    pub max_concurrency: NonZeroU32,
}

impl Api {
    pub async fn application(&self) -> anyhow::Result<Application> {
        self.fetch(Route::Oauth2ApplicationCurrent).await
    }

    pub(in crate::discord) async fn me(&self) -> anyhow::Result<MemberId> {
        Ok(self.fetch::<User>(Route::UserMe).await?.id())
    }

    pub(in crate::discord) async fn gateway(&self) -> anyhow::Result<GatewayInfo> {
        self.fetch(Route::GatewayBot).await
    }
}

impl Application {
    pub fn invite_link(&self) -> String {
        let id = self.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    pub fn hears_chat(&self) -> bool {
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags & content.bits() != 0
    }

    pub fn install_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        )
    }

    pub fn can_be_installed_to_a_user(&self) -> bool {
        self.integration_types_config.contains_key("1")
    }

    /// The settings in Discord's developer portal that break the bot, each with its remedy.
    pub fn faults(&self) -> impl Iterator<Item = &'static str> {
        let endpoint = "an Interactions Endpoint URL is set, so slash commands and buttons never \
            reach the bot. Clear it at https://discord.com/developers/applications, your \
            application, General Information";
        let code_grant = "Requires OAuth2 Code Grant is on, so the invite link adds the bot to no \
            server. Turn it off at https://discord.com/developers/applications, your application, Bot";
        let endpoint = (!self.interactions_endpoint_url.is_empty()).then_some(endpoint);
        endpoint.into_iter().chain(self.bot_require_code_grant.then_some(code_grant))
    }
}

/// A gateway's address as twilight needs it, which panics on one that is no URL.
pub(in crate::discord) fn socket_address(text: &str) -> Option<String> {
    let url = Url::parse(text).ok().filter(|url| ["ws", "wss"].contains(&url.scheme()))?;
    Some(url[..url::Position::AfterPath].trim_end_matches('/').to_owned())
}

fn checked_address<'de, D: Deserializer<'de>>(field: D) -> Result<String, D::Error> {
    socket_address(&String::deserialize(field)?).ok_or_else(|| Error::custom("no ws:// address"))
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn an_application_needs_only_an_id_and_a_name() {
        let bare = json!({ "id": "1", "name": "n", "flags": null, "team": { "members": [{}] } });
        let bare: Application = from_value(bare).unwrap();
        assert!(!bare.hears_chat() && !bare.can_be_installed_to_a_user());
        assert_eq!(bare.faults().count(), 0);
        let types = json!({ "0": {}, "1": {} });
        let full =
            json!({ "id": "1", "name": "n", "flags": 1 << 18, "integration_types_config": types });
        let full: Application = from_value(full).unwrap();
        assert!(full.hears_chat() && full.can_be_installed_to_a_user());
    }

    #[test]
    fn a_gateways_address_is_checked_and_loses_its_query() {
        assert_eq!(socket_address("wss://a.example/?v=9").as_deref(), Some("wss://a.example"));
        assert_eq!(["", "a b", "https://a.example"].map(socket_address), [None, None, None]);
    }
}
