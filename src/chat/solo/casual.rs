//! Playing the bot, taking a move back, and playing it again.

use std::sync::Arc;

use super::{lessons::start_lesson, puzzles::rush, start::start};
use crate::{
    chat::{News, Refusal, refusal::Halt, response::Response},
    coach::Course,
    command::{Command, Play, Shift},
    referee::{Game, Player, Purpose, Side, Slot, Solo},
    solver::Opponent,
};

pub(in crate::chat) fn play(response: &mut Response, play: &Play) -> Result<(), Halt> {
    let record = response.asked.game_named(play.game.as_ref()).draw(&mut response.dice);
    let bot = Opponent::new(play.level.unwrap_or(response.asked.context.house.level));
    start(response, record, play.side, Purpose::Casual(bot))
}

/// The level of a game stays as it is, so this offers a new one.
pub(in crate::chat) fn change_level(response: &mut Response, shift: Shift) -> Result<(), Halt> {
    let asked = response.asked;
    let ended = asked.channel.just_ended_for(asked.member).map(|ended| &ended.game);
    let live = asked.channel.game_in(Slot::Against(Player::Bot), asked.member);
    let casual = live.map(Arc::as_ref).or(ended);
    let (game, side, level) = match casual
        .filter(|game| response.may_list(game))
        .and_then(|game| Some((game, game.solo()?)))
    {
        Some((game, Solo { purpose: Purpose::Casual(bot), .. })) => {
            let (record, side) = game.whole(&asked.context.settings.presets);
            (Some(record.into()), side, bot.level)
        }
        _ => (None, Side::First, asked.context.house.level),
    };
    let shifted = match shift {
        Shift::Easier => level.easier(),
        Shift::Same => None,
        Shift::Harder => level.harder(),
    };
    let play = Play { game, level: shifted.or(Some(level)), side, private: false };
    let ends_game = live.is_some();
    Err(Refusal::Unsure { command: Command::Play(play).into(), game: None, ends_game }.into())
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
            let (record, side) = game.whole(&response.asked.context.settings.presets);
            start(response, record, side.other(), purpose)
        }
        Purpose::Lesson { course, step } => {
            let course = Course::named(course).filter(|course| *step < course.lessons.len());
            start_lesson(response, course.ok_or(Refusal::NoRematch)?, *step)
        }
        Purpose::Rush(ended) => rush(response, ended.family),
        Purpose::Puzzle { .. } | Purpose::Daily(_) | Purpose::Rung { .. } => {
            Err(Refusal::NoRematch.into())
        }
    }
}
