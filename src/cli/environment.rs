//! What the operator has put in variables and files.

use std::{collections::HashMap, env, fs, path::PathBuf};

use anyhow::{Context, bail};
use itertools::Itertools;
use secrecy::{ExposeSecret, SecretString};

use super::{
    dotenv,
    variables::{UnknownVariable, examine},
};
use crate::{discord::WHERE_TOKENS_ARE, settings::Settings, store::Location};

const TOKEN_SOURCES: [&str; 2] = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"];

const READ_BY_LIBRARIES: [&str; 3] = ["SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY"];

/// The process's variables, laid over those of `.env`. It has no `Debug`, as they hold secrets.
pub(super) struct Environment {
    from_file: HashMap<String, String>,
}

impl Environment {
    pub fn load() -> anyhow::Result<Self> {
        Ok(Self { from_file: dotenv::load()? })
    }

    fn variable(&self, name: &str) -> Option<String> {
        own_variable(name).or_else(|| self.from_file.get(name).cloned())
    }

    pub fn settings(&self, file: Option<PathBuf>) -> anyhow::Result<Settings> {
        if let Some(misspelt) = self.unknown_variables().find(|unknown| unknown.is_misspelt) {
            bail!(misspelt.message);
        }
        let variable = |name: &str| self.variable(name);
        let Some(file) = file.or_else(|| variable("NIMBOT_CONFIG").map(PathBuf::from)) else {
            return Settings::read("", variable);
        };
        let text = fs::read_to_string(&file)
            .with_context(|| format!("cannot read the settings file {}", file.display()))?;
        Settings::read(&text, variable)
            .with_context(|| format!("with the settings file {}", file.display()))
    }

    /// What the operator has set in vain.
    pub fn notes(&self) -> Vec<String> {
        let is_stranded =
            |name: &&&str| self.from_file.contains_key(**name) && own_variable(name).is_none();
        let stranded = READ_BY_LIBRARIES.iter().filter(is_stranded);
        let stranded = stranded
            .map(|name| format!("{name} is ignored in .env. Set it as a variable of the process"));
        self.unknown_variables().map(|unknown| unknown.message).chain(stranded).collect()
    }

    fn unknown_variables(&self) -> impl Iterator<Item = UnknownVariable> {
        let own = env::vars_os()
            .filter(|(_, value)| !value.is_empty())
            .filter_map(|(name, _)| name.into_string().ok());
        own.chain(self.from_file.keys().cloned()).sorted().dedup().filter_map(|name| examine(&name))
    }

    pub fn has_token(&self) -> bool {
        TOKEN_SOURCES.iter().any(|name| self.variable(name).is_some())
    }

    pub fn token(&self) -> anyhow::Result<SecretString> {
        // The two are one choice, so either variable wins over both lines of the file.
        let sources = match TOKEN_SOURCES.map(own_variable) {
            [None, None] => TOKEN_SOURCES.map(|name| self.variable(name)),
            own => own,
        };
        let written = match sources {
            [Some(token), None] => token,
            // Its value is not repeated, in case it is the token itself.
            [None, Some(file)] => fs::read_to_string(file)
                .context("cannot read the file that DISCORD_TOKEN_FILE names")?,
            [Some(_), Some(_)] => {
                bail!("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Keep one")
            }
            [None, None] => bail!(
                "set DISCORD_TOKEN to your bot's token, as a variable or in .env. {WHERE_TOKENS_ARE}. To play without Discord, run `nimbot play`"
            ),
        };
        read_token(&written).with_context(|| {
            format!("the token (DISCORD_TOKEN or DISCORD_TOKEN_FILE) must be one word and nothing else. {WHERE_TOKENS_ARE}")
        })
    }
}

/// Takes a token as people paste it. `None` if it is not one word.
pub(super) fn read_token(written: &str) -> Option<SecretString> {
    let token =
        written.trim_matches(|sign: char| sign.is_whitespace() || "\u{feff}\"'".contains(sign));
    let token = token.strip_prefix("Bot ").unwrap_or(token);
    let is_one_word = !token.is_empty() && token.chars().all(|sign| sign.is_ascii_graphic());
    is_one_word.then(|| token.into())
}

pub(super) fn database(settings: &Settings) -> anyhow::Result<Location> {
    Location::new(settings.database_url.as_ref().map(ExposeSecret::expose_secret))
}

/// An empty variable counts as unset.
fn own_variable(name: &str) -> Option<String> {
    let value = env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}
