//! Events from the gateway. Nothing here awaits, so they are queued in the order they came.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::from_str;
use tracing::warn;

use super::{
    Bot,
    incoming::{
        Frame, IncomingChannel, IncomingMessage, Ready, Server, ThreadList, User, authors_name,
    },
};
use crate::{
    command::{Bots, Button},
    ids::{EventId, ServerId},
    lobby::Heard,
    store::Gone,
    words::Language,
};

impl Bot {
    pub(super) fn take_in(self: &Arc<Self>, shard: u32, json: &str) {
        // serde's own words could quote what a member wrote.
        let complain = |kind, error: serde_json::Error| {
            let column = error.column();
            warn!(kind, column, "an event could not be read. Discord may have changed it");
        };
        match from_str(json) {
            Ok(Frame { kind: Some(kind), data: Some(data) }) => {
                self.dispatch(shard, kind, data.get())
                    .unwrap_or_else(|error| complain(kind, error));
            }
            Ok(_) => {}
            Err(error) => complain("unknown", error),
        }
    }

    fn dispatch(self: &Arc<Self>, shard: u32, kind: &str, data: &str) -> serde_json::Result<()> {
        match kind {
            "MESSAGE_CREATE" => self.hear(&from_str(data)?, data),
            "INTERACTION_CREATE" => self.interact(&from_str(data)?)?,
            "READY" => {
                let ready: Ready = from_str(data)?;
                let present = ready.guilds.iter().map(|server| ServerId(server.id.get()));
                self.note_servers(shard, present.collect());
                self.servers.forget_shard(self.membership.shards, shard);
                for server in &ready.guilds {
                    self.servers.note(server, self.me);
                }
            }
            "GUILD_CREATE" | "GUILD_UPDATE" => {
                let server: Server = from_str(data)?;
                let is_new = self.servers.note(&server, self.me);
                if is_new {
                    self.note_joining(ServerId(server.id.get()));
                }
                if let Some(locale) = &server.preferred_locale {
                    self.lobby.languages.note_server(
                        ServerId(server.id.get()),
                        Language::on_discord(locale).unwrap_or_default(),
                    );
                }
                if is_new && let Some(channel) = server.system_channel_id {
                    self.lobby.greet(self.threads.place(channel, Some(server.id), None));
                }
                for thread in &server.threads {
                    self.threads.note(thread, Some(server.id));
                }
            }
            "GUILD_DELETE" => {
                let server: Server = from_str(data)?;
                // An unavailable server is only having an outage.
                if !server.unavailable {
                    self.note_leaving(ServerId(server.id.get()));
                }
            }
            "GUILD_MEMBERS_CHUNK" => self.api.names.note_chunk(&from_str(data)?),
            "THREAD_LIST_SYNC" => {
                let ThreadList { guild_id, threads } = from_str(data)?;
                for thread in &threads {
                    self.threads.note(thread, Some(guild_id));
                }
            }
            "THREAD_CREATE" | "THREAD_UPDATE" => {
                let thread: IncomingChannel = from_str(data)?;
                self.threads.note(&thread, thread.guild_id);
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let gone: IncomingChannel = from_str(data)?;
                let gone = Gone::Channel(self.threads.place(gone.id, gone.guild_id, Some(&gone)));
                self.threads.forget(gone);
                self.lobby.clear(gone);
            }
            _ => {}
        }
        Ok(())
    }

    fn hear(&self, message: &IncomingMessage, json: &str) {
        if !message.is_typed_by_a_member() {
            return;
        }
        let bots = message.mentions.iter().filter(|user| user.bot).map(User::id).collect_vec();
        let place = self.threads.place(message.channel_id, message.guild_id, None);
        let event = EventId(message.id.get());
        let member = message.author.id();
        let is_my_role =
            |role| place.server.is_some_and(|server| self.servers.own_role(server) == Some(role));
        let replied_to = || {
            let Some(earlier) = message.replied_to().filter(|earlier| earlier.is_by(self.me))
            else {
                return Vec::new();
            };
            let presets = &self.lobby.settings().presets;
            earlier.custom_ids().filter_map(|id| Button::read(id, None, presets)).collect()
        };
        let text = &*message.content;
        let bots = Bots { me: self.me, mentioned: &bots };
        let heard =
            Heard { event, member, text, bots, is_my_role: &is_my_role, replied_to: &replied_to };
        if let (true, Some(server)) = (self.lobby.hear(place, &heard), place.server)
            && let Some(name) = authors_name(json)
        {
            self.api.names.note(server, member, &name);
        }
    }
}
