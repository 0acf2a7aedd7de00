use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use etcetera::BaseStrategy;
use url::Url;

/// Where the database is. `Display` leaves out any password, and there is no `Debug`.
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Url),
}

impl Location {
    /// Reads the operator's setting. Without one, it is a file in the user's data folder.
    pub fn new(setting: Option<&str>) -> anyhow::Result<Self> {
        const NAME: &str = "`database_url` (NIMBOT_DATABASE_URL)";
        let Some(setting) = setting else {
            let folders = etcetera::choose_base_strategy()
                .with_context(|| format!("there is no home folder, so set {NAME}"))?;
            return Ok(Self::File(folders.data_dir().join("nimbot").join("nimbot.db")));
        };
        match setting.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(setting.parse().with_context(|| format!("{NAME} is no URL"))?))
            }
            Some(("sqlite", rest)) => {
                let path = rest.strip_prefix("//").unwrap_or(rest).trim_end_matches("?mode=rwc");
                ensure!(
                    !path.is_empty() && !path.contains('?') && path != ":memory:",
                    "{NAME} needs a file's path after sqlite://, and nothing more"
                );
                Ok(Self::File(match path.strip_prefix("~/") {
                    Some(in_home) => etcetera::home_dir()?.join(in_home),
                    None => std::path::absolute(path)?,
                }))
            }
            _ => bail!("{NAME} must start with sqlite:// or postgres://"),
        }
    }

    pub(super) fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Memory | Self::Postgres(_) => None,
        }
    }

    /// `mode` is SQLite's: `rwc` creates a missing file, and `rw` does not.
    pub(super) fn url(&self, mode: &str) -> String {
        match self {
            Self::Memory => "sqlite::memory:".to_owned(),
            Self::File(path) => {
                let escaped = Url::from_file_path(path).expect("the path has been made absolute");
                format!("sqlite://{}?mode={mode}", escaped.path())
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("the database in memory"),
            Self::File(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(url) => {
                let (name, host) = (url.path().trim_start_matches('/'), url.host_str());
                write!(f, "the PostgreSQL database {name} on {}", host.unwrap_or("this machine"))
            }
        }
    }
}
