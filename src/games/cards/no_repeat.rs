//! Decks that bar the card just taken: solved for every room and barred card, and explained.

use std::array;

use itertools::Itertools;

use super::{Cards, board::a_card, rules::MAX_CARD};
use crate::{
    games::{Ending, Move, Position, Rules, Solved},
    words::{Text, say},
};

const KEYS_SHOWN: usize = 6;

/// Whether the player to move wins, and how many moves the game then lasts.
type Verdict = (bool, u32);

/// By the room that is left and then by the barred card, with 0 for none.
pub(super) struct NoRepeatTable(Vec<[Verdict; MAX_CARD as usize + 1]>);

impl NoRepeatTable {
    pub fn solve(cards: &Cards, ending: Ending) -> Self {
        let mut table = Self(Vec::new());
        let values = cards.values().iter().collect_vec();
        for room in 0..=cards.room() {
            let verdicts = array::from_fn(|barred| {
                let allowed =
                    values.iter().filter(|card| **card <= room && usize::from(**card) != barred);
                let after = allowed.map(|card| table.verdict(room - card, *card));
                // The quickest win, or else the slowest loss.
                let best = after
                    .min_by_key(|&(loses, length)| (loses, if loses { !length } else { length }));
                best.map_or((ending.is_misere(), 0), |(loses, length)| (!loses, length + 1))
            });
            table.0.push(verdicts);
        }
        table
    }

    fn verdict(&self, room: u16, barred: u16) -> Verdict {
        self.0[usize::from(room)][usize::from(barred)]
    }

    fn verdict_on(&self, cards: &Cards) -> Verdict {
        self.verdict(cards.room(), cards.barred().unwrap_or(0))
    }

    /// Whether stopping with this much room wins, whichever card got there.
    fn is_key(&self, cards: &Cards, room: u16) -> bool {
        cards.values().iter().all(|card| !self.verdict(room, card).0)
    }

    /// The nearest key totals, with all that one card can reach and the last. `None` is a stretch left out.
    fn keys(&self, cards: &Cards) -> Vec<Option<u16>> {
        let totals = (cards.total()..=cards.target())
            .filter(|total| self.is_key(cards, cards.target() - total));
        let last = totals.clone().next_back();
        let is_shown = |place, total| {
            place < KEYS_SHOWN || total <= cards.total() + MAX_CARD || Some(total) == last
        };
        totals
            .enumerate()
            .map(|(place, total)| is_shown(place, total).then_some(total))
            .dedup()
            .collect()
    }

    /// The cards that may be taken now, and reach a key total.
    pub fn routes(&self, cards: &Cards) -> Vec<u16> {
        cards
            .legal_moves()
            .map(Move::amount)
            .filter(|card| self.is_key(cards, cards.room() - card))
            .collect()
    }

    pub fn explain(&self, cards: &Cards) -> Text {
        let keys = self.keys(cards);
        let total = cards.total();
        let verdict = match self.verdict_on(cards).0 {
            true if !self.routes(cards).is_empty() => say!(totals_can_reach_one, total),
            true => say!(no_repeat_look_for_bar),
            false if keys.contains(&Some(total)) => say!(totals_is_on_one, total),
            false => self.barred_win(cards).map_or_else(
                || say!(no_repeat_all_lose),
                |card| say!(no_repeat_win_is_barred, card),
            ),
        };
        let listed = keys.iter().map(|key| key.map_or("…".into(), Text::from));
        let rule = (!keys.is_empty())
            .then(|| say!(no_repeat_keys, keys = Text::joined(", ", listed).bold()));
        Text::spaced([rule.into(), verdict])
    }

    pub fn why_left(&self, cards: &Cards) -> Text {
        let total = cards.total();
        match self.barred_win(cards) {
            Some(card) => say!(no_repeat_bars, total, card),
            None if self.is_key(cards, cards.room()) => say!(totals_stops_on_key, total),
            None => say!(no_repeat_stops, total),
        }
    }

    /// In a lost position, the barred card if taking it would win.
    fn barred_win(&self, cards: &Cards) -> Option<Text> {
        let card = cards.barred()?;
        if !self.verdict(cards.room().checked_sub(card)?, card).0 {
            Some(a_card(card))
        } else {
            None
        }
    }
}

impl Solved for NoRepeatTable {
    fn wins(&self, position: &Position) -> bool {
        self.verdict_on(position.of()).0
    }

    fn length(&self, position: &Position) -> Option<u32> {
        Some(self.verdict_on(position.of()).1)
    }
}
