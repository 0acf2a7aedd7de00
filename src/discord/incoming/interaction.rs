//! A slash command, a tap, or a request for suggestions.

use std::collections::HashMap;

use serde::{Deserialize, de::Error};
use serde_json::{Value, value::RawValue};
use serenity::all::{
    ApplicationId, ChannelId, GuildId, InteractionId, MessageFlags, MessageId, Permissions, UserId,
};

use super::{IncomingChannel, NamedUser, User, or_default};
use crate::{
    command::slash,
    ids::{self, MemberId},
};

#[derive(Deserialize)]
pub(in crate::discord) struct Interaction<'a> {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: &'a str,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub channel: Option<IncomingChannel>,
    app_permissions: Option<Permissions>,
    /// The member's language.
    pub locale: Option<&'a str>,
    pub guild_locale: Option<&'a str>,
    context: Option<u8>,
    #[serde(default, deserialize_with = "or_default")]
    authorizing_integration_owners: Installations,
    r#type: u8,
    #[serde(borrow)]
    data: &'a RawValue,
    member: Option<Member>,
    user: Option<User>,
    message: Option<TappedMessage>,
}

pub(in crate::discord) enum InteractionKind {
    Slash(Slash),
    Tap(Tap),
    /// A slash command that is still being typed.
    Suggest(Slash),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum ChatKind {
    Server,
    WithTheBot,
    /// A group chat, or two members' direct messages.
    PrivateChat,
}

/// Who has installed the app for an interaction to be possible.
#[derive(Default, Deserialize)]
struct Installations {
    /// A server's id, or "0" in direct messages with the bot.
    #[serde(rename = "0")]
    server: Option<serde::de::IgnoredAny>,
    #[serde(rename = "1")]
    user: Option<UserId>,
}

#[derive(Deserialize)]
struct Member {
    user: NamedUser,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct TappedMessage {
    id: Option<MessageId>,
    flags: Option<MessageFlags>,
}

impl Interaction<'_> {
    /// `None` for a kind that the bot never asks for.
    pub fn kind(&self) -> serde_json::Result<Option<InteractionKind>> {
        let data = self.data.get();
        Ok(match self.r#type {
            2 => Some(InteractionKind::Slash(serde_json::from_str(data)?)),
            3 => Some(InteractionKind::Tap(serde_json::from_str(data)?)),
            4 => Some(InteractionKind::Suggest(serde_json::from_str(data)?)),
            _ => None,
        })
    }

    pub fn member(&self) -> serde_json::Result<MemberId> {
        let user = self.member.as_ref().map(|member| member.user.id());
        user.or(self.user.as_ref().map(User::id)).ok_or_else(|| Error::missing_field("user"))
    }

    /// The member's permissions, with this channel's overwrites applied.
    pub fn member_permissions(&self) -> Permissions {
        self.member.as_ref().and_then(|member| member.permissions).unwrap_or_default()
    }

    /// The bot's own permissions in this channel of a server.
    pub fn own_permissions(&self) -> Option<Permissions> {
        if self.guild_id.is_some() { self.app_permissions } else { None }
    }

    pub fn tapped_message(&self) -> Option<MessageId> {
        self.message.as_ref()?.id
    }

    pub fn is_on_a_private_message(&self) -> bool {
        let flags = self.message.as_ref().and_then(|message| message.flags);
        flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    pub fn context(&self) -> Option<ChatKind> {
        let all = [ChatKind::Server, ChatKind::WithTheBot, ChatKind::PrivateChat];
        all.get(usize::from(self.context?)).copied()
    }

    /// The name that the server shows for the member.
    pub fn members_name(&self) -> Option<&str> {
        let member = self.member.as_ref()?;
        member.nick.as_deref().or(member.user.name())
    }

    /// The member who has installed the app to their own account, if only that brings it here.
    pub fn brought_by(&self) -> Option<MemberId> {
        let Installations { server, user } = self.authorizing_integration_owners;
        if server.is_none() { user.map(|user| MemberId(user.get())) } else { None }
    }
}

#[derive(Deserialize)]
pub(in crate::discord) struct Tap {
    pub custom_id: String,
    /// What was picked from a menu.
    #[serde(default, deserialize_with = "or_default")]
    pub values: Vec<String>,
    #[serde(default, deserialize_with = "or_default")]
    resolved: Resolved,
}

impl Tap {
    pub fn picks_a_bot(&self) -> bool {
        self.resolved.users.values().any(|user| user.bot)
    }
}

#[derive(Deserialize)]
pub(in crate::discord) struct Slash {
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    options: Vec<SentOption>,
    #[serde(default, deserialize_with = "or_default")]
    resolved: Resolved,
}

#[derive(Default, Deserialize)]
struct Resolved {
    #[serde(default, deserialize_with = "or_default")]
    users: HashMap<UserId, User>,
}

/// A subcommand, or one of its options.
#[derive(Deserialize)]
pub(in crate::discord) struct SentOption {
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    pub options: Vec<SentOption>,
    r#type: u8,
    #[serde(default)]
    value: Value,
    #[serde(default, deserialize_with = "or_default")]
    focused: bool,
}

impl Slash {
    pub fn subcommand(&self) -> Option<&SentOption> {
        self.options.first().filter(|option| option.r#type == 1)
    }

    pub fn invocation(&self, home: ids::ChannelId) -> slash::Invocation<'_> {
        let options = self.subcommand().into_iter().flat_map(|subcommand| &subcommand.options);
        slash::Invocation {
            group: &self.name,
            subcommand: self.subcommand().map_or("", |subcommand| &subcommand.name),
            options: options.filter_map(|option| Some((&*option.name, option.value()?))).collect(),
            home,
        }
    }

    /// The option that is being typed.
    pub fn focused(&self) -> Option<&SentOption> {
        self.subcommand()?.options.iter().find(|option| option.focused)
    }

    /// The bots among the members that it names.
    pub fn bots(&self) -> Vec<MemberId> {
        self.resolved.users.values().filter(|user| user.bot).map(User::id).collect()
    }
}

impl SentOption {
    pub fn text(&self) -> Option<&str> {
        if self.r#type == 3 { self.value.as_str() } else { None }
    }

    fn value(&self) -> Option<slash::OptionValue<'_>> {
        Some(match &self.value {
            Value::String(id) if self.r#type == 6 => {
                slash::OptionValue::Member(MemberId(id.parse().ok()?))
            }
            Value::String(words) => slash::OptionValue::Words(words),
            Value::Bool(is_on) => slash::OptionValue::Switch(*is_on),
            number => slash::OptionValue::Number(number.as_u64()?.try_into().unwrap_or(u16::MAX)),
        })
    }
}
