//! Short courses, which each family writes for itself.

use std::sync::LazyLock;

use super::{LessonAnswer, LessonQuestion, Move, Record};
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
    /// The course that it comes straight after, where that is not its family's place.
    pub follows: Option<&'static str>,
    /// The last is an exam on a whole game.
    pub lessons: Vec<Lesson>,
    /// The move that the lessons teach, for one who knows nothing else. A test holds that it passes the exam.
    #[cfg(test)]
    pub method: fn(&super::Position) -> Option<Move>,
}

/// One position to play out. The learner moves first.
#[derive(Debug)]
pub(crate) struct Lesson {
    pub game: Record,
    pub style: Style,
    /// Said before the first move.
    pub ask: Text,
    /// The answers to that, where it asks for something other than a move.
    pub question: Option<LessonQuestion>,
    /// Said once the lesson is passed.
    pub tell: Text,
    /// The winning first moves that the words rely on. A test holds them against plain search.
    pub wins: Vec<Move>,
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
    /// The name of the course that says what nim values are.
    pub const ON_VALUES: &'static str = "values";

    pub fn all() -> &'static [Self] {
        static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
            let mut all: Vec<Course> = Vec::new();
            for course in KINDS.iter().flat_map(|kind| (kind.courses)()) {
                let earlier = all.iter().position(|earlier| Some(earlier.name) == course.follows);
                all.insert(earlier.map_or(all.len(), |place| place + 1), course);
            }
            all
        });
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
    pub fn new(game: &str, wins: &str, ask: Text, tell: Text) -> Self {
        let game = game.parse().expect("a test reads every lesson");
        let wins = wins.split_whitespace().filter_map(|win| win.parse().ok()).collect();
        Self { game, style: Style::Guided, ask, question: None, tell, wins }
    }

    pub fn asking(self, answers: impl IntoIterator<Item = LessonAnswer>) -> Self {
        Self { question: Some(LessonQuestion::new(answers)), ..self }
    }

    pub fn asking_what_to_leave(self) -> Self {
        Self {
            question: Some(LessonQuestion::on_what_to_leave(self.game.position(), &self.wins)),
            ..self
        }
    }

    /// For a lesson that asks "Can you…?".
    pub fn daring(self) -> Self {
        let question =
            self.wins.first().map(|win| LessonQuestion::dare(self.game.position(), *win));
        Self { question, ..self }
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
