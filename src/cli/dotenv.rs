//! The file `.env` in the current folder, which other programs may share.

use std::{collections::HashMap, env, fs, io::Write, path::Path};

use anyhow::{Context, ensure};
use itertools::Itertools;
use secrecy::{ExposeSecret, SecretString};
use tempfile::NamedTempFile;

const FILE: &str = ".env";
/// Characters that no file has, which carry a `$` past dotenvy.
const LOOSE_DOLLAR: &str = "\u{f8fe}";
const ESCAPED_DOLLAR: &str = "\u{f8ff}";

type Variables = HashMap<String, String>;

pub(super) fn load() -> anyhow::Result<Variables> {
    read(&text()?)
}

/// Puts the token in the file, which from then on only its owner can read.
pub(super) fn keep_token(token: &SecretString) -> anyhow::Result<()> {
    let path = fs::canonicalize(FILE).or_else(|_| std::path::absolute(FILE))?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    #[cfg(windows)]
    keep_to_owner(file.path())?;
    file.write_all(with_token(&text()?, token.expose_secret()).as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// On Windows a temporary file has the rights of its folder.
#[cfg(windows)]
fn keep_to_owner(file: &Path) -> anyhow::Result<()> {
    const OWNER_MAY_DO_ALL: &str = "*S-1-3-4:F";
    let mut icacls = std::process::Command::new("icacls");
    let done = icacls.arg(file).args(["/inheritance:r", "/grant:r", OWNER_MAY_DO_ALL]).output()?;
    ensure!(done.status.success(), "this folder cannot keep a file from other users");
    Ok(())
}

fn text() -> anyhow::Result<String> {
    // A folder of that name is some other tool's.
    if !Path::new(FILE).is_file() {
        return Ok(String::new());
    }
    fs::read_to_string(FILE)
        .context("cannot read .env, which has to be readable and saved as UTF-8")
}

fn with_token(text: &str, token: &str) -> String {
    let entry = format!("DISCORD_TOKEN={token}");
    let mut lines = text.trim_start_matches('\u{feff}').lines().collect_vec();
    match lines.iter().position(|line| line.replace(' ', "") == "DISCORD_TOKEN=") {
        Some(empty) => lines[empty] = &entry,
        None => lines.push(&entry),
    }
    lines.join("\n") + "\n"
}

fn is_ours(text: &str) -> bool {
    text.contains("DISCORD_TOKEN") || text.contains("NIMBOT_")
}

/// A bad line matters only if it is nimbot's.
fn read(text: &str) -> anyhow::Result<Variables> {
    // dotenvy joins a line that ends in a space to the next.
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim).collect();
    let text = lines.join("\n");
    let mut variables = Variables::new();
    for entry in dotenvy::from_read_iter(text.as_bytes()) {
        match entry {
            Ok((_, value)) if value.trim().is_empty() => {}
            Ok((name, value)) => {
                variables.insert(name, value.trim().to_owned());
            }
            // dotenvy gives the text, which may be a secret, and not its place.
            Err(dotenvy::Error::LineParse(bad, _)) => {
                let start = bad.lines().next().unwrap_or_default();
                let is_it = |line: &&str| !line.starts_with('#') && line.contains(start);
                for (number, line) in (1..).zip(&lines).filter(|(_, line)| is_it(line)) {
                    ensure!(
                        !is_ours(line) && !is_ours(&bad),
                        "line {number} of .env is not NAME=VALUE. Close every quote, and put a value with spaces, backslashes or $ in 'single quotes'"
                    );
                }
            }
            Err(error) => return Err(error).context("cannot read .env"),
        }
    }
    check_dollars(&text, &variables)?;
    Ok(variables)
}

/// Outside single quotes, `$word` is a variable. dotenvy silently drops one that is not set.
fn check_dollars(text: &str, variables: &Variables) -> anyhow::Result<()> {
    let masked = text
        .replace(r"\$", ESCAPED_DOLLAR)
        .replace('$', LOOSE_DOLLAR)
        .replace(ESCAPED_DOLLAR, r"\$");
    let as_written: Variables = dotenvy::from_read_iter(masked.as_bytes()).flatten().collect();
    let is_set =
        |name: &str| as_written.contains_key(name) || env::vars_os().any(|it| it.0 == name);
    for (name, written) in as_written.iter().filter(|(name, _)| is_ours(name)) {
        let is_quoted = variables.get(name) == Some(&written.trim().replace(LOOSE_DOLLAR, "$"));
        let mut named = written.split(LOOSE_DOLLAR).skip(1).map(variable_at_start);
        ensure!(
            is_quoted || named.all(is_set),
            "the value of {name} in .env has a $, which is read as the start of a variable. Put the whole value in 'single quotes'"
        );
    }
    Ok(())
}

fn variable_at_start(text: &str) -> &str {
    let name = match text.strip_prefix('{') {
        Some(in_braces) => in_braces.split('}').next(),
        None => text.split(|sign: char| !sign.is_alphanumeric()).next(),
    };
    name.unwrap_or_default()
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
            assert_eq!(read(text).unwrap(), expected.into(), "{text}");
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
            let error = format!("{:#}", read(&format!("A=1\n{bad}\nB=2\n")).unwrap_err());
            assert!(error.starts_with("line 2 of .env") && !error.contains("secret"), "{error}");
        }
    }

    #[test]
    fn a_dollar_that_would_cut_a_password_names_the_quotes() {
        for password in ["ab$secret", "secret$", "se$$cret", "${secret}", "$ecret_1", "$A$secret"] {
            for quote in ["", "\""] {
                let line = format!("NIMBOT_DATABASE_URL={quote}postgres://u:{password}@h/d{quote}");
                let error = format!("{:#}", read(&format!("A=1\n{line}\n")).unwrap_err());
                assert!(error.contains("NIMBOT_DATABASE_URL") && error.contains("'single quotes'"));
                assert!(!error.contains("cret"), "{error}");
            }
        }
    }

    #[test]
    fn a_dollar_that_is_quoted_or_names_a_variable_is_read() {
        for (written, value) in
            [("'a$b'", "a$b"), (r"a\$b", "a$b"), ("a${THE_WORD}c", "abc"), ("a # for $5", "a")]
        {
            let text = format!("THE_WORD=b\nOTHERS=$unset\nNIMBOT_DATABASE_URL={written}");
            assert_eq!(read(&text).unwrap()["NIMBOT_DATABASE_URL"], value);
        }
    }

    #[test]
    fn a_kept_token_takes_the_place_of_an_empty_line_and_of_nothing_else() {
        for (before, after) in [
            ("", "DISCORD_TOKEN=a.b\n"),
            ("# mine\nA=1", "# mine\nA=1\nDISCORD_TOKEN=a.b\n"),
            ("\u{feff}DISCORD_TOKEN = \r\nA=1\r\n", "DISCORD_TOKEN=a.b\nA=1\n"),
            ("DISCORD_TOKEN=\nDISCORD_TOKEN_FILE=", "DISCORD_TOKEN=a.b\nDISCORD_TOKEN_FILE=\n"),
        ] {
            assert_eq!(with_token(before, "a.b"), after);
        }
    }
}
