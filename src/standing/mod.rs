//! The arithmetic of totals, ratings and streaks.

mod credit;
mod rating;
mod streak;

use std::collections::BTreeMap;

pub(crate) use credit::{Against, Credit, Tally, Totals};
pub(crate) use rating::Rating;
pub(crate) use streak::Streak;

use crate::ids::MemberId;

/// Everything that outlasts a member's games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub totals: Vec<Totals>,
    /// In the server that is asking.
    pub rating: Option<Rating>,
    pub streak: Streak,
    pub puzzles_solved: u32,
    /// The grade of their next puzzle, once they have tried one.
    pub puzzle_grade: Option<u8>,
    /// The lessons passed in each course.
    pub lessons: BTreeMap<String, usize>,
}

/// What an ending earned, which is known only once it is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Award {
    Rating { member: MemberId, before: Rating, after: Rating },
    Streak(Streak),
}
