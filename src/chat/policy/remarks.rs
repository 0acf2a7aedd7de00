//! What the coach says unasked, before and after a game with the bot. It gives nothing away while a question is open.

use super::secrets;
use crate::{
    chat::{Afterword, Caveat, Need, situation::Situation},
    coach::{Lesson, Win},
    games::Study,
    referee::{Finished, Game, Purpose, Side, Solo},
    solver::Level,
};

fn is_question_open(asked: Situation) -> Result<bool, Need> {
    Ok(!asked.context.facts.open_polls(asked.member, asked.context.now)?.is_empty())
}

/// For a game in which nobody has moved yet.
pub(in crate::chat) fn caveat(game: &Game, asked: Situation) -> Result<Option<Caveat>, Need> {
    let Some(Solo { side, purpose: Purpose::Casual(bot), assignment: None, .. }) = game.solo()
    else {
        return Ok(None);
    };
    let position = game.position();
    let may_be_doomed =
        bot.level == Level::Perfect && secrets::is_open(&game.record, asked.context);
    let may_be_short = position.is_misere() && game.given == 0 && *side == Side::First;
    if !(may_be_doomed || may_be_short) || is_question_open(asked)? {
        return Ok(None);
    }
    let strategy = &asked.context.solver.strategy(&game.record)?;
    Ok(if may_be_doomed && Side::favourite(strategy.wins(position)) != *side {
        Some(Caveat::OnLosingSide)
    } else if may_be_short && (Study { strategy, position }).finisher().is_some() {
        Some(Caveat::EndsAtOnce)
    } else {
        None
    })
}

pub(in crate::chat) fn afterword(
    finished: &Finished,
    asked: Situation,
) -> Result<Option<Afterword>, Need> {
    let game = &finished.game;
    let solver = &asked.context.solver;
    if solver.was_hopeless(finished)? {
        return Ok(Some(Afterword::WasHopeless));
    }
    let is_given_up = !game.position().is_over();
    let has_solution = match game.purpose() {
        Some(Purpose::Puzzle { .. }) => true,
        Some(Purpose::Lesson { .. }) => is_given_up && !Lesson::was_passed(finished),
        Some(Purpose::Casual(_) | Purpose::Daily(_) | Purpose::Rung { .. } | Purpose::Rush(_))
        | None => false,
    };
    if !has_solution || finished.outcome.winner().is_none() || is_question_open(asked)? {
        return Ok(None);
    }
    let strategy = &solver.strategy(&game.record)?;
    let opening = game.opening();
    let own_first =
        game.played().first().and_then(|play| Win::of(strategy, opening.position(), *play));
    Ok(match Win::find(strategy, game.position()) {
        Some(here) => Some(Afterword::WinsHere(here)),
        None => own_first
            .or_else(|| Win::find(strategy, opening.position()))
            .map(Afterword::WinsAtStart),
    })
}
