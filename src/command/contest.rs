//! The commands of arenas, leaderboards and teachers.

use std::time::Duration;

use strum::VariantArray;

use super::{Button, Command};
use crate::{
    ids::MemberId,
    referee::Side,
    rules::GameChoice,
    settings::{Clock, Scope},
    solver::Level,
    words::{Word, word},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ArenaCommand {
    /// While one is open, this shows its standings.
    Open(ArenaTerms),
    Start,
    End,
    Join,
    Leave,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ArenaTerms {
    pub game: Option<GameChoice>,
    pub length: Option<Duration>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Leaderboard {
    Ratings,
    Daily,
    Rush,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AssignmentTerms {
    pub game: Option<GameChoice>,
    pub level: Option<Level>,
    /// Without one, members get the side that can win.
    pub side: Option<Side>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReportTerms {
    pub scope: Scope,
    pub days: Option<u16>,
    pub game: Option<GameChoice>,
}

impl Leaderboard {
    pub fn word(self) -> Word {
        match self {
            Self::Ratings => word::RATINGS,
            Self::Daily => word::VERB_DAILY,
            Self::Rush => word::RUSH,
        }
    }
}

impl Button {
    pub const SHARE: &str = "share";
    pub const TRY_ASSIGNMENT: &str = "try-assignment";

    pub fn reset_ratings(whose: Option<MemberId>) -> String {
        whose.map_or("reset-ratings all".to_owned(), |member| format!("reset-ratings {}", member.0))
    }
}

/// The actions that only buttons have.
pub(super) fn tapped(action: &str) -> Option<Command> {
    Some(match action {
        Button::SHARE => Command::Share,
        Button::TRY_ASSIGNMENT => Command::TryAssignment,
        _ => Command::ResetRatings(match action.strip_prefix("reset-ratings ")? {
            "all" => None,
            member => Some(MemberId(member.parse().ok()?)),
        }),
    })
}
