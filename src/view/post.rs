//! A reply's text and files as Discord gets them, spelled out at the moment of sending.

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
    pub files: Vec<PostedFile>,
}

pub(crate) struct PostedFile {
    /// The file's name, whose ending decides the media type.
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub description: Option<String>,
}

impl Reply {
    /// Keeps the lines that fit in a message, and attaches the whole where they are not all.
    pub fn post(&self, now: Timestamp) -> Post {
        let plain = Renderer { now, ..Renderer::plain(self.language) };
        let text = self.for_discord(now).render(&self.text);
        let files = self.files.iter().map(|file| PostedFile {
            name: file.name.clone(),
            bytes: Arc::clone(&file.bytes),
            description: file.description.as_ref().map(|text| plain.render(text)),
        });
        let mut files: Vec<PostedFile> = files.collect();
        if length(&text) <= MAX_TEXT {
            return Post { text, files };
        }
        let bytes = plain.render(&self.text).into_bytes().into();
        files.push(PostedFile { name: "nimbot.txt".to_owned(), bytes, description: None });
        Post { text: self.as_much_as_fits(say!(rest_is_attached), now), files }
    }

    /// Whether even its brief form is reading matter, which a call to players never is.
    pub fn is_long(&self) -> bool {
        self.pings.is_empty()
            && length(&self.for_discord(Timestamp(0)).render(self.in_brief())) > 300
    }

    /// The post for a channel that has refused the files.
    pub fn post_without_files(&self, lacks_permission: bool, now: Timestamp) -> Post {
        let why = if lacks_permission { say!(cannot_attach) } else { say!(file_was_refused) };
        Post { text: self.as_much_as_fits(why, now), files: Vec::new() }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::MemberId;

    #[test]
    fn a_call_to_a_whole_class_is_not_reading_matter() {
        let class: Vec<MemberId> = (1..=28).map(|pupil| MemberId(pupil << 56)).collect();
        let list = Reply::new(Text::spaced(class.clone()));
        assert!(list.is_long());
        assert!(!Reply { pings: class, ..list }.is_long());
    }
}
