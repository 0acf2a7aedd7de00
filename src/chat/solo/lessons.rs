//! Courses, and the way through their lessons.

use super::start::start;
use crate::{
    chat::{Event, refusal::Halt, response::Response},
    coach::{Course, Lesson},
    referee::{Finished, Purpose, Side},
};

pub(in crate::chat) fn courses(response: &mut Response) -> Result<(), Halt> {
    let profile = response.asked.context.facts.profile(response.asked.member)?;
    response.reply(Event::Courses(profile.clone()))
}

pub(in crate::chat) fn learn(
    response: &mut Response,
    course: &Course,
    step: Option<usize>,
) -> Result<(), Halt> {
    let profile = response.asked.context.facts.profile(response.asked.member)?;
    let passed = profile.lessons.get(course.name).copied().unwrap_or_default();
    start_lesson(response, course, step.or(passed.next(course.lessons.len())).unwrap_or(0))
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

/// Starts nothing past the course's end.
pub(super) fn start_lesson(
    response: &mut Response,
    course: &Course,
    step: usize,
) -> Result<(), Halt> {
    let Some(lesson) = course.lessons.get(step) else { return Ok(()) };
    let purpose = Purpose::Lesson { course: course.name.to_owned(), step };
    start(response, lesson.game.clone(), Side::First, purpose)
}
