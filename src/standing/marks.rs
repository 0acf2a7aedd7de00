//! How each member has got on with an assignment.

use std::collections::BTreeMap;

use super::Passed;
use crate::{
    coach::Lesson,
    ids::MemberId,
    referee::{Aid, Assignment, AssignmentId, Finished, Game, Purpose},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    pub assignment: Assignment,
    pub members: BTreeMap<MemberId, Mark>,
}

/// All of one member's tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark {
    /// In a course, each lesson that is begun is a try.
    pub tries: u32,
    pub passed: Passed,
    pub unaided: Passed,
    pub last_at: Timestamp,
    pub done: Option<Done>,
}

/// When an assignment was first done, and with which try. Doing it unaided later moves the try, and not the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Done {
    pub at: Timestamp,
    pub tries: u32,
}

/// A game has begun, or has been won, that may count towards an assignment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub member: MemberId,
    pub of: Target,
    pub at: Timestamp,
    /// `None` as it begins.
    pub won: Option<Won>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Assignment(AssignmentId),
    /// A lesson counts wherever its course has been set, however it was opened.
    Course(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Won {
    pub part: usize,
    pub is_unaided: bool,
}

impl Try {
    pub fn begun(game: &Game, at: Timestamp) -> Option<Self> {
        let solo = game.solo()?;
        let of = match &solo.purpose {
            Purpose::Lesson { course, .. } => Target::Course(course.clone()),
            _ => Target::Assignment(solo.assignment?),
        };
        Some(Self { member: solo.member, of, at, won: None })
    }

    pub fn won(finished: &Finished) -> Option<Self> {
        let game = &finished.game;
        let solo = finished.game.solo()?;
        let part = match solo.purpose {
            Purpose::Lesson { step, .. } => Lesson::was_passed(finished).then_some(step)?,
            _ => (finished.outcome.winner() == Some(solo.side)).then_some(0)?,
        };
        let won = Won { part, is_unaided: game.aid[solo.side] == Aid::default() };
        Some(Self { won: Some(won), ..Self::begun(game, finished.at)? })
    }
}

impl Mark {
    pub fn after(mut self, tried: &Try, assignment: &Assignment) -> Self {
        let was_unaided = self.is_unaided(assignment);
        self.last_at = tried.at;
        // A lesson may have begun before its course was set.
        self.tries = (self.tries + u32::from(tried.won.is_none())).max(1);
        if let Some(Won { part, is_unaided }) = tried.won {
            self.passed = self.passed.with(part);
            self.unaided = if is_unaided { self.unaided.with(part) } else { self.unaided };
        }
        if self.passed.next(assignment.parts()).is_none() {
            let is_newly_unaided = self.is_unaided(assignment) && !was_unaided;
            let done = self.done.get_or_insert(Done { at: tried.at, tries: self.tries });
            done.tries = if is_newly_unaided { self.tries } else { done.tries };
        }
        self
    }

    pub fn is_unaided(self, assignment: &Assignment) -> bool {
        self.unaided.next(assignment.parts()).is_none()
    }

    pub fn is_late(self, assignment: &Assignment) -> bool {
        self.done.zip(assignment.due).is_some_and(|(done, due)| done.at > due)
    }

    /// Playing on once it is done is not held against anybody.
    pub fn tries_needed(self) -> u32 {
        self.done.map_or(self.tries, |done| done.tries)
    }
}

impl Marks {
    pub fn done(&self) -> impl Iterator<Item = (MemberId, Mark)> {
        self.all().filter(|(_, mark)| mark.done.is_some())
    }

    /// Those who have tried, and have not yet done it.
    pub fn stuck(&self) -> impl Iterator<Item = (MemberId, Mark)> {
        self.all().filter(|(_, mark)| mark.done.is_none())
    }

    fn all(&self) -> impl Iterator<Item = (MemberId, Mark)> {
        self.members.iter().map(|(member, mark)| (*member, *mark))
    }
}
