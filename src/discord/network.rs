//! What stands between the bot and Discord: certificates, and a proxy.

use std::{env, error::Error, iter};

const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
const HOW_TO_TRUST: &str = "If a filter inspects this network's traffic, put its certificate among the system's roots, or name that file in SSL_CERT_FILE";

/// What an operator who has set a proxy has to know. Its address may hold a password, and is left out.
pub(crate) fn proxy_note(has_api_url: bool) -> Option<String> {
    let name =
        PROXY_VARIABLES.iter().find(|name| env::var_os(name).is_some_and(|it| !it.is_empty()))?;
    let requests = if has_api_url {
        "With NIMBOT_API_URL set, requests do not use it either"
    } else {
        "Only requests do"
    };
    Some(format!(
        "{name} is set, but the gateway's socket cannot use a proxy. {requests}. The bot needs a direct way to port 443 of *.discord.gg"
    ))
}

/// Why a connection failed. Only the innermost cause is quoted, as outer ones hold a URL, and an
/// interaction's has its token in it.
pub(super) fn cause_of(error: &dyn Error) -> String {
    let innermost = iter::successors(error.source(), |cause| (*cause).source()).last();
    match innermost.map(ToString::to_string) {
        Some(cause) if cause.contains("invalid peer certificate") => {
            format!("the server's certificate is not trusted: {cause}. {HOW_TO_TRUST}")
        }
        Some(cause) => format!("no connection: {cause}"),
        None => "no connection".to_owned(),
    }
}

/// Discord's own words, as one short line.
pub(super) fn quoted(words: &str) -> String {
    const LONGEST: usize = 400;
    words.chars().map(|sign| if sign.is_control() { ' ' } else { sign }).take(LONGEST).collect()
}
