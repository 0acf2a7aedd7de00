//! The bot's part in a game: its moves, and its objections as a coach.

use crate::{
    chat::{Refusal, refusal::Halt, response::Response},
    coach::{Lesson, Refutation, Style},
    referee::{Game, Mode, Player, Purpose},
    rules::Move,
    solver::{Level, Opponent},
};

/// In a lesson or a puzzle, a move that throws the win away is answered and not made.
pub(in crate::chat) fn coach_objects(
    response: &Response,
    game: &Game,
    attempt: Move,
) -> Result<Option<Refutation>, Halt> {
    let lesson = Lesson::of(game);
    if let Some(planned) = lesson.and_then(|lesson| lesson.scripted(game.played().len()))
        && planned != attempt
    {
        return Err(Refusal::OffScript(planned).into());
    }
    let is_guided = match game.purpose() {
        None | Some(Purpose::Casual(_)) => false,
        Some(_) => lesson.is_none_or(|lesson| lesson.style != Style::Exam),
    };
    if !is_guided {
        return Ok(None);
    }
    Ok(Refutation::of(&response.strategy(&game.record)?, game.position(), attempt))
}

/// Makes the bot's move, if it has one. It is stored with the member's, so none is ever owed.
pub(in crate::chat) fn move_as_bot(response: &mut Response, game: &mut Game) -> Result<(), Halt> {
    if game.player(game.to_move()) != Player::Bot {
        return Ok(());
    }
    let lesson = Lesson::of(game);
    let strategy = response.strategy(&game.record)?;
    let Game { mode: Mode::Solo(solo), record, .. } = game else { return Ok(()) };
    let chosen = match &mut solo.purpose {
        Purpose::Casual(bot) => bot.choose(&strategy, record.position(), &mut response.dice),
        Purpose::Lesson { .. }
        | Purpose::Puzzle { .. }
        | Purpose::Daily(_)
        | Purpose::Rung { .. }
        | Purpose::Rush(_) => {
            let planned = lesson.and_then(|lesson| lesson.planned_reply(&strategy, record));
            planned.filter(|planned| record.position().after(*planned).is_ok()).or_else(|| {
                let mut teacher = Opponent::new(Level::Perfect);
                teacher.choose(&strategy, record.position(), &mut response.dice)
            })
        }
    };
    if let Some(legal) = chosen {
        game.play(legal, response.asked.context.now).expect("the solver chooses among legal moves");
    }
    Ok(())
}
