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
        let plain = Renderer { now, ..Renderer::plain(self.language) };
        let text = self.for_discord(now).render(&self.text);
        let file = self.file.as_ref().map(|file| File {
            name: file.name,
            bytes: Arc::clone(&file.bytes),
            description: file.description.as_ref().map(|text| plain.render(text)),
        });
        match file {
            _ if length(&text) <= MAX_TEXT => Post { text, file },
            Some(_) => Post { text: self.as_much_as_fits("…".into(), now), file },
            None => {
                let bytes = plain.render(&self.text).into_bytes().into();
                let whole = File { name: "nimbot.txt", bytes, description: None };
                Post { text: self.as_much_as_fits(say!(rest_is_attached), now), file: Some(whole) }
            }
        }
    }

    /// For a channel that has refused the file.
    pub fn post_without_file(&self, now: Timestamp) -> Post {
        Post { text: self.as_much_as_fits(say!(cannot_attach), now), file: None }
    }

    fn as_much_as_fits(&self, last_line: Text, now: Timestamp) -> String {
        let discord = self.for_discord(now);
        let last_line = discord.render(&last_line);
        let mut room = MAX_TEXT - length(&last_line);
        let fits = |line: &String| room.checked_sub(length(line)).map(|left| room = left).is_some();
        let shown = lines(&self.text).into_iter().filter(|line| !discord.is_left_out(line));
        shown.map(|line| discord.render(line) + "\n").take_while(fits).chain([last_line]).collect()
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
