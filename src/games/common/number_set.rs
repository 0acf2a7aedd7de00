use std::{array, fmt, iter};

use itertools::Itertools;

use super::MAX_COUNT;
use crate::words::{Text, say};

const WORDS: usize = MAX_COUNT as usize / 64 + 1;

/// A set of numbers from 0 to [`MAX_COUNT`], as bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct NumberSet(pub(in crate::games) [u64; WORDS]);

impl NumberSet {
    /// 1, so that a game goes on to its very end, and so many other numbers up to `largest`.
    pub fn with_one_and(others: usize, largest: usize, dice: &mut dyn rand::Rng) -> Self {
        let drawn = rand::seq::index::sample(dice, largest - 1, others);
        drawn.into_iter().map(|index| index as u16 + 2).chain([1]).collect()
    }

    /// Every number from 1 to `last`.
    pub fn up_to(last: u16) -> Self {
        let mut set = Self(array::from_fn(|word| {
            let bits = (u32::from(last) + 1).saturating_sub(word as u32 * 64).min(64);
            u64::MAX.unbounded_shr(64 - bits)
        }));
        set.0[0] &= !1;
        set
    }

    pub fn insert(&mut self, number: u16) {
        self.0[usize::from(number / 64)] |= 1 << (number % 64);
    }

    pub fn contains(&self, number: u16) -> bool {
        self.0.get(usize::from(number / 64)).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    pub fn len(&self) -> u32 {
        self.0.iter().filter(|word| **word != 0).map(|word| word.count_ones()).sum()
    }

    pub fn first(&self) -> Option<u16> {
        let word = self.0.iter().position(|word| *word != 0)?;
        Some(word as u16 * 64 + self.0[word].trailing_zeros() as u16)
    }

    /// The members, in rising order.
    pub fn iter(&self) -> impl Iterator<Item = u16> + use<> {
        let mut left = self.0;
        let mut word = 0;
        iter::from_fn(move || {
            word += left[word..].iter().position(|bits| *bits != 0)?;
            let bit = left[word].trailing_zeros();
            left[word] &= left[word] - 1;
            Some(word as u16 * 64 + bit as u16)
        })
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// `1, 3 or 4`, `1 to 12`. A very long list is cut short.
    pub fn in_words(&self) -> Text {
        const MOST: usize = 8;
        let pieces = self.runs().flat_map(|(first, last)| match last - first {
            ..3 => (first..=last).map(Text::from).collect(),
            _ => vec![say!(range, first, last)],
        });
        let pieces = pieces.take(MOST + 1).collect_vec();
        if pieces.len() > MOST { Text::first_few(pieces, MOST) } else { Text::OneOf(pieces) }
    }

    /// The stretches of consecutive members, each as its first and last.
    pub fn runs(&self) -> impl Iterator<Item = (u16, u16)> + use<> {
        self.iter().map(|number| (number, number)).coalesce(|run, next| {
            if run.1 + 1 == next.0 { Ok((run.0, next.1)) } else { Err((run, next)) }
        })
    }
}

impl FromIterator<u16> for NumberSet {
    fn from_iter<I: IntoIterator<Item = u16>>(numbers: I) -> Self {
        let mut set = Self::default();
        for number in numbers {
            set.insert(number);
        }
        set
    }
}

/// As a record writes it: `1,2,5-9`.
impl fmt::Display for NumberSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.runs().format_with(",", |(first, last), write| match last - first {
            0 => write(&first),
            1 => write(&format_args!("{first},{last}")),
            _ => write(&format_args!("{first}-{last}")),
        });
        write!(f, "{runs}")
    }
}

impl fmt::Debug for NumberSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
