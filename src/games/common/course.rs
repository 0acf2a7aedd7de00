//! Short courses, which each family writes for itself.

use std::sync::LazyLock;

use super::{Move, Record};
use crate::{
    games::KINDS,
    words::{Text, Word},
};

#[derive(Debug)]
pub(crate) struct Course {
    /// Stored with each member's progress, so it never changes. Nor does the order of the lessons.
    pub name: &'static str,
    pub typed_as: Word,
    pub title: Text,
    /// The last is an exam on a whole game.
    pub lessons: Vec<Lesson>,
}

/// One position to play out. The learner moves first.
#[derive(Debug)]
pub(crate) struct Lesson {
    pub game: Record,
    pub style: Style,
    /// Said before the first move.
    pub ask: Text,
    /// Said once the lesson is passed.
    pub tell: Text,
    /// The winning first moves that the words rely on. A test holds them against plain search.
    #[cfg_attr(not(test), expect(dead_code))]
    pub wins: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    /// A move that throws the win away is refuted and not made.
    Guided,
    /// Guided, against an opponent that trusts the rule of thumb.
    Trap,
    /// Both sides start with these moves, and the learner is meant to lose.
    Script(&'static str),
    /// A real game, which has to be won.
    Exam,
}

impl Course {
    pub fn all() -> &'static [Self] {
        static COURSES: LazyLock<Vec<Course>> =
            LazyLock::new(|| KINDS.iter().flat_map(|kind| (kind.courses)()).collect());
        &COURSES
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|course| course.name == name)
    }
}

/// There is one of each course, so its name tells it apart.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Lesson {
    pub fn new(game: &str, wins: &'static str, ask: Text, tell: Text) -> Self {
        let game = game.parse().expect("a test reads every lesson");
        Self { game, style: Style::Guided, ask, tell, wins }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The move that the script calls for after this many.
    pub fn scripted(&self, played: usize) -> Option<Move> {
        let Style::Script(moves) = self.style else { return None };
        moves.split(' ').nth(played)?.parse().ok()
    }
}
