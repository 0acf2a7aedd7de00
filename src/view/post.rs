//! A reply's text and file as Discord gets them, spelled out at the moment of sending.

use std::sync::Arc;

use super::Reply;
use crate::{
    time::Timestamp,
    words::{Renderer, Text, say},
};

/// Discord's limit.
pub(super) const MAX_TEXT: usize = 2_000;

pub(crate) struct Post {
    pub text: String,
    pub file: Option<File>,
}

pub(crate) struct File {
    /// Its ending decides the media type.
    pub name: &'static str,
    pub bytes: Arc<[u8]>,
    pub description: Option<String>,
}

impl Reply {
    /// Keeps the lines that fit in a message, and attaches the whole where they are not all.
    pub fn post(&self, now: Timestamp) -> Post {
        let (discord, plain) =
            (self.for_discord(now), Renderer { now, ..Renderer::plain(self.language) });
        let mut text = discord.render(&self.text);
        let mut file = self.file.as_ref().map(|file| File {
            name: file.name,
            bytes: Arc::clone(&file.bytes),
            description: file.description.as_ref().map(|text| plain.render(text)),
        });
        if length(&text) > MAX_TEXT {
            let note = if file.is_some() {
                "…".to_owned()
            } else {
                discord.render(&say!(rest_is_attached))
            };
            let mut room = MAX_TEXT - length(&note);
            let fits =
                |line: &String| room.checked_sub(length(line)).map(|left| room = left).is_some();
            let shown = lines(&self.text).into_iter().filter(|line| !discord.is_left_out(line));
            text = shown
                .map(|line| discord.render(line) + "\n")
                .take_while(fits)
                .chain([note])
                .collect();
            let whole = || plain.render(&self.text).into_bytes().into();
            file.get_or_insert_with(|| File {
                name: "nimbot.txt",
                bytes: whole(),
                description: None,
            });
        }
        Post { text, file }
    }
}

fn lines(text: &Text) -> Vec<&Text> {
    match text {
        Text::Joined("\n", parts) => parts.iter().flat_map(lines).collect(),
        line => vec![line],
    }
}

/// The strictest way that Discord might count.
pub(super) fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}
