//! What the operator has put in variables and files.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, bail, ensure};
use secrecy::{ExposeSecret, SecretString};

use crate::{
    command::OPTION_WORDS, discord::WHERE_TOKENS_ARE, settings::Settings, store::Location,
};

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

pub(super) fn settings(file: Option<PathBuf>) -> anyhow::Result<Settings> {
    let Some(file) = file.or_else(|| variable("NIMBOT_CONFIG").map(PathBuf::from)) else {
        return Settings::read("", variable, OPTION_WORDS);
    };
    let text = fs::read_to_string(&file)
        .with_context(|| format!("cannot read the settings file {}", file.display()))?;
    Settings::read(&text, variable, OPTION_WORDS)
        .with_context(|| format!("with the settings file {}", file.display()))
}

pub(super) fn database(settings: &Settings) -> anyhow::Result<Location> {
    Location::new(settings.database_url.as_ref().map(ExposeSecret::expose_secret))
}

pub(super) fn token() -> anyhow::Result<SecretString> {
    let written = match (variable("DISCORD_TOKEN"), variable("DISCORD_TOKEN_FILE")) {
        (Some(token), None) => token,
        // Its value is not repeated, in case it is the token itself.
        (None, Some(file)) => fs::read_to_string(file)
            .context("cannot read the file that DISCORD_TOKEN_FILE names")?,
        (Some(_), Some(_)) => bail!("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Keep one"),
        (None, None) => bail!(
            "set DISCORD_TOKEN to your bot's token. {WHERE_TOKENS_ARE}. To play without Discord, run `nimbot play`"
        ),
    };
    let token =
        written.trim_matches(|sign: char| sign.is_whitespace() || "\u{feff}\"'".contains(sign));
    let token = token.strip_prefix("Bot ").unwrap_or(token);
    ensure!(
        !token.is_empty() && token.chars().all(|sign| sign.is_ascii_graphic()),
        "the token (DISCORD_TOKEN or DISCORD_TOKEN_FILE) must be one word and nothing else. {WHERE_TOKENS_ARE}"
    );
    Ok(token.into())
}
