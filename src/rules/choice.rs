use std::{fmt, str::FromStr};

use rand::{Rng, seq::IndexedRandom};

use super::{Ending, ParseError, Presets, Record};
use crate::{
    games::{KINDS, Kind},
    words::{Cursor, Language, Text, say, word},
};

/// A game as somebody asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameChoice {
    Fixed(Box<Record>),
    Random(Fresh),
}

/// A start that is drawn only when play begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fresh {
    /// `None` for `mixed`, which draws the family too.
    pub kind: Option<&'static Kind>,
    pub ending: Ending,
}

impl Fresh {
    /// What `random` means by itself.
    pub fn rows(ending: Ending) -> Self {
        Self { kind: Some(KINDS[0]), ending }
    }

    pub(super) fn read(mut words: Cursor) -> Option<Result<Self, ParseError>> {
        let family = |words: &mut Cursor| words.choose(KINDS.iter().map(|kind| (kind.word, *kind)));
        let leading = family(&mut words);
        let kind = match words.choose([(word::RANDOM, true), (word::MIXED, false)])? {
            true => Some(leading.or_else(|| family(&mut words)).unwrap_or(KINDS[0])),
            false => None,
        };
        let mut ending = Ending::Normal;
        while !words.is_done() {
            if words.skip(word::MISERE) {
                ending = Ending::Misere;
            } else if !words.skip_mark(',') {
                return Some(Err(ParseError::new(say!(game_random_with_details))));
            }
        }
        Some(Ok(Self { kind, ending }))
    }

    /// Its title, and what it is like.
    pub fn about(self) -> [Text; 2] {
        self.kind.map_or_else(|| [say!(mixed_title), say!(mixed_rule)], |kind| (kind.about_fresh)())
    }

    /// Settles the family, and leaves the table open.
    pub fn of_one_family(self, dice: &mut impl Rng) -> Self {
        Self { kind: self.kind.or_else(|| KINDS.choose(dice).copied()), ..self }
    }

    pub fn draw(self, dice: &mut impl Rng) -> Record {
        let kind = self.of_one_family(dice).kind.unwrap_or(KINDS[0]);
        let ending = if self.ending.is_misere() { " misere" } else { "" };
        ((kind.fresh)(self.ending, dice) + ending).parse().expect("a test draws from every family")
    }
}

impl GameChoice {
    pub fn draw(&self, dice: &mut impl Rng) -> Record {
        match self {
            Self::Fixed(record) => Record::clone(record),
            Self::Random(fresh) => fresh.draw(dice),
        }
    }
}

impl From<Record> for GameChoice {
    fn from(record: Record) -> Self {
        Self::Fixed(Box::new(record))
    }
}

/// Reads what `Display` writes, which never needs a preset.
impl FromStr for GameChoice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Presets::default().parse(text, Language::ENGLISH)
    }
}

impl fmt::Display for GameChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(record) => record.fmt(f),
            Self::Random(fresh) => fresh.fmt(f),
        }
    }
}

impl fmt::Display for Fresh {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            None => f.write_str("mixed")?,
            Some(kind) if kind == KINDS[0] => f.write_str("random")?,
            Some(kind) => write!(f, "random {}", kind.name)?,
        }
        f.write_str(if self.ending.is_misere() { " misere" } else { "" })
    }
}
