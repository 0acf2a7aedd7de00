use std::time::Duration;

use super::{AssignmentId, Side, Stamp};
use crate::{games::Course, rules::GameChoice, solver::Level, time::Timestamp};

/// Something that a teacher has set, for each member to try in private.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub id: AssignmentId,
    pub task: Task,
    /// In the teacher's own words.
    pub name: Option<Box<str>>,
    pub due: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    Win {
        game: GameChoice,
        level: Level,
        /// The members' side. `None` gives them the one that can win.
        side: Option<Side>,
    },
    Course(&'static Course),
}

impl Assignment {
    pub const LASTS: Duration = Duration::from_hours(365 * 24);
    /// In characters.
    pub const LONGEST_NAME: usize = 60;

    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: 0 }
    }

    /// How many games have to be won.
    pub fn parts(&self) -> usize {
        match self.task {
            Task::Win { .. } => 1,
            Task::Course(course) => course.lessons.len(),
        }
    }
}
