use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use etcetera::BaseStrategy;
use url::Url;

use super::files::{self, beside};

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
                let parsed = url.parse::<Url>();
                let has_password = url.matches(':').count() > 1 && url.contains('@');
                ensure!(
                    !parsed.as_ref().map_or(has_password, has_loose_password),
                    "{name} cannot be read, probably because of a sign in its password. Percent-encode it there: %23 for #, %2F for /, %3F for ?, %40 for @ and %25 for %"
                );
                Ok(Self::Postgres(parsed.with_context(|| format!("{name} is no URL"))?))
            }
            Some(("sqlite", rest)) => {
                let path = rest.strip_prefix("//").unwrap_or(rest).trim_end_matches("?mode=rwc");
                ensure!(
                    !path.is_empty() && !path.contains('?') && path != ":memory:",
                    "{name} needs a file's path after sqlite://, and nothing more"
                );
                Ok(Self::File(match path.strip_prefix("~/") {
                    Some(in_home) => etcetera::home_dir()?.join(in_home),
                    None if cfg!(windows) => std::path::absolute(from_drive(path))?,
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

    /// Makes a SQLite database's folder.
    pub(super) fn make_folder(&self) -> anyhow::Result<()> {
        let Some(folder) = self.folder() else { return Ok(()) };
        files::create_folders(folder).map_err(|error| self.explain(error.into()))
    }

    /// Makes a missing SQLite file, which SQLite itself would let everybody read.
    pub(super) fn make_file(&self) -> anyhow::Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        self.make_folder()?;
        files::create_if_missing(file).map_err(|error| self.explain(error.into()))?;
        self.check_rights(true)
    }

    /// Names the file whose owner or mode keeps this user out, if there is one.
    pub(super) fn check_rights(&self, is_to_be_written: bool) -> anyhow::Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        for own in self.data_files() {
            files::check_rights(&own, is_to_be_written)?;
        }
        files::check_rights(&beside(file, "-lock"), false)
    }

    /// The files of a SQLite database that other users of the machine may read.
    pub fn exposed_files(&self) -> Vec<PathBuf> {
        self.data_files().into_iter().filter(|file| files::is_open_to_others(file)).collect()
    }

    fn data_files(&self) -> Vec<PathBuf> {
        let Some(file) = self.file() else { return Vec::new() };
        ["", "-wal", "-shm"].map(|ending| beside(file, ending)).into()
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

/// A URL has a slash before a Windows drive, as in `sqlite:///C:/x.db`, and a path does not.
fn from_drive(path: &str) -> &str {
    match path.as_bytes() {
        [b'/', letter, b':', ..] if letter.is_ascii_alphabetic() => &path[1..],
        _ => path,
    }
}

/// Whether a `#`, `/` or `?` has cut a password short, which leaves its rest where errors quote it.
fn has_loose_password(url: &Url) -> bool {
    let may_hold_one =
        |name: &str| ["user", "password", "host"].contains(&name) || name.starts_with("ssl");
    let is_in_query = url
        .query_pairs()
        .any(|(name, value)| name.contains('@') || (value.contains('@') && !may_hold_one(&name)));
    url.fragment().is_some() || url.path().contains('@') || is_in_query
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("the database in memory"),
            Self::File(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(url) => {
                let name = url.path().trim_start_matches('/');
                let host = url.host_str();
                write!(f, "the PostgreSQL database {name} on {}", host.unwrap_or("this machine"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_in_a_password_is_explained_wherever_it_cuts_the_url() {
        for front in ["ab", "12", "", "a@b"] {
            for rest in [
                "#secret",
                "/secret",
                "?secret",
                "?secret=x",
                "/x?secret",
                "/se#cret",
                "/secret?x=y",
            ] {
                let read =
                    Location::parse(&format!("postgres://club:{front}{rest}@host/club"), "it");
                let said = read.map_or_else(|error| format!("{error:#}"), |read| read.to_string());
                assert!(
                    said.contains("Percent-encode") && !said.contains("cret"),
                    "{front}{rest}: {said}"
                );
            }
        }
    }

    #[test]
    #[cfg(windows)]
    fn a_drive_may_follow_two_slashes_or_three() {
        for url in
            ["sqlite:///C:/x.db", "sqlite://C:/x.db", r"sqlite://C:\x.db", r"sqlite:///C:\x.db"]
        {
            assert_eq!(Location::parse(url, "it").unwrap().file(), Some(Path::new(r"C:\x.db")));
        }
    }

    #[test]
    fn a_sign_where_it_belongs_is_left_alone() {
        for url in [
            "club:a%23%2F%3Fb@host/club",
            "club:a@b@host:5432/club",
            "host:5432/club?user=me@school",
            "/club?host=/run/postgresql",
        ] {
            assert!(Location::parse(&format!("postgres://{url}"), "it").is_ok(), "{url}");
        }
    }
}
