use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use etcetera::BaseStrategy;
use url::Url;

/// Where the database is. `Display` leaves out any password, and there is no `Debug`.
#[derive(Clone, PartialEq, Eq)]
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
        Self::parse(setting, NAME)
    }

    /// Errors call the URL by its `name`, and never quote it.
    pub fn parse(url: &str, name: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(url.parse().with_context(|| format!("{name} is no URL"))?))
            }
            Some(("sqlite", rest)) => {
                let path = rest.strip_prefix("//").unwrap_or(rest).trim_end_matches("?mode=rwc");
                ensure!(
                    !path.is_empty() && !path.contains('?') && path != ":memory:",
                    "{name} needs a file's path after sqlite://, and nothing more"
                );
                Ok(Self::File(match path.strip_prefix("~/") {
                    Some(in_home) => etcetera::home_dir()?.join(in_home),
                    None => std::path::absolute(path)?,
                }))
            }
            _ => bail!("{name} must start with sqlite:// or postgres://"),
        }
    }

    pub(super) fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Memory | Self::Postgres(_) => None,
        }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.file()?.parent()
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// SQLite only says that it cannot open a file, where the cause is often the folder.
    pub(super) fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(folder) = self.folder() else { return error };
        let probe = folder.join(format!(".nimbot-{}", std::process::id()));
        match fs::create_dir_all(folder).and_then(|()| fs::write(&probe, "?")) {
            Ok(()) => fs::remove_file(probe).map_or_else(Into::into, |()| error),
            Err(cause) => {
                let _ = fs::remove_file(probe);
                anyhow!(
                    "the folder {} cannot be written: {cause}. Give it to the user that runs nimbot (with chown), on a disk that is writable and has room",
                    folder.display()
                )
            }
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
