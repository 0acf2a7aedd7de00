//! Events from the gateway. Each is queued before its task first awaits, which keeps their order.

use std::sync::Arc;

use itertools::Itertools;
use serenity::all::{Context, Event, Message, MessageType, RawEventHandler};
use tracing::warn;

use super::Bot;
use crate::{
    command::Cast,
    ids::{ChannelId, EventId, MemberId, Place, ServerId},
    store::Gone,
};

const KINDS_USED: [&str; 11] = [
    "READY",
    "RESUMED",
    "MESSAGE_CREATE",
    "INTERACTION_CREATE",
    "GUILD_CREATE",
    "GUILD_DELETE",
    "CHANNEL_DELETE",
    "THREAD_CREATE",
    "THREAD_UPDATE",
    "THREAD_DELETE",
    "THREAD_LIST_SYNC",
];

pub(super) struct Handler(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        self.0.take_in(context.shard_id.0, event);
    }
}

impl Bot {
    fn take_in(self: &Arc<Self>, shard: u32, event: Event) {
        match event {
            Event::MessageCreate(event) => self.hear(&event.message),
            Event::InteractionCreate(event) => self.interact(event.interaction),
            Event::Ready(_) => self.note_new_session(shard),
            Event::Resumed(_) => self.note_resumption(shard),
            Event::GuildCreate(event) => {
                event.guild.threads.iter().for_each(|thread| self.threads.note(thread))
            }
            Event::ThreadListSync(event) => {
                event.threads.iter().for_each(|thread| self.threads.note(thread))
            }
            Event::ThreadCreate(event) => self.threads.note(&event.thread),
            Event::ThreadUpdate(event) => self.threads.note(&event.thread),
            Event::ThreadDelete(event) => {
                let thread = self.threads.place(event.thread.id, Some(event.thread.guild_id));
                self.clear(Gone::Channel(Place {
                    parent: Some(ChannelId(event.thread.parent_id.get())),
                    ..thread
                }));
            }
            Event::ChannelDelete(event) => {
                self.clear(Gone::Channel(
                    self.threads.place(event.channel.id, Some(event.channel.guild_id)),
                ));
            }
            // An unavailable server is only having an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.clear(Gone::Server(ServerId(event.guild.id.get())))
            }
            Event::Unknown(event) if KINDS_USED.contains(&event.kind.as_str()) => {
                warn!(kind = event.kind, "an event could not be read. Discord may have changed it");
            }
            _ => {}
        }
    }

    fn hear(&self, message: &Message) {
        let is_from_a_member = !message.author.bot && message.webhook_id.is_none();
        if !is_from_a_member
            || !matches!(message.kind, MessageType::Regular | MessageType::InlineReply)
        {
            return;
        }
        let bots = message
            .mentions
            .iter()
            .filter(|user| user.bot)
            .map(|bot| MemberId(bot.id.get()))
            .collect_vec();
        let place = self.threads.place(message.channel_id, message.guild_id);
        let (event, author) = (EventId(message.id.get()), MemberId(message.author.id.get()));
        self.lobby.hear(place, event, author, &message.content, &Cast { me: self.me, bots: &bots });
    }

    fn clear(&self, gone: Gone) {
        self.threads.forget(gone);
        self.lobby.clear(gone);
    }
}
