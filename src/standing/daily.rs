//! What comes of the daily ladder: for one member, and for a server.

use std::array;

use itertools::Itertools;

use super::Streak;
use crate::{ids::MemberId, referee::Climb, time::Day};

/// More would not fit a post.
const WINNERS_NAMED: usize = 10;

/// A ladder that a member has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyResult {
    pub day: Day,
    pub climb: Climb,
    pub streak: Streak,
}

/// A member's line in the week's leaderboard. Only the points decide their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WeekScore {
    pub points: u32,
    pub streak: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DailyNews {
    /// How many began yesterday's ladder, and how many got each rung.
    pub climbers: usize,
    pub right: [usize; Climb::RUNGS],
    /// Those who have just won a week, and their points.
    pub winners: Vec<MemberId>,
    pub points: u32,
}

impl DailyNews {
    pub fn of(climbs: &[Climb], last_week: Vec<(MemberId, u32)>) -> Self {
        let got =
            |rung| climbs.iter().filter(|climb| climb.marks().nth(rung) == Some(true)).count();
        let best = last_week.into_iter().max_set_by_key(|(_, points)| *points);
        Self {
            climbers: climbs.len(),
            right: array::from_fn(got),
            points: best.first().map_or(0, |(_, points)| *points),
            winners: best
                .into_iter()
                .map(|(member, _)| member)
                .sorted()
                .take(WINNERS_NAMED)
                .collect(),
        }
    }
}
