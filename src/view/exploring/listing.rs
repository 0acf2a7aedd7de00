//! The answer to `list`.

use super::{room, title};
use crate::{
    explore::Excerpt,
    rules::Record,
    view::{Attachment, Reader, Reply},
    words::{Text, say},
};

/// A message shows no more than this, and leaves the rest to its file.
const MOST_GAMES: usize = 6;
const MOST_BYTES: usize = 600;

pub(super) fn show(record: &Record, excerpt: &Excerpt, reader: &Reader) -> Reply {
    let &Excerpt { best, games, written, ref text } = excerpt;
    let mut bytes = 0;
    let shown = text.lines().take(room(MOST_GAMES, reader)).take_while(|line| {
        bytes += line.len();
        bytes <= room(MOST_BYTES, reader)
    });
    let shown: Vec<Text> = shown.map(|line| Text::of(line).code().bullet()).collect();
    let file = (shown.len() < written).then(|| Attachment {
        name: "games.txt".to_owned(),
        bytes: text.as_bytes().into(),
        description: None,
    });
    let title = title(record, reader);
    let ways = Text::Quantity(games as u128);
    let lines = [
        if best {
            say!(explore_list_best, title, ways, single = games == 1)
        } else {
            say!(count_total, title, ways, single = games == 1)
        },
        Text::lines(shown),
        match (written < games, &file) {
            (true, _) => say!(explore_list_cut, written = Text::Quantity(written as u128)),
            (false, Some(_)) => say!(explore_list_attached),
            (false, None) => Text::Nothing,
        },
    ];
    Reply::of(lines).with_file(file)
}
