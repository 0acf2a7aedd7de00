//! What every family's board of emoji is made of.
//!
//! Emoji keep one width where letters do not, and a phone's line holds twelve. Each has to show on
//! both of Discord's themes.

use crate::words::Text;

/// What the last move has taken.
pub(crate) const JUST_TAKEN: &str = "🔸";
pub(crate) const GONE: &str = "▫️";

pub(crate) struct EmojiBoard {
    /// The number that matters most, such as the total, where there is one.
    pub figure: Text,
    pub lines: Text,
}

/// What a move's button shows.
pub(crate) struct Face {
    pub emoji: Option<&'static str>,
    pub label: Text,
}

impl Face {
    pub fn plain(label: impl Into<Text>) -> Self {
        Self { emoji: None, label: label.into() }
    }
}

/// One emoji for a number up to 10, and for the last digit of a higher one.
pub(crate) fn keycap(number: u16) -> &'static str {
    const KEYCAPS: [&str; 11] = ["0️⃣", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
    KEYCAPS[usize::from(if number > 10 { number % 10 } else { number })]
}

/// The emoji for a place on the table.
pub(crate) fn cell(piece: &'static str, is_there: bool, was_there: bool) -> &'static str {
    match (is_there, was_there) {
        (true, _) => piece,
        (false, true) => JUST_TAKEN,
        (false, false) => GONE,
    }
}
