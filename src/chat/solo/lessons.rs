//! Courses, and the way through their lessons.

use std::sync::Arc;

use super::start::start;
use crate::{
    chat::{Event, News, Refusal, refusal::Halt, response::Response},
    coach::{Course, Lesson, Refutation},
    games::Marking,
    referee::{Finished, Game, Outcome, Purpose, Side, Voided},
};

pub(in crate::chat) fn courses(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    response.reply(Event::Courses(
        asked.context.facts.profile(asked.member)?.clone(),
        asked.open_tasks()?,
    ))
}

pub(in crate::chat) fn learn(
    response: &mut Response,
    course: &Course,
    step: Option<usize>,
) -> Result<(), Halt> {
    let profile = response.asked.context.facts.profile(response.asked.member)?;
    let passed = profile.passed(course);
    start_lesson(response, course, step.or(passed.next(course.lessons.len())).unwrap_or(0))
}

/// A right answer brings back the moves. A wrong one counts as a wrong try.
pub(in crate::chat) fn answer_question(
    response: &mut Response,
    place: Option<usize>,
) -> Result<(), Halt> {
    let (before, side) = response.asked.seat_on_turn()?;
    let question = Lesson::question_of(before).ok_or(Refusal::OldBoard(Arc::clone(before)))?;
    let (place, answer) = place
        .and_then(|place| Some((place, question.answers.get(place)?)))
        .ok_or(Refusal::NoSuchAnswer(Arc::clone(before)))?;
    let refutation = match answer.marking {
        Marking::Right => {
            let game = Game { has_answered: true, ..response.to_change(before) };
            return response.show(game, News::Answered(place));
        }
        Marking::Loses(play) => {
            Refutation::of(&response.strategy(&before.record)?, before.position(), play)
        }
        Marking::Wrong(_) => None,
    };
    let mut game = Game::clone(before);
    game.aid[side].undos += 1;
    let game = response.draft.keep(game);
    response.reply(Event::WrongAnswer { game, place, refutation: refutation.map(Box::new) })
}

/// Goes straight on to the next lesson, if this game was one that has been passed.
pub(in crate::chat) fn continue_course(
    response: &mut Response,
    finished: &Finished,
) -> Result<(), Halt> {
    match finished.game.purpose() {
        Some(Purpose::Lesson { course, step }) if Lesson::was_passed(finished) => {
            Course::named(course).map_or(Ok(()), |course| start_lesson(response, course, step + 1))
        }
        _ => Ok(()),
    }
}

pub(in crate::chat) fn skip_lesson(response: &mut Response) -> Result<(), Halt> {
    let (game, _) = response.asked.seat()?;
    let Some(Purpose::Lesson { course, step }) = game.purpose() else {
        return Err(Refusal::OldBoard(Arc::clone(game)).into());
    };
    let course = Course::named(course).filter(|course| step + 1 < course.lessons.len());
    let course = course.ok_or(Refusal::OldBoard(Arc::clone(game)))?;
    // The member has asked to leave it, and need not be told that it is set aside.
    response.draft.finish(Game::clone(game), Outcome::Void(Voided::SetAside))?;
    start_lesson(response, course, step + 1)
}

/// Starts nothing past the course's end.
pub(in crate::chat) fn start_lesson(
    response: &mut Response,
    course: &Course,
    step: usize,
) -> Result<(), Halt> {
    let Some(lesson) = course.lessons.get(step) else { return Ok(()) };
    let purpose = Purpose::Lesson { course: course.name.to_owned(), step };
    start(response, lesson.game.clone(), Side::First, purpose)
}
