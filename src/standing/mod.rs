//! The arithmetic of totals, ratings, streaks and reports.

mod class;
mod credit;
mod daily;
mod lessons;
mod marks;
mod names;
mod next;
mod rating;
mod report;
mod spreadsheet;
mod streak;
mod stumbles;
mod workbook;

use std::collections::BTreeMap;

use itertools::Itertools;

pub(crate) use class::{Class, Role};
pub(crate) use credit::{Against, Credit, Tally, Totals};
pub(crate) use daily::{DailyNews, DailyResult, WeekScore};
pub(crate) use lessons::Passed;
pub(crate) use marks::{Done, Mark, MarkState, Marks, Passes, Target, Try};
pub(crate) use names::Names;
pub(crate) use rating::Rating;
pub(crate) use report::{ClassReport, Classwork, Report, ReportRequest, ReportScope, TaskReport};
pub(crate) use streak::Streak;
pub(crate) use stumbles::Stumble;
pub(crate) use workbook::Sheets;

use crate::{ids::MemberId, referee::Ranking, solver::Level, time::Day};

/// More between the same two in a day are unrated, so that one account cannot feed another.
pub(crate) const RATED_MATCHES_A_DAY: u32 = 3;

/// Everything that outlasts a member's games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub totals: Vec<Totals>,
    /// The member's rating in the server that is asking.
    pub rating: Option<Rating>,
    pub streak: Streak,
    pub puzzles_solved: u32,
    /// The grade of their next puzzle, once they have tried one.
    pub puzzle_grade: Option<u8>,
    pub best_rush: u32,
    pub arenas_won: u32,
    /// The lessons passed in each course.
    pub lessons: BTreeMap<String, Passed>,
}

/// The games between two members, as one of them sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rivalry {
    pub won: u32,
    pub lost: u32,
    /// The day of their latest rated match, and how many they finished on it.
    pub rated: (Day, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Leaders {
    Ratings(Ranking<Rating>),
    Daily(Ranking<WeekScore>),
    Rush(Ranking<u32>),
}

/// What an ending earned, which is known only once it is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Award {
    Rating {
        member: MemberId,
        before: Rating,
        after: Rating,
    },
    Streak(Streak),
    /// All that the member has now passed of the lesson's course.
    Lessons(Passed),
    /// The member's first unaided win of this game at this level.
    FirstWin(Level),
    BestRush(u32),
    /// All that the member has now done, after a game with the bot.
    Profile(Box<Profile>),
}

impl Leaders {
    pub fn members(&self) -> Vec<MemberId> {
        match self {
            Self::Ratings(ranking) => ranking.members(),
            Self::Daily(ranking) => ranking.members(),
            Self::Rush(ranking) => ranking.members(),
        }
    }
}

impl Profile {
    /// Each preset's record, with the highest level that has been beaten at it unaided.
    pub fn mastered(&self) -> BTreeMap<&str, Level> {
        let beaten = self.totals.iter().filter_map(|totals| match totals.against {
            Against::Bot(level) if totals.tally.unaided > 0 => {
                Some((totals.game.as_deref()?, level))
            }
            _ => None,
        });
        beaten.into_grouping_map().max().into_iter().collect()
    }
}

impl Rivalry {
    pub fn rated_on(self, day: Day) -> u32 {
        if self.rated.0 == day { self.rated.1 } else { 0 }
    }

    /// As the other member sees it.
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }
}
