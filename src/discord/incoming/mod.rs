//! The gateway's events, with only the fields that the bot uses: a change to any other cannot
//! cost an event. Nothing here has `Debug`, as it holds tokens and what members wrote.

mod interaction;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_json::value::RawValue;
use serenity::all::{ChannelId, GuildId, MessageId, MessageType, RoleId, UserId};

pub(super) use interaction::{ChatKind, Interaction, InteractionKind, Slash, Tap};

use crate::ids::MemberId;

/// Any frame. What it carries is read only once its kind is known to be of use.
#[derive(Deserialize)]
pub(super) struct Frame<'a> {
    #[serde(rename = "t")]
    pub kind: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    pub data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct User {
    id: UserId,
    #[serde(default, deserialize_with = "or_default")]
    pub bot: bool,
}

impl User {
    pub fn id(&self) -> MemberId {
        MemberId(self.id.get())
    }
}

/// A user with their names, which are read only where they are of use.
#[derive(Deserialize)]
pub(super) struct NamedUser {
    id: UserId,
    global_name: Option<String>,
    username: Option<String>,
}

impl NamedUser {
    pub fn id(&self) -> MemberId {
        MemberId(self.id.get())
    }

    pub fn name(&self) -> Option<&str> {
        self.global_name.as_deref().or(self.username.as_deref())
    }
}

#[derive(Deserialize)]
pub(super) struct NamedMember {
    pub user: NamedUser,
    nick: Option<String>,
}

impl NamedMember {
    /// The name that their server shows.
    pub fn name(&self) -> Option<&str> {
        self.nick.as_deref().or(self.user.name())
    }
}

/// The gateway's answer to a request for members.
#[derive(Deserialize)]
pub(super) struct MemberChunk {
    pub guild_id: GuildId,
    pub members: Vec<NamedMember>,
    #[serde(default, deserialize_with = "or_default")]
    pub not_found: Vec<UserId>,
}

/// The name that a server shows for a message's author.
pub(super) fn authors_name(message: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Message {
        author: NamedUser,
        member: Member,
    }
    #[derive(Deserialize)]
    struct Member {
        nick: Option<String>,
    }
    let Message { author, member } = serde_json::from_str(message).ok()?;
    member.nick.or_else(|| author.name().map(str::to_owned))
}

#[derive(Deserialize)]
pub(super) struct IncomingMessage<'a> {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub author: User,
    #[serde(borrow)]
    pub content: Cow<'a, str>,
    #[serde(default, deserialize_with = "or_default")]
    pub mentions: Vec<User>,
    r#type: MessageType,
    webhook_id: Option<IgnoredAny>,
    #[serde(borrow)]
    referenced_message: Option<&'a RawValue>,
}

/// The message that a member has replied to.
#[derive(Deserialize)]
pub(super) struct RepliedTo {
    author: User,
    #[serde(default, deserialize_with = "or_default")]
    components: Vec<Component>,
}

/// A row, or a control within one.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    components: Vec<Component>,
}

impl IncomingMessage<'_> {
    pub fn is_typed_by_a_member(&self) -> bool {
        !self.author.bot
            && self.webhook_id.is_none()
            && matches!(self.r#type, MessageType::Regular | MessageType::InlineReply)
    }

    /// Read only when asked for, as most replies are ordinary chat.
    pub fn replied_to(&self) -> Option<RepliedTo> {
        serde_json::from_str(self.referenced_message?.get()).ok()
    }
}

impl RepliedTo {
    pub fn is_by(&self, author: MemberId) -> bool {
        self.author.id() == author
    }

    pub fn custom_ids(&self) -> impl Iterator<Item = &str> {
        let controls = self.components.iter().flat_map(|row| &row.components);
        controls.filter_map(|control| control.custom_id.as_deref())
    }
}

#[derive(Deserialize)]
pub(super) struct Ready {
    pub guilds: Vec<Server>,
}

/// During an outage, and in READY, it has only its id.
#[derive(Deserialize)]
pub(super) struct Server {
    pub id: GuildId,
    #[serde(default, deserialize_with = "or_default")]
    pub unavailable: bool,
    pub preferred_locale: Option<Box<str>>,
    pub system_channel_id: Option<ChannelId>,
    #[serde(default, deserialize_with = "or_default")]
    roles: Vec<Role>,
    #[serde(default, deserialize_with = "or_default")]
    pub threads: Vec<IncomingChannel>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    tags: Option<RoleTags>,
}

#[derive(Deserialize)]
struct RoleTags {
    bot_id: Option<UserId>,
}

impl Server {
    /// The role that Discord made for a bot when it joined.
    pub fn role_of(&self, bot: MemberId) -> Option<RoleId> {
        let is_its_own = |tags: &RoleTags| tags.bot_id.is_some_and(|id| id == bot.0);
        self.roles
            .iter()
            .find(|role| role.tags.as_ref().is_some_and(is_its_own))
            .map(|role| role.id)
    }
}

#[derive(Deserialize)]
pub(super) struct ThreadList {
    pub guild_id: GuildId,
    pub threads: Vec<IncomingChannel>,
}

#[derive(Deserialize)]
pub(super) struct IncomingChannel {
    pub id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub name: Option<String>,
    r#type: u8,
    parent_id: Option<ChannelId>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Deserialize)]
struct ThreadState {
    #[serde(default, deserialize_with = "or_default")]
    archived: bool,
}

impl IncomingChannel {
    /// The channel that a thread is in. An ordinary channel's `parent_id` is its category.
    pub fn parent(&self) -> Option<ChannelId> {
        const THREADS: [u8; 3] = [10, 11, 12];
        if THREADS.contains(&self.r#type) { self.parent_id } else { None }
    }

    pub fn is_private_thread(&self) -> bool {
        self.r#type == 12
    }

    pub fn is_archived(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|state| state.archived)
    }
}

/// Discord writes null as freely as it leaves a field out.
pub(super) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    field: D,
) -> Result<T, D::Error> {
    Option::deserialize(field).map(Option::unwrap_or_default)
}
