//! Reads settings: the built-in defaults, then the operator's file, then variables.

use std::{collections::BTreeMap, fmt::Display, num::NonZeroU32, str::FromStr, sync::Arc};

use anyhow::{Context, anyhow, bail, ensure};
use config::{Config, ConfigError, File, FileFormat};
use itertools::Itertools;
use serde::Deserialize;
use strum::VariantArray;

use super::{HouseRules, Setting, SettingName, Settings};
use crate::rules::{GameChoice, Preset, Presets, words::tokens};

const DEFAULTS: &str = include_str!("../../config/defaults.toml");
const PRESETS: &str = include_str!("../../config/presets.toml");
/// What Discord would read as formatting or a mention.
const MARKUP: &str = r"*_`~|<>@[]\";

/// Each variable, and the setting that it replaces.
const VARIABLES: [(&str, &str); 7] = [
    ("NIMBOT_DATABASE_URL", "database_url"),
    ("NIMBOT_API_URL", "api_url"),
    ("NIMBOT_SHARDS", "shards"),
    ("NIMBOT_METRICS_ADDR", "metrics_addr"),
    ("NIMBOT_LOG_LEVEL", "log_level"),
    ("NIMBOT_LOG_FORMAT", "log_format"),
    ("NIMBOT_COMMANDS_PER_MINUTE", "commands_per_minute"),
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPreset {
    name: String,
    #[serde(default)]
    aliases: Vec<String>,
    title: Option<String>,
    game: String,
}

impl Settings {
    /// `file` is the text of the operator's file. An empty variable counts as unset.
    /// No preset may be named with one of the `reserved` words.
    pub fn read(
        file: &str,
        variable: impl Fn(&str) -> Option<String>,
        reserved: &[&str],
    ) -> anyhow::Result<Self> {
        let mut layers = Config::builder()
            .add_source(File::from_str(DEFAULTS, FileFormat::Toml))
            .add_source(File::from_str(file, FileFormat::Toml));
        for (name, setting) in VARIABLES {
            let value = variable(name).filter(|value| !value.trim().is_empty());
            layers = layers.set_override_option(setting, value)?;
        }
        let written: Written =
            layers.build().and_then(Config::try_deserialize).map_err(without_values)?;
        let presets = presets(written.presets, reserved)?;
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
            keep_finished_games: span("keep_finished_games", &written.keep_finished_games)?,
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
        Self::read(file, |_| None, &[]).unwrap()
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
            let names = SettingName::VARIANTS.iter().format(", ");
            bail!("unknown setting `server.{name}`, expected one of {names}");
        };
        Setting::parse(known, value, presets)
            .map_err(|why| anyhow!("`server.{name}` cannot be {value:?}: {why}"))
    };
    let settings: Vec<Setting> = written.iter().map(read).try_collect()?;
    Ok(HouseRules::blank().with(&settings))
}

fn presets(own: Vec<WrittenPreset>, reserved: &[&str]) -> anyhow::Result<Presets> {
    let built_in =
        Config::builder().add_source(File::from_str(PRESETS, FileFormat::Toml)).build()?;
    let mut presets = Presets::default();
    for written in built_in.get::<Vec<WrittenPreset>>("presets")? {
        presets.add(preset(written, &presets)?);
    }
    for written in own {
        let name = written.name.clone();
        let added = preset(written, &presets).and_then(|preset| {
            for name in preset.names() {
                let is_reserved = tokens(name).iter().any(|word| word.is_any(reserved));
                ensure!(
                    !is_reserved && !presets.is_taken(name),
                    "{name:?} already means something in a command"
                );
            }
            Ok(preset)
        });
        presets.add(added.with_context(|| format!("the preset {name:?}"))?);
    }
    Ok(presets)
}

fn preset(written: WrittenPreset, known: &Presets) -> anyhow::Result<Preset> {
    let GameChoice::Fixed(game) = known.parse(&written.game)? else {
        bail!("a preset cannot be random");
    };
    ensure!(!game.position().is_over(), "its game is already over");
    let title = written.title.as_ref().unwrap_or(&written.name).trim().to_owned();
    let preset = Preset { name: written.name, aliases: written.aliases, title, game: *game };
    // Both end up in messages, labels and the ids of buttons.
    let is_name = |text: &str| {
        (1..=32).contains(&text.trim().len())
            && text.chars().all(|sign| sign.is_alphanumeric() || " -".contains(sign))
    };
    ensure!(preset.names().all(is_name), "a name is 1 to 32 letters, digits, spaces and hyphens");
    ensure!(
        (1..=32).contains(&preset.title.chars().count())
            && !preset.title.contains(|sign: char| sign.is_control() || MARKUP.contains(sign)),
        "a title is 1 to 32 characters on one line, with none of {MARKUP}"
    );
    Ok(preset)
}
