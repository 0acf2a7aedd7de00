//! The daily ladder. A member's climb is stored apart from any channel, and each rung is a game of one move.

use super::{puzzles::answer_once, start::start};
use crate::{
    chat::{Event, News, Refusal, refusal::Halt, response::Response},
    coach::Win,
    games::Study,
    referee::{Climb, Game, Outcome, Purpose, Side, Slot, Voided},
    rules::Move,
    standing::DailyResult,
    time::Day,
};

pub(in crate::chat) fn daily(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let day = asked.context.now.day();
    let so_far = asked.context.facts.climb(asked.member, day)?;
    let is_current = |game: &Game| {
        [Purpose::Rung { day, so_far }, Purpose::Daily(day)]
            .iter()
            .any(|it| game.purpose() == Some(it))
    };
    match response.draft.channel.game_in(Slot::Daily, asked.member).cloned() {
        // The member has turned to it again, so `/nim take` now means it.
        Some(begun) if is_current(&begun) => {
            response.show(response.to_change(&begun), News::Started)
        }
        Some(stale) => {
            response.draft.finish(Game::clone(&stale), Outcome::Void(Voided::SetAside))?;
            go_on(response, day, so_far)
        }
        None => go_on(response, day, so_far),
    }
}

pub(in crate::chat) fn answer_rung(
    response: &mut Response,
    rung: &Game,
    day: Day,
    so_far: Climb,
    answer: Move,
) -> Result<(), Halt> {
    // Its answers are no longer secret, and its week may have been won.
    if day != response.asked.context.now.day() {
        return Err(Refusal::LadderClosed.into());
    }
    // It has had its one try in another channel.
    if response.asked.context.facts.climb(response.asked.member, day)? != so_far {
        response.draft.finish(rung.clone(), Outcome::Void(Voided::SetAside))?;
        return daily(response);
    }
    let win = Win::find(&response.strategy(&rung.record)?, rung.position()).map(Box::new);
    let (finished, is_right) = answer_once(response, rung, answer)?;
    response.reply(Event::Answered { finished, win })?;
    go_on(response, day, so_far.after(is_right))
}

/// Sets the next rung or, past the last, tells the day's secret.
fn go_on(response: &mut Response, day: Day, so_far: Climb) -> Result<(), Halt> {
    let ladder = response.asked.context.facts.ladder(day)?.ok_or(Refusal::Broken)?;
    if let Some(rung) = ladder.rungs.get(usize::from(so_far.answered)) {
        return start(response, rung.clone(), Side::First, Purpose::Rung { day, so_far });
    }
    let top = ladder.top();
    let secret = Study { strategy: &response.strategy(top)?, position: top.position() }.explain();
    let result = result(response, day, so_far)?;
    response.reply(Event::DailyDone { result, top: top.clone().into(), secret })
}

pub(in crate::chat) fn share_daily(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let day = asked.context.now.day();
    let climb = asked.context.facts.climb(asked.member, day)?;
    if !climb.is_over() {
        return Err(Refusal::NothingToShare.into());
    }
    response.reply(Event::DailyShared(asked.member, result(response, day, climb)?))
}

fn result(response: &Response, day: Day, climb: Climb) -> Result<DailyResult, Halt> {
    let streak = response.asked.context.facts.profile(response.asked.member)?.streak;
    Ok(DailyResult { day, climb, streak: streak.after_solving(day) })
}
