//! How each pupil has got on with an assignment.

use std::collections::BTreeMap;

use super::Passed;
use crate::{
    coach::Lesson,
    ids::MemberId,
    referee::{Aid, Assignment, AssignmentId, Finished, Game, Purpose},
    time::Timestamp,
};

/// Anybody can lose once.
const FAILURES_TO_BE_STUCK: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    pub assignment: Assignment,
    /// The whole class, with those who have not started.
    pub pupils: BTreeMap<MemberId, Mark>,
    /// Those who have tried it and are no pupils: teachers, and whoever was removed.
    pub visitors: Vec<MemberId>,
}

/// All of one member's tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark {
    /// In a course, each lesson that is begun is a try.
    pub tries: u32,
    /// The tries that were lost, or left after a move.
    pub failed: u32,
    pub passes: Passes,
    /// When the last try began or ended, if there has been one.
    pub last_at: Timestamp,
    pub done: Option<Done>,
}

/// The lessons of a course that have been passed. A game counts as a course of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passes {
    pub all: Passed,
    /// Those with no hint, undo or retry in the game itself.
    pub unaided: Passed,
}

/// When an assignment was first done, and with which try. Doing it without help later moves the try, and not the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Done {
    pub at: Timestamp,
    pub tries: u32,
}

/// What a mark comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkState {
    NotStarted,
    Tried,
    Stuck,
    Done { has_had_help: bool, is_late: bool },
}

/// A game that may count towards an assignment has begun or ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub member: MemberId,
    pub of: Target,
    pub at: Timestamp,
    pub stage: TryStage,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Assignment(AssignmentId),
    /// A lesson counts wherever its course has been set, however it was opened.
    Course(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TryStage {
    Begun,
    Failed,
    Won(Passes),
}

impl Try {
    pub fn begun(game: &Game, at: Timestamp) -> Option<Self> {
        let solo = game.solo()?;
        let of = match &solo.purpose {
            Purpose::Lesson { course, .. } => Target::Course(course.clone()),
            _ => Target::Assignment(solo.assignment?),
        };
        Some(Self { member: solo.member, of, at, stage: TryStage::Begun })
    }

    pub fn ended(finished: &Finished) -> Option<Self> {
        let game = &finished.game;
        let solo = game.solo()?;
        let (part, is_won) = match solo.purpose {
            Purpose::Lesson { step, .. } => (step, Lesson::was_passed(finished)),
            _ => (0, finished.outcome.winner() == Some(solo.side)),
        };
        let stage = if is_won {
            TryStage::Won(Passes::of_one(part, game.aid[solo.side]))
        } else if game.has_moved(solo.side) || finished.outcome.winner().is_some() {
            TryStage::Failed
        } else {
            return None;
        };
        // A try that lapses does so long after its last move.
        let at = if finished.outcome.winner().is_some() { finished.at } else { game.moved_at };
        Some(Self { stage, ..Self::begun(game, at)? })
    }
}

impl Passes {
    pub fn of_one(part: usize, aid: Aid) -> Self {
        let all = Passed::only(part);
        Self { all, unaided: if aid == Aid::default() { all } else { Passed::default() } }
    }
}

impl Mark {
    pub fn after(mut self, tried: &Try, assignment: &Assignment) -> Self {
        self.last_at = self.last_at.max(tried.at);
        match tried.stage {
            TryStage::Begun => Self { tries: self.tries + 1, ..self },
            // A lesson may have begun before its course was set, and then was no try at it.
            TryStage::Failed => Self { failed: self.tries.min(self.failed + 1), ..self },
            TryStage::Won(passes) => {
                Self { tries: self.tries.max(1), ..self }.with(passes, tried.at, assignment)
            }
        }
    }

    pub fn with(mut self, passes: Passes, now: Timestamp, assignment: &Assignment) -> Self {
        let had_help = self.has_had_help(assignment);
        self.passes.all = self.passes.all.and(passes.all);
        self.passes.unaided = self.passes.unaided.and(passes.unaided);
        if self.passes.all.next(assignment.parts()).is_none() {
            let is_newly_unaided = had_help && !self.has_had_help(assignment);
            let done = self.done.get_or_insert(Done { at: now, tries: self.tries });
            if is_newly_unaided {
                done.tries = self.tries;
            }
        }
        self
    }

    pub fn state(self, assignment: &Assignment) -> MarkState {
        match self.done {
            Some(done) => MarkState::Done {
                has_had_help: self.has_had_help(assignment),
                is_late: assignment.due.is_some_and(|due| done.at > due),
            },
            None if self.tries == 0 => MarkState::NotStarted,
            None if self.failed >= FAILURES_TO_BE_STUCK => MarkState::Stuck,
            None => MarkState::Tried,
        }
    }

    fn has_had_help(self, assignment: &Assignment) -> bool {
        self.passes.unaided.next(assignment.parts()).is_some()
    }
}

impl MarkState {
    pub fn is_done(self) -> bool {
        matches!(self, Self::Done { .. })
    }

    pub fn has_had_help(self) -> bool {
        matches!(self, Self::Done { has_had_help: true, .. })
    }

    pub fn is_late(self) -> bool {
        matches!(self, Self::Done { is_late: true, .. })
    }
}

impl Marks {
    pub fn state_of(&self, pupil: MemberId) -> MarkState {
        self.pupils.get(&pupil).copied().unwrap_or_default().state(&self.assignment)
    }

    pub fn those(&self, is_wanted: impl Fn(MarkState) -> bool) -> impl Iterator<Item = MemberId> {
        self.pupils.keys().copied().filter(move |pupil| is_wanted(self.state_of(*pupil)))
    }
}
