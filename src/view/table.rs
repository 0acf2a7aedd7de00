//! What is on the table, in emoji or in plain text.

use super::Reader;
use crate::{games::EmojiBoard, rules::Record, words::Text};

/// The table as the main thing in a message. The reader has not yet seen the last `new_moves`.
pub(super) fn main(record: &Record, new_moves: usize, reader: &Reader) -> Text {
    drawn(record, new_moves, reader, Text::heading)
}

/// The table in a message whose main thing is something else.
pub(super) fn aside(record: &Record, new_moves: usize, reader: &Reader) -> Text {
    drawn(record, new_moves, reader, Text::bold)
}

fn drawn(record: &Record, new_moves: usize, reader: &Reader, stress: fn(Text) -> Text) -> Text {
    let table = record.position().table();
    if !reader.has_emoji() {
        return table.draw(record, new_moves);
    }
    let before = record.before_latest(new_moves.min(1));
    let EmojiBoard { figure, lines } = table.in_emoji(&before);
    Text::lines([(figure != Text::Nothing).then(|| stress(figure)), Some(lines)])
}
