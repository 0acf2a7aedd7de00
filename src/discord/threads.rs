//! Which channel each open thread belongs to. A message does not say, and settings depend on it.

use dashmap::DashMap;
use serenity::all::{self as model, GuildChannel, GuildId};

use crate::{
    ids::{ChannelId, Place, ServerId},
    store::Gone,
};

#[derive(Default)]
pub(super) struct Threads(DashMap<ChannelId, Place>);

impl Threads {
    pub fn place(&self, channel: model::ChannelId, server: Option<GuildId>) -> Place {
        let (channel, server) =
            (ChannelId(channel.get()), server.map(|server| ServerId(server.get())));
        self.0.get(&channel).map_or(Place { channel, server, parent: None }, |known| *known)
    }

    /// Discord announces an archived thread again before anything more is said in it.
    pub fn note(&self, thread: &GuildChannel) {
        let parent = thread.parent_id.map(|parent| ChannelId(parent.get()));
        let place = Place { parent, ..self.place(thread.id, Some(thread.guild_id)) };
        if thread.thread_metadata.is_some_and(|state| state.archived) {
            self.0.remove(&place.channel);
        } else {
            self.0.insert(place.channel, place);
        }
    }

    pub fn forget(&self, gone: Gone) {
        match gone {
            Gone::Channel(thread @ Place { parent: Some(_), .. }) => {
                self.0.remove(&thread.channel);
            }
            Gone::Channel(parent) => {
                self.0.retain(|_, thread| thread.parent != Some(parent.channel))
            }
            Gone::Server(server) => self.0.retain(|_, thread| thread.server != Some(server)),
        }
    }
}
