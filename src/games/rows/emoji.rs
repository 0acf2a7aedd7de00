//! Rows in emoji.

use itertools::Itertools;

use super::Rows;
use crate::{
    games::{
        EmojiBoard,
        emoji::{cell, keycap},
    },
    words::{Text, say},
};

pub(super) const MATCH: &str = "📍";
/// Neighbours differ in shape as well as colour.
const PIECES: [&str; 10] = ["🔴", "🟨", "🔷", "💚", "⭐", "🟣", "🔺", "🟩", "🧡", "🟤"];
const PER_LINE: u16 = 10;
const MOST_IN_A_LONE_ROW: u16 = 40;
const MOST_LINES: u16 = 10;
/// About as wide as a row's number. Discord would trim ordinary spaces.
const INDENT: &str = "\u{2003}\u{2002}";

/// Rows count from 1.
pub(super) fn piece(row: u16) -> &'static str {
    PIECES[usize::from(row.saturating_sub(1)) % PIECES.len()]
}

impl Rows {
    pub fn emoji_since(&self, before: &Self) -> EmojiBoard {
        if let (&[count], &[had]) = (self.sizes(), before.sizes()) {
            let lines = (1..=MOST_IN_A_LONE_ROW).contains(&had).then(|| lone_row(count, had));
            return EmojiBoard { figure: say!(rows_figure, count), lines: lines.into() };
        }
        let lines: u16 = before.sizes().iter().map(|had| had.div_ceil(PER_LINE).max(1)).sum();
        let is_drawn = lines <= MOST_LINES && before.largest() <= 2 * PER_LINE;
        let line = |(row, (&size, &had)): (u16, (&u16, &u16))| {
            let pieces = if is_drawn {
                (cells(piece(row), size, had).chunks(PER_LINE.into()).map(<[_]>::concat))
                    .join(&format!("\n{INDENT}"))
            } else {
                format!("{} ×", piece(row))
            };
            let pieces = Some(pieces).filter(|pieces| !pieces.is_empty());
            let taken = (!is_drawn && size < had).then(|| Text::from(format!("(−{})", had - size)));
            Text::spaced([keycap(row).into(), pieces.into(), Text::from(size).bold(), taken.into()])
        };
        // Once all are empty, only the row of the last move has anything to say.
        let rows = (1..).zip(self.sizes().iter().zip(before.sizes()));
        let lines =
            Text::lines(rows.filter(|(_, (_, had))| self.largest() > 0 || **had > 0).map(line));
        EmojiBoard { figure: Text::Nothing, lines }
    }
}

fn cells(piece: &'static str, size: u16, had: u16) -> Vec<&'static str> {
    (0..had).map(|place| cell(piece, place < size, true)).collect()
}

/// Groups of five can be counted at a glance.
fn lone_row(size: u16, had: u16) -> String {
    let line = |cells: &[&str]| cells.chunks(5).map(<[_]>::concat).join("\u{2003}");
    cells(MATCH, size, had).chunks(PER_LINE.into()).map(line).join("\n")
}
