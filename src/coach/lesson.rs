//! A lesson as it is played.

use crate::{
    games::{Course, Lesson, Study, Style},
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
