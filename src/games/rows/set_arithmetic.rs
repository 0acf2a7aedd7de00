//! Arithmetic on whole sets of amounts, which solves ten rows of 1,000 within a millisecond.

use std::array;

use crate::games::NumberSet;

impl NumberSet {
    pub fn intersection(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// Every member raised by `step`. Those that pass the largest count may be lost.
    pub fn plus(&self, step: u16) -> Self {
        let words = usize::from(step / 64);
        let bits = u32::from(step % 64);
        let at = |word: usize, back| word.checked_sub(back).map_or(0, |word| self.0[word]);
        Self(array::from_fn(|word| {
            at(word, words) << bits | at(word, words + 1).unbounded_shr(64 - bits)
        }))
    }

    /// Every member lowered by `step`, less those that pass 0.
    pub fn minus(&self, step: u16) -> Self {
        let words = usize::from(step / 64);
        let bits = u32::from(step % 64);
        let at = |word: usize| self.0.get(word).copied().unwrap_or(0);
        Self(array::from_fn(|word| {
            at(word + words) >> bits | at(word + words + 1).unbounded_shl(64 - bits)
        }))
    }
}
