//! Reads settings: the built-in defaults, then the operator's file, then variables.

use std::{
    collections::BTreeMap, fmt::Display, num::NonZeroU32, str::FromStr, sync::Arc, time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use config::{Config, ConfigError, File, FileFormat};
use itertools::Itertools;
use serde::Deserialize;
use strum::VariantArray;

use super::{
    HouseRules, Setting, SettingName, Settings,
    presets::{WrittenPreset, presets},
};
use crate::{rules::Presets, time::DAY};

const DEFAULTS: &str = include_str!("../../config/defaults.toml");

/// Each variable, and the setting that it replaces.
const VARIABLES: [(&str, &str); 8] = [
    ("NIMBOT_DATABASE_URL", "database_url"),
    ("NIMBOT_API_URL", "api_url"),
    ("NIMBOT_SHARDS", "shards"),
    ("NIMBOT_METRICS_ADDR", "metrics_addr"),
    ("NIMBOT_LOG_LEVEL", "log_level"),
    ("NIMBOT_LOG_FORMAT", "log_format"),
    ("NIMBOT_COMMANDS_PER_MINUTE", "commands_per_minute"),
    ("NIMBOT_LANGUAGE", "server.language"),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    database_url: Option<String>,
    api_url: Option<String>,
    shards: Option<String>,
    metrics_addr: Option<String>,
    log_level: String,
    log_format: String,
    commands_per_minute: String,
    games_per_channel: String,
    offers_expire_after: String,
    keep_finished_games: String,
    solver_cache_mib: String,
    server: BTreeMap<String, String>,
    #[serde(default)]
    presets: Vec<WrittenPreset>,
}

impl Settings {
    /// The names of the variables that [`Self::read`] asks for.
    pub fn variables() -> impl Iterator<Item = &'static str> {
        VARIABLES.into_iter().map(|(name, _)| name)
    }

    /// `file` is the text of the operator's file. An empty variable counts as unset.
    pub fn read(file: &str, variable: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let mut layers = Config::builder()
            .add_source(File::from_str(DEFAULTS, FileFormat::Toml))
            .add_source(File::from_str(file, FileFormat::Toml));
        for (name, setting) in VARIABLES {
            let value = variable(name).filter(|value| !value.trim().is_empty());
            layers = layers.set_override_option(setting, value)?;
        }
        let written: Written =
            layers.build().and_then(Config::try_deserialize).map_err(without_values)?;
        let presets = presets(written.presets)?;
        let span = |name, text| parse::<humantime::Duration>(name, text).map(Into::into);
        Ok(Self {
            database_url: written.database_url.map(|url| url.trim().into()),
            api_url: written.api_url.as_deref().map(web_address).transpose()?,
            shards: written.shards.map(|text| parse("shards", &text)).transpose()?,
            metrics_addr: written
                .metrics_addr
                .map(|text| parse("metrics_addr", &text))
                .transpose()?,
            log_level: parse("log_level", &written.log_level)?,
            log_format: (written.log_format.trim().parse().ok())
                .with_context(|| format!("{} is either text or json", label("log_format")))?,
            commands_per_minute: parse("commands_per_minute", &written.commands_per_minute)?,
            games_per_channel: parse::<NonZeroU32>("games_per_channel", &written.games_per_channel)?
                .get() as usize,
            offers_expire_after: span("offers_expire_after", &written.offers_expire_after)?,
            keep_finished_games: time_to_keep_games(&written.keep_finished_games)?,
            solver_cache_bytes: u64::from(parse::<u32>(
                "solver_cache_mib",
                &written.solver_cache_mib,
            )?) << 20,
            house: Arc::new(house(&written.server, &presets)?),
            presets,
        })
    }

    #[cfg(test)]
    pub fn with(file: &str) -> Self {
        Self::read(file, |_| None).unwrap()
    }
}

/// The place and the cause. The library would quote the line or the value, which may be a secret.
fn without_values(error: ConfigError) -> anyhow::Error {
    match error {
        ConfigError::FileParse { cause, .. } => {
            // The place comes first and the cause last, with the line between them.
            let text = cause.to_string();
            let mut lines = text.trim_end().lines();
            anyhow!("{}", lines.next().into_iter().chain(lines.next_back()).format(": "))
        }
        ConfigError::Type { key, expected, .. } => {
            anyhow!("`{}` has to be {expected}", key.unwrap_or_default())
        }
        ConfigError::At { error, key: Some(key), .. } => {
            without_values(*error).context(format!("in `{key}`"))
        }
        ConfigError::At { error, .. } => without_values(*error),
        ConfigError::Message(text) if text.starts_with("invalid ") => {
            anyhow!("expected {}", text.rsplit(", expected ").next().unwrap_or_default())
        }
        other => other.into(),
    }
}

fn parse<T: FromStr<Err: Display>>(setting: &str, text: &str) -> anyhow::Result<T> {
    text.trim().parse().map_err(|why| anyhow!("{} cannot be {text:?}: {why}", label(setting)))
}

/// `0` and `3m` are likelier to mean for ever and three months than to mean what they say.
fn time_to_keep_games(text: &str) -> anyhow::Result<Duration> {
    let span: Duration = parse::<humantime::Duration>("keep_finished_games", text)?.into();
    ensure!(
        span >= DAY,
        "`keep_finished_games` cannot be {text:?}: it has to be at least a day, as in \"1d\" or \"100years\""
    );
    Ok(span)
}

fn label(setting: &str) -> String {
    match VARIABLES.iter().find(|(_, known)| *known == setting) {
        Some((variable, _)) => format!("`{setting}` ({variable})"),
        None => format!("`{setting}`"),
    }
}

fn web_address(text: &str) -> anyhow::Result<url::Url> {
    let url =
        text.trim().parse().ok().filter(|url: &url::Url| ["http", "https"].contains(&url.scheme()));
    url.with_context(|| format!("{} must start with http:// or https://", label("api_url")))
}

fn house(written: &BTreeMap<String, String>, presets: &Presets) -> anyhow::Result<HouseRules> {
    let read = |(name, value): (&String, &String)| {
        let Ok(known) = name.parse() else {
            let names =
                SettingName::VARIANTS.iter().filter(|it| **it != SettingName::Daily).format(", ");
            bail!("unknown setting `server.{name}`, expected one of {names}");
        };
        if known == SettingName::Daily {
            bail!(
                "`server.daily` cannot be set here: turn it on in one channel, with /nim-admin settings"
            );
        }
        Setting::parse(known, value, presets).map_err(|why| {
            anyhow!("{} cannot be {value:?}: {why}", label(&format!("server.{name}")))
        })
    };
    let settings: Vec<Setting> = written.iter().map(read).try_collect()?;
    Ok(HouseRules::blank().with(&settings))
}
