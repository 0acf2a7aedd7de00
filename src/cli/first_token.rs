//! Asks for the token at a first start, where somebody is there to answer.

use std::io::{self, IsTerminal};

use anyhow::Context;
use secrecy::SecretString;

use super::{dotenv, environment::read_token};
use crate::{
    discord::{Api, TokenRefused},
    settings::Settings,
};

const INTRODUCTION: &str = "\
nimbot needs your bot's token, which is its password. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, turn on Message Content Intent, and save.
  3. On the same page, choose Reset Token, and copy it.

To play without Discord, press Enter and run `nimbot play`.
";

pub(super) fn can_ask() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Returns a token that Discord accepts, or `None` if the operator gives none.
pub(super) async fn ask(settings: &Settings) -> anyhow::Result<Option<SecretString>> {
    eprintln!("{INTRODUCTION}");
    loop {
        let pasted = rpassword::prompt_password("Paste the token (it stays unseen): ")
            .context("cannot read from the terminal, so put DISCORD_TOKEN in .env")?;
        if pasted.trim().is_empty() {
            return Ok(None);
        }
        let Some(token) = read_token(&pasted) else {
            eprintln!("A token is one long word, with no spaces. Copy it again.");
            continue;
        };
        match Api::new(&token, settings.api_url.as_ref())?.application().await {
            Ok(application) => {
                eprintln!("That is the token of {}.", application.name.escape_debug());
                offer_to_keep(&token)?;
                return Ok(Some(token));
            }
            Err(error) if error.is::<TokenRefused>() => {
                eprintln!(
                    "Discord refuses that token. Take it from the page Bot, not from OAuth2."
                );
            }
            Err(error) => return Err(error),
        }
    }
}

fn offer_to_keep(token: &SecretString) -> io::Result<()> {
    if !agrees("Keep it in the file .env here, which only you can read?")? {
        eprintln!("It is not kept, so the next start asks again.\n");
        return Ok(());
    }
    match dotenv::keep_token(token) {
        Ok(()) => eprintln!("It is kept for every start from this folder.\n"),
        Err(error) => {
            eprintln!("It could not be kept ({error:#}), so the next start asks again.\n");
        }
    }
    Ok(())
}

fn agrees(question: &str) -> io::Result<bool> {
    loop {
        eprint!("{question} [Y/n] ");
        let Some(answer) = io::stdin().lines().next().transpose()? else { return Ok(false) };
        match answer.trim().to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}
