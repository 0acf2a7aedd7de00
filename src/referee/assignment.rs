use std::time::Duration;

use super::{AssignmentId, Serial, Side, Stamp};
use crate::{games::Course, ids::ChannelId, rules::GameChoice, solver::Level, time::Timestamp};

/// Something that a teacher has set, for each member to try in private.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    /// The channel or thread in which it was set. It belongs to that one's whole class.
    pub channel: ChannelId,
    pub id: AssignmentId,
    /// It rises with each change.
    pub revision: u64,
    pub task: Task,
    /// In the teacher's own words.
    pub name: Option<Box<str>>,
    pub due: Option<Timestamp>,
    pub is_withdrawn: bool,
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
    /// From when it was due, or else set.
    pub const OPEN_FOR: Duration = Duration::from_hours(30 * 24);
    /// In characters.
    pub const LONGEST_NAME: usize = 60;
    pub const MOST_IN_A_CLASS: usize = 500;

    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id.into(), revision: self.revision }
    }

    pub fn set_at(&self) -> Timestamp {
        Serial::from(self.id).drawn_at()
    }

    /// Whether it is on the pupils' lists, and can be changed.
    pub fn is_open(&self, now: Timestamp) -> bool {
        !self.is_withdrawn && now < self.due.unwrap_or(self.set_at()) + Self::OPEN_FOR
    }

    /// How many games have to be won.
    pub fn parts(&self) -> usize {
        match self.task {
            Task::Win { .. } => 1,
            Task::Course(course) => course.lessons.len(),
        }
    }
}
