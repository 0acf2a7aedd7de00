//! What the gateway says of each server, which a message does not repeat.

use dashmap::DashMap;
use serenity::all::RoleId;

use super::incoming;
use crate::{
    ids::{MemberId, ServerId},
    settings::Shards,
};

/// The bot's servers, each with the role that Discord made for the bot, which members mention by mistake.
#[derive(Default)]
pub(super) struct Servers(DashMap<ServerId, Option<RoleId>>);

impl Servers {
    /// Returns whether the server is new.
    pub fn note(&self, server: &incoming::Server, me: MemberId) -> bool {
        let id = ServerId(server.id.get());
        let is_new = !self.0.contains_key(&id);
        let mut known = self.0.entry(id).or_default();
        if !server.unavailable {
            *known = server.role_of(me);
        }
        is_new
    }

    pub fn forget_shard(&self, shards: Shards, shard: u32) {
        self.0.retain(|server, _| shards.of(Some(*server)) != shard);
    }

    pub fn forget(&self, server: ServerId) {
        self.0.remove(&server);
    }

    pub fn has(&self, server: ServerId) -> bool {
        self.0.contains_key(&server)
    }

    pub fn own_role(&self, server: ServerId) -> Option<u64> {
        self.0.get(&server)?.value().map(RoleId::get)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn the_own_role_outlasts_an_outage() {
        let roles = json!([
            { "id": "1" }, { "id": "2", "tags": { "premium_subscriber": null } },
            { "id": "3", "tags": { "bot_id": "8" } }, { "id": "4", "tags": { "bot_id": "9" } },
        ]);
        let servers = Servers::default();
        for event in
            [json!({ "id": "5", "roles": roles }), json!({ "id": "5", "unavailable": true })]
        {
            servers.note(&from_value(event).unwrap(), MemberId(9));
            assert_eq!(servers.own_role(ServerId(5)), Some(4));
        }
    }
}
