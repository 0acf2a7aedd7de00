//! The answer to `learn`: what to do next, and how far the member has come.

use super::{Control, Reader, Reply, Tone};
use crate::{
    coach::Course,
    command::{Action, Button, Verb},
    standing::{Passed, Profile},
    words::{Text, say},
};

pub(super) fn show(profile: &Profile, reader: &Reader) -> Reply {
    let courses = || Course::all().iter().map(|course| (course, profile.passed(course)));
    if !reader.has_buttons() {
        let entries = courses().map(|(course, passed)| entry(course, passed, reader).bullet());
        return Reply::of([say!(courses_lead)].into_iter().chain(entries));
    }
    let (headline, button) = match profile.next_lesson() {
        Some((course, step)) => {
            let label = say!(button_lesson, number = step + 1, lessons = course.lessons.len());
            (
                say!(courses_next, title = &course.title),
                Control::new(Tone::Main, label, Action::Learn(Some(course))),
            )
        }
        None => (
            say!(courses_all_done),
            Control::new(Tone::Main, say!(button_puzzle), Action::Puzzle(None)),
        ),
    };
    let begun: Vec<Text> = courses()
        .filter(|(_, passed)| passed.count() > 0)
        .map(|(course, passed)| progress(course, passed, reader))
        .collect();
    let below = if begun.is_empty() { say!(courses_lead) } else { Text::lines(begun) };
    let option = |(course, passed)| {
        (counted(course, passed), Button { stamp: None, action: Action::Learn(Some(course)) })
    };
    Reply::of([reader.adorned("🎓", headline).heading(), below]).with_buttons([button]).with_menu(
        None,
        say!(menu_courses),
        courses().map(option),
    )
}

fn counted(course: &Course, passed: Passed) -> Text {
    Text::joined(
        " · ",
        [course.title.clone(), format!("{}/{}", passed.count(), course.lessons.len()).into()],
    )
}

fn progress(course: &Course, passed: Passed, reader: &Reader) -> Text {
    let emoji = if passed.next(course.lessons.len()).is_none() { "✅" } else { "📖" };
    reader.adorned(emoji, counted(course, passed))
}

fn entry(course: &Course, passed: Passed, reader: &Reader) -> Text {
    let learn = reader.example(Verb::Learn, course.typed_as);
    let title = &course.title;
    let lessons = course.lessons.len();
    match passed.next(lessons) {
        _ if passed.count() == 0 => say!(courses_new, learn, title, lessons),
        Some(_) => say!(courses_begun, learn, title, passed = passed.count(), lessons),
        None => say!(courses_completed, learn, title),
    }
}

/// The coach's sentences that give a nim value.
const WITH_VALUES: [&str; 6] = [
    "columns-play-like",
    "columns-rounds-cancel",
    "kayles-values",
    "explore-values",
    "sums-values",
    "sums-left",
];

/// Wherever a value is printed, the course that explains it is a tap away.
pub(super) fn with_way_to_values(reply: Reply, reader: &Reader) -> Reply {
    let Some(course) = Course::named(Course::ON_VALUES) else { return reply };
    let is_in_the_course = reply.text.has_any_of(&["course-values-title"]);
    if !reply.text.has_any_of(&WITH_VALUES) || is_in_the_course {
        return reply;
    }
    let how = reader.without_buttons(say!(
        values_by_typing,
        learn = reader.example(Verb::Learn, course.typed_as)
    ));
    let button = Control::new(Tone::Quiet, say!(button_values), Action::Learn(Some(course)));
    Reply {
        text: Text::lines([reply.text, how]),
        lasting: reply.lasting.or(Some(button.into())),
        ..reply
    }
}

#[test]
fn each_sentence_with_a_value_exists() {
    assert!(WITH_VALUES.iter().all(|id| {
        crate::words::tests::written_messages(Default::default())
            .iter()
            .any(|(known, _)| known == id)
    }));
}
