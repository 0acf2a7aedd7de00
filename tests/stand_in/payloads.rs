//! Discord's objects, with the fields that it always sends.

use serde_json::{Value, json};

use super::BOT;

const LONG_AGO: &str = "2026-01-01T00:00:00.000000+00:00";

pub fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": "member", "discriminator": "0", "avatar": null, "bot": id == BOT })
}

pub fn member() -> Value {
    json!({ "roles": [], "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0 })
}

pub fn message(id: u64, channel: u64, server: Option<u64>, author: u64, text: &str) -> Value {
    let mut message = json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": user(author), "content": text, "type": 0,
        "timestamp": LONG_AGO, "edited_timestamp": null, "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "components": [], "flags": 0,
    });
    if let Some(server) = server {
        message["guild_id"] = server.to_string().into();
        message["member"] = member();
    }
    message
}
