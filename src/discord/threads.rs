//! Which channel each open thread belongs to. A message does not say, and settings depend on it.

use dashmap::DashMap;
use serenity::all::{self as model, GuildId};

use super::incoming::IncomingChannel;
use crate::{
    ids::{ChannelId, Place, ServerId},
    store::Gone,
};

#[derive(Default)]
pub(super) struct Threads(DashMap<ChannelId, Place>);

impl Threads {
    /// `details` are the channel's, where the event has them.
    pub fn place(
        &self,
        channel: model::ChannelId,
        server: Option<GuildId>,
        details: Option<&IncomingChannel>,
    ) -> Place {
        let channel = ChannelId(channel.get());
        let parent =
            details.and_then(IncomingChannel::parent).map(|parent| ChannelId(parent.get()));
        Place {
            channel,
            server: server.map(|server| ServerId(server.get())),
            parent: parent.or_else(|| self.0.get(&channel)?.parent),
        }
    }

    /// Discord announces an archived thread again before anything more is said in it.
    pub fn note(&self, thread: &IncomingChannel, server: Option<GuildId>) {
        let place = self.place(thread.id, server, Some(thread));
        if thread.is_archived() {
            self.0.remove(&place.channel);
        } else {
            self.0.insert(place.channel, place);
        }
    }

    /// Discord tells the bot of a private thread only once the bot can see it.
    pub fn knows(&self, thread: model::ChannelId) -> bool {
        self.0.contains_key(&ChannelId(thread.get()))
    }

    pub fn forget(&self, gone: Gone) {
        match gone {
            Gone::Channel(thread @ Place { parent: Some(_), .. }) => {
                self.0.remove(&thread.channel);
            }
            Gone::Channel(parent) => {
                self.0.retain(|_, thread| thread.parent != Some(parent.channel));
            }
            Gone::Server(server) => self.0.retain(|_, thread| thread.server != Some(server)),
        }
    }
}
