//! Which language is spoken where. Discord tells only with some events, so it is remembered.

use dashmap::DashMap;
use moka::sync::Cache;

use crate::{
    ids::{ChannelId, Place, ServerId},
    settings::HouseRules,
    words::Language,
};

const CHATS_REMEMBERED: u64 = 20_000;

pub(crate) struct Languages {
    /// The language of each server that does not speak English.
    servers: DashMap<ServerId, Language>,
    /// Direct messages, and chats in which the bot is a guest.
    chats: Cache<ChannelId, Language>,
}

impl Default for Languages {
    fn default() -> Self {
        Self { servers: DashMap::new(), chats: Cache::new(CHATS_REMEMBERED) }
    }
}

impl Languages {
    pub fn note_server(&self, server: ServerId, language: Language) {
        match language {
            Language::ENGLISH => {
                self.servers.remove(&server);
            }
            other => {
                self.servers.insert(server, other);
            }
        }
    }

    /// A chat of several keeps the first, so that its boards do not change with each tap.
    pub fn note_chat(&self, chat: ChannelId, language: Language, is_shared: bool) {
        if !(is_shared && self.chats.contains_key(&chat)) {
            self.chats.insert(chat, language);
        }
    }

    /// `own` is the language of a member who alone will read it.
    pub fn spoken(&self, place: Place, house: &HouseRules, own: Option<Language>) -> Language {
        let of_place = || match place.server {
            Some(server) => self.servers.get(&server).as_deref().copied(),
            None => self.chats.get(&place.channel),
        };
        house.language.or(own).or_else(of_place).unwrap_or_default()
    }
}
