//! Key positions, the test of a guess at one, and games written out, as facts for the view to word.

mod aims;
mod conjecture;
mod keys;
mod ladder;
mod listing;
mod pairs;
mod picture;
mod reach;
mod reveal;
#[cfg(test)]
mod tests;
mod values;

use std::{error::Error, fmt, sync::Arc};

use crate::{
    games::write_as_clause,
    rules::Record,
    solver::Solver,
    words::{Text, say},
};
pub(crate) use aims::Aim;
pub(crate) use conjecture::{Conjecture, Counterexample, Hypothesis};
pub(crate) use keys::{Keys, Map, Numbers};
pub(crate) use ladder::Ladder;
pub(crate) use listing::{Excerpt, Listing, MOST_GAMES};
pub(crate) use pairs::Pairs;
pub(crate) use reveal::{PlayedOut, Reason, Truth};
pub(crate) use values::Values;

#[derive(Clone, Debug)]
pub(crate) enum Question {
    Keys { record: Record, at: Option<Hypothesis> },
    List { record: Record, best: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exploration {
    /// The game that was asked about.
    pub record: Record,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Keys(Overview),
    Conjecture(Conjecture),
    List(Excerpt),
}

/// Key positions, with what a chat shows beside them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Overview {
    pub keys: Keys,
    /// A PNG file, where there are two rows.
    pub picture: Option<Arc<[u8]>>,
    pub can_list_best: bool,
}

/// Why a question gets no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unanswerable {
    TooLarge,
    TooManyGames,
    NoNumber,
    Unreachable(u16),
    BadCondition(Text),
    ConditionUnmet(u16),
}

impl Question {
    /// Answers with no more than a chat message can carry.
    pub fn answer(self, solver: &Solver) -> Result<Exploration, Text> {
        let (finding, record) = match self {
            Self::Keys { record, at: Some(hypothesis) } => {
                (Conjecture::new(solver, &record, hypothesis).map(Finding::Conjecture), record)
            }
            Self::Keys { record, at: None } => {
                (Overview::new(solver, &record).map(Finding::Keys), record)
            }
            Self::List { record, best } => {
                let listing = Listing::new(solver, &record, best);
                (listing.map(|listing| Finding::List(listing.excerpt())), record)
            }
        };
        Ok(Exploration { record, finding: finding.map_err(Unanswerable::text)? })
    }
}

impl Overview {
    pub fn new(solver: &Solver, record: &Record) -> Result<Self, Unanswerable> {
        let keys = Keys::new(solver, record)?;
        let picture = match &keys.map {
            Map::Pairs(pairs) => Some(picture::png(pairs).into()),
            _ => None,
        };
        Ok(Self { keys, picture, can_list_best: Listing::new(solver, record, true).is_ok() })
    }
}

impl Unanswerable {
    pub fn text(self) -> Text {
        let quantity = |limit: usize| Text::Quantity(limit as u128);
        match self {
            Self::TooLarge => say!(
                explore_too_large,
                positions = quantity(reach::MOST_POSITIONS),
                steps = quantity(reach::MOST_STEPS)
            ),
            Self::TooManyGames => {
                say!(explore_too_many_games, games = quantity(MOST_GAMES))
            }
            Self::NoNumber => say!(explore_no_number),
            // Any larger number is read as this one.
            Self::Unreachable(u16::MAX) => say!(explore_unreachable, number = "65535+"),
            Self::Unreachable(number) => say!(explore_unreachable, number),
            Self::BadCondition(why) => why,
            Self::ConditionUnmet(number) => say!(explore_condition_unmet, number),
        }
    }
}

impl fmt::Display for Unanswerable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_as_clause(&self.clone().text(), f)
    }
}

impl Error for Unanswerable {}
