//! What servers' admins have changed, stored as the words that they would type.

use std::collections::HashMap;

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, Row, sql},
    error::unreadable,
    shards::{IN_SHARDS, in_shards},
};
use crate::{
    ids::{ChannelId, ServerId},
    rules::Presets,
    settings::{Scope, ServerSettings, Setting, SettingName, SettingsChange, Shards},
};

const WHOLE_SERVER: ChannelId = ChannelId(0);

pub(super) const SETTINGS: SqlTable<(ServerId, Scope, Setting)> =
    SqlTable { name: "settings", key: &["server_id", "channel_id", "name"], read: setting };

impl Store {
    pub async fn load_settings(&self, shards: Shards) -> Result<HashMap<ServerId, ServerSettings>> {
        let load = move |db: &mut Db| {
            let mut servers: HashMap<ServerId, ServerSettings> = HashMap::new();
            let own = in_shards(format!("SELECT * FROM settings WHERE {IN_SHARDS}"), shards);
            db.each_readable(&SETTINGS, own, |(server, scope, setting)| {
                servers.entry(server).or_default().set(scope, setting);
            })?;
            Ok(servers)
        };
        self.threads.call(Access::LongRead, load).await
    }
}

fn setting(row: &Row) -> Result<(ServerId, Scope, Setting)> {
    let scope = match row.get("channel_id")? {
        WHOLE_SERVER => Scope::Server,
        channel => Scope::Channel(channel),
    };
    let value: String = row.get("value")?;
    let setting = Setting::parse(row.parse("name")?, &value, &Presets::default());
    Ok((row.get("server_id")?, scope, setting.map_err(unreadable)?))
}

pub(super) fn change(db: &mut Db, server: ServerId, change: &SettingsChange) -> Result<()> {
    let channel = match change.scope {
        Scope::Server => WHOLE_SERVER,
        Scope::Channel(channel) => channel,
    };
    if change.reset {
        db.run(sql!(
            "DELETE FROM settings WHERE server_id = $1 AND channel_id = $2",
            server,
            channel
        ))?;
    }
    for setting in &change.settings {
        let put =
            "INSERT INTO settings (server_id, channel_id, name, value) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (server_id, channel_id, name) DO UPDATE SET value = $4";
        let name = SettingName::from(setting).to_string();
        db.run(sql!(put, server, channel, name, setting.to_string()))?;
    }
    Ok(())
}
