//! A lesson as it is played.

use crate::{
    games::{Course, Lesson, LessonQuestion, Study, Style, TypedMove},
    referee::{Finished, Game, Player, Purpose},
    rules::{Move, Record},
    solver::Strategy,
};

impl Lesson {
    /// The lesson that a game is, if it is one.
    pub fn of(game: &Game) -> Option<&'static Self> {
        let Purpose::Lesson { course, step } = game.purpose()? else { return None };
        Course::named(course)?.lessons.get(*step)
    }

    /// The question of a lesson in which nobody has moved yet.
    pub fn question_of(game: &Game) -> Option<&'static LessonQuestion> {
        if game.played().is_empty() { Self::of(game)?.question.as_ref() } else { None }
    }

    /// That question, until it has had its right answer.
    pub fn open_question(game: &Game) -> Option<&'static LessonQuestion> {
        if game.has_answered { None } else { Self::question_of(game) }
    }

    /// Reads words as an answer, if a question is open. One that it does not list has no place.
    pub fn answer_in(game: &Game, typed: &TypedMove) -> Option<Option<usize>> {
        let question = Self::open_question(game)?;
        let words = typed.as_answer()?;
        let place = question.place_of(words);
        // An exam refutes no move, so there a wrong answer must not be played as one.
        let lesson = Self::of(game)?;
        let is_safe = |play| lesson.style != Style::Exam || lesson.wins.contains(&play);
        let is_move = || typed.fit(game.position()).is_ok_and(is_safe);
        if place.is_some() || (question.takes_the_like_of(words) && !is_move()) {
            Some(place)
        } else {
            None
        }
    }

    /// The teacher's move, where the lesson wants a particular one.
    pub fn planned_reply(&self, strategy: &Strategy, record: &Record) -> Option<Move> {
        match self.style {
            Style::Trap => {
                let position = record.position();
                position.table().by_rule_of_thumb(Study { strategy, position }).first().copied()
            }
            _ => self.scripted(record.moves().len().checked_sub(self.game.moves().len())?),
        }
    }

    /// Whether a game was a lesson, played out to the end that it was meant to have.
    pub fn was_passed(finished: &Finished) -> bool {
        let game = &finished.game;
        let won = finished.outcome.winner().is_some_and(|side| game.player(side) != Player::Bot);
        game.position().is_over()
            && Self::of(game).is_some_and(|lesson| won || matches!(lesson.style, Style::Script(_)))
    }
}
