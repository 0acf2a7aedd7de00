//! What the operator has put in variables and files.

use std::{
    collections::HashMap,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use itertools::Itertools;
use secrecy::{ExposeSecret, SecretString};

use super::variables::{UnknownVariable, examine};
use crate::{discord::WHERE_TOKENS_ARE, settings::Settings, store::Location};

const TOKEN_SOURCES: [&str; 2] = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"];

const READ_BY_LIBRARIES: [&str; 3] = ["SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY"];

/// The process's variables, laid over those of `.env`. It has no `Debug`, as they hold secrets.
pub(super) struct Environment {
    from_file: HashMap<String, String>,
}

impl Environment {
    pub fn load() -> anyhow::Result<Self> {
        // A folder of that name is some other tool's.
        let text = match Path::new(".env") {
            file if file.is_file() => fs::read_to_string(file)
                .context("cannot read .env, which has to be readable and saved as UTF-8")?,
            _ => String::new(),
        };
        Ok(Self { from_file: read_dotenv(&text)? })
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
        let token =
            written.trim_matches(|sign: char| sign.is_whitespace() || "\u{feff}\"'".contains(sign));
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        ensure!(
            !token.is_empty() && token.chars().all(|sign| sign.is_ascii_graphic()),
            "the token (DISCORD_TOKEN or DISCORD_TOKEN_FILE) must be one word and nothing else. {WHERE_TOKENS_ARE}"
        );
        Ok(token.into())
    }
}

pub(super) fn database(settings: &Settings) -> anyhow::Result<Location> {
    Location::new(settings.database_url.as_ref().map(ExposeSecret::expose_secret))
}

/// An empty variable counts as unset.
fn own_variable(name: &str) -> Option<String> {
    let value = env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

/// The file may be shared with other programs, so a bad line matters only if it is nimbot's.
fn read_dotenv(text: &str) -> anyhow::Result<HashMap<String, String>> {
    // dotenvy joins a line that ends in a space to the next.
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim).collect();
    let is_ours = |text: &str| text.contains("DISCORD_TOKEN") || text.contains("NIMBOT_");
    let mut variables = HashMap::new();
    for entry in dotenvy::from_read_iter(lines.join("\n").as_bytes()) {
        match entry {
            Ok((_, value)) if value.trim().is_empty() => {}
            Ok((name, value)) => drop(variables.insert(name, value.trim().to_owned())),
            // dotenvy gives the text, which may be a secret, and not its place.
            Err(dotenvy::Error::LineParse(bad, _)) => {
                let start = bad.lines().next().unwrap_or_default();
                let is_it = |line: &&str| !line.starts_with('#') && line.contains(start);
                for (number, line) in (1..).zip(&lines).filter(|(_, line)| is_it(line)) {
                    ensure!(
                        !is_ours(line) && !is_ours(&bad),
                        "line {number} of .env is not NAME=VALUE. Close every quote, and put a value with spaces or backslashes in 'single quotes'"
                    );
                }
            }
            Err(error) => return Err(error).context("cannot read .env"),
        }
    }
    Ok(variables)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dotenv_file_reads_as_people_save_it() {
        for text in [
            "DISCORD_TOKEN=a.b",
            "\u{feff}DISCORD_TOKEN=a.b \r\nEMPTY=\r\n",
            "# it's mine\n\n  export DISCORD_TOKEN = \"a.b\" # the bot\n",
            "DISCORD_TOKEN=old\nDISCORD_TOKEN='a.b'\n",
            "GREETING=another program reads this\nDISCORD_TOKEN=a.b",
        ] {
            let expected = [("DISCORD_TOKEN".to_owned(), "a.b".to_owned())];
            assert_eq!(read_dotenv(text).unwrap(), expected.into(), "{text}");
        }
    }

    #[test]
    fn a_bad_line_is_placed_and_not_quoted() {
        for bad in [
            "DISCORD_TOKEN: secret",
            "DISCORD_TOKEN=Bot secret",
            "DISCORD_TOKEN=\"secret",
            "OTHER='open\nDISCORD_TOKEN=secret",
        ] {
            let error = format!("{:#}", read_dotenv(&format!("A=1\n{bad}\nB=2\n")).unwrap_err());
            assert!(error.starts_with("line 2 of .env") && !error.contains("secret"), "{error}");
        }
    }
}
