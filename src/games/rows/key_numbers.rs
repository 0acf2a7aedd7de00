//! One row, or cards that never run out: whoever leaves a key number wins.

use itertools::Itertools;

use super::{Grundy, Rows};
use crate::{
    games::{Ending, Study},
    words::{Text, say},
};

const KEYS_SHOWN: usize = 6;

pub(crate) struct KeyNumbers {
    pub left: u16,
    /// Up to `left`, largest first.
    keys: Vec<u16>,
    round: Option<u16>,
}

impl KeyNumbers {
    /// `None` while several rows allow a move.
    pub fn of(rows: &Rows, ending: Ending) -> Option<Self> {
        let left = rows.lone_size()?;
        let grundy = Grundy::new(rows);
        let keys = (0..=left).rev().filter(|size| !grundy.wins(&[*size], ending)).collect();
        Some(Self { left, keys, round: rows.round() })
    }

    pub fn is_key(&self, size: u16) -> bool {
        self.keys.contains(&size)
    }

    pub fn is_on_key(&self) -> bool {
        self.is_key(self.left)
    }

    /// The nearest few, the last, and the one that the best move leaves. `as_seen` can turn them into totals.
    pub fn list(&self, study: Study, as_seen: impl Fn(u16) -> u16) -> Text {
        let aim = study.recommended().map(|best| self.left - best.amount());
        let shown = self.keys.iter().enumerate().map(|(place, key)| {
            if place < KEYS_SHOWN || aim == Some(*key) || place + 1 == self.keys.len() {
                Some(*key)
            } else {
                None
            }
        });
        let entries =
            shown.dedup().map(|key| key.map_or("…".into(), |key| Text::from(as_seen(key))));
        Text::joined(", ", entries).bold()
    }

    pub fn why_so_far_apart(&self) -> Option<Text> {
        if self.keys.len() > 1 { self.round.map(|round| say!(keys_round, round)) } else { None }
    }

    pub(super) fn explain(&self, study: Study) -> Text {
        let keys = self.list(study, |key| key);
        let left = self.left;
        let verdict = if self.is_on_key() {
            say!(keys_row_is_on_one, left)
        } else {
            say!(keys_row_can_reach_one, left)
        };
        Text::spaced([say!(keys_numbers_win, keys), self.why_so_far_apart().into(), verdict])
    }

    pub(super) fn why_left(&self) -> Text {
        match self.round.filter(|round| self.left >= *round) {
            Some(round) => say!(keys_leaves_with_round, left = self.left, round),
            None => say!(keys_leaves, left = self.left),
        }
    }
}
