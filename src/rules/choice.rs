use std::fmt;

use rand::Rng;

use super::{Fresh, Record};
use crate::games::{Course, Kind};

/// A game as somebody asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameChoice {
    Fixed(Box<Record>),
    Random(Fresh),
}

impl GameChoice {
    /// Whether it is of a game's family, or could be drawn from that.
    pub fn may_be_related_to(&self, other: &Record) -> bool {
        let family = other.start().table().family();
        match self {
            Self::Fixed(record) => record.start().table().family() == family,
            Self::Random(fresh) => fresh.kind().is_none_or(|kind| kind == family.kind()),
        }
    }

    /// `None` for `mixed`.
    pub fn family(&self) -> Option<&'static Kind> {
        match self {
            Self::Fixed(record) => Some(record.start().table().family().kind()),
            Self::Random(fresh) => fresh.kind(),
        }
    }

    /// The course of its family whose last game has the likest rules.
    pub fn course(&self) -> Option<&'static Course> {
        let wanted = match self {
            Self::Fixed(record) => Fresh::like(record)?,
            Self::Random(fresh) => *fresh,
        };
        let likeness = |course: &'static Course| {
            let taught = Fresh::like(&course.lessons.last()?.game)?;
            let is_alike = taught.with_ending(wanted.ending) == wanted;
            (taught.kind() == wanted.kind())
                .then_some((course, (!is_alike, taught.ending != wanted.ending)))
        };
        Course::all()
            .iter()
            .filter_map(likeness)
            .min_by_key(|(_, unlike)| *unlike)
            .map(|(course, _)| course)
    }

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

impl fmt::Display for GameChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(record) => record.fmt(f),
            Self::Random(fresh) => fresh.fmt(f),
        }
    }
}
