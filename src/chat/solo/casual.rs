//! Playing the bot, taking a move back, and playing it again.

use super::{lessons::start_lesson, puzzles::rush, start::start};
use crate::{
    chat::{News, Refusal, refusal::Halt, response::Response},
    coach::Course,
    command::Play,
    referee::{Game, Purpose, Side},
    solver::Opponent,
};

pub(in crate::chat) fn play(response: &mut Response, play: &Play) -> Result<(), Halt> {
    let record = response.draw(response.asked.game_named(play.game.as_ref()))?;
    let bot = Opponent::new(play.level.unwrap_or(response.asked.context.house.level));
    start(response, record, play.side, Purpose::Casual(bot))
}

pub(in crate::chat) fn undo(response: &mut Response, game: &Game, side: Side) -> Result<(), Halt> {
    if !game.has_moved(side) {
        return Err(Refusal::NothingToUndo.into());
    }
    let mut game = response.to_change(game);
    game.take_back(side, response.asked.context.now);
    response.show(game, News::Undone(side))
}

/// A casual game is played again from the other side.
pub(in crate::chat) fn play_again(response: &mut Response, game: &Game) -> Result<(), Halt> {
    let solo = game.solo().ok_or(Refusal::NoRematch)?;
    match &solo.purpose {
        Purpose::Casual(bot) => {
            let purpose = Purpose::Casual(Opponent::new(bot.level));
            start(response, game.opening(), solo.side.other(), purpose)
        }
        Purpose::Lesson { course, step } => {
            let course = Course::named(course).filter(|course| *step < course.lessons.len());
            start_lesson(response, course.ok_or(Refusal::NoRematch)?, *step)
        }
        Purpose::Rush(ended) => rush(response, ended.family),
        Purpose::Puzzle { .. } | Purpose::Daily(_) => Err(Refusal::NoRematch.into()),
    }
}
