use std::time::Duration;

use super::words::span;
use crate::{ids::MemberId, time::Timestamp};

/// The bot's own markup as plain text, for a terminal or a file. Countdowns need the time `now`.
pub(crate) fn plain(
    text: &str,
    name: impl Fn(MemberId) -> String,
    now: Option<Timestamp>,
) -> String {
    let countdown = |seconds: i64| match now {
        Some(now) => {
            let left = (seconds - now.seconds()).max(0).unsigned_abs();
            format!(
                "in {}",
                span(Duration::from_secs(if left > 90 { (left + 30) / 60 * 60 } else { left }))
            )
        }
        None => "soon".to_owned(),
    };
    let spell = |tag: &str| match tag.strip_prefix('@') {
        Some(id) => Some(name(MemberId(id.parse().ok()?))),
        None => Some(countdown(tag.strip_prefix("t:")?.strip_suffix(":R")?.parse().ok()?)),
    };
    let unfenced = text.replace("```\n", "").replace("\n```", "").replace("**", "");
    let mut pieces = unfenced.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>').and_then(|(tag, rest)| Some((spell(tag)?, rest))) {
            Some((spelled, rest)) => plain.extend([&spelled, rest]),
            None => plain.extend(["<", piece]),
        }
    }
    plain
}
