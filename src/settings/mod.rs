//! The operator's and a server's choices, as plain values.

mod clock;
mod daily_post;
mod error;
mod file;
mod house;
mod presets;
mod shards;
#[cfg(test)]
mod tests;
mod zone;

use std::{net::SocketAddr, num::NonZeroU32, sync::Arc, time::Duration};

use secrecy::SecretString;
use strum::EnumString;

pub(crate) use clock::Clock;
pub(crate) use daily_post::{Barrier, DailyPost};
pub(crate) use error::BadSetting;
pub(crate) use house::{
    BoardStyle, HouseRules, Scope, ServerSettings, Setting, SettingName, SettingsChange,
};
pub(crate) use shards::{Shard, Shards};
pub(crate) use zone::Zone;

use crate::rules::Presets;

/// Everything that the operator decides. `config/defaults.toml` describes each field.
#[derive(Debug)]
pub(crate) struct Settings {
    /// Secret, as it may hold a password.
    pub database_url: Option<SecretString>,
    pub api_url: Option<url::Url>,
    pub shards: Option<Shards>,
    pub metrics_addr: Option<SocketAddr>,
    pub log_level: tracing::Level,
    pub log_format: LogFormat,
    pub commands_per_minute: NonZeroU32,
    pub games_per_channel: usize,
    pub offers_expire_after: Duration,
    pub keep_finished_games: Duration,
    pub solver_cache_bytes: u64,
    pub house: Arc<HouseRules>,
    pub presets: Presets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub(crate) enum LogFormat {
    Text,
    Json,
}
