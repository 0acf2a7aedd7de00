//! What servers' admins have changed, stored as the words that they would type.

use std::collections::HashMap;

use sqlx::{AnyConnection, Row, query};

use super::{
    Store,
    columns::{for_shards, in_own_shards, parse},
};
use crate::{
    ids::{ChannelId, ServerId},
    rules::Presets,
    settings::{Scope, ServerSettings, Setting, SettingName, SettingsChange, Shards},
};

const WHOLE_SERVER: ChannelId = ChannelId(0);

impl Store {
    pub async fn load_settings(
        &self,
        shards: Shards,
    ) -> sqlx::Result<HashMap<ServerId, ServerSettings>> {
        let mut servers: HashMap<ServerId, ServerSettings> = HashMap::new();
        let own = for_shards(concat!("SELECT * FROM settings WHERE", in_own_shards!()), shards);
        for row in own.fetch_all(&mut *self.db().await?).await? {
            let scope = match row.try_get("channel_id")? {
                WHOLE_SERVER => Scope::Server,
                channel => Scope::Channel(channel),
            };
            let setting = Setting::parse(
                parse(row.try_get("name")?)?,
                row.try_get("value")?,
                &Presets::default(),
            );
            servers
                .entry(row.try_get("server_id")?)
                .or_default()
                .set(scope, setting.map_err(sqlx::Error::decode)?);
        }
        Ok(servers)
    }
}

pub(super) async fn change(
    db: &mut AnyConnection,
    server: ServerId,
    change: &SettingsChange,
) -> sqlx::Result<()> {
    let channel = match change.scope {
        Scope::Server => WHOLE_SERVER,
        Scope::Channel(channel) => channel,
    };
    let in_scope = |sql: &'static str| query(sql).bind(server).bind(channel);
    if change.reset {
        in_scope("DELETE FROM settings WHERE server_id = $1 AND channel_id = $2")
            .execute(&mut *db)
            .await?;
    }
    for setting in &change.settings {
        in_scope(
            "INSERT INTO settings (server_id, channel_id, name, value) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server_id, channel_id, name) DO UPDATE SET value = $4",
        )
        .bind(SettingName::from(setting).to_string())
        .bind(setting.to_string())
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
