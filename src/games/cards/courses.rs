use super::board::cards_of;
use crate::{
    games::{Course, Lesson, LessonAnswer, Marking, Move, Style},
    words::{say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![
        Course {
            name: "31",
            typed_as: word::COURSE_31,
            title: say!(course_31_title),
            follows: None,
            #[cfg(test)]
            method: super::claims::open_with_a_five,
            lessons: vec![
                Lesson::new(
                    "cards 1-6 to 31 after 6 6 6 6 3",
                    "4",
                    say!(course_31_ask_1),
                    say!(course_31_tell_1),
                )
                .daring(),
                Lesson::new(
                    "cards 1-6 to 31 after 6 6 6 1",
                    "5",
                    say!(course_31_ask_2),
                    say!(course_31_tell_2),
                )
                .asking_what_to_leave(),
                Lesson::new(
                    "cards 1-6 to 31 after 6 6 3",
                    "2",
                    say!(course_31_ask_3),
                    say!(course_31_tell_3),
                )
                .asking_what_to_leave(),
                Lesson::new("cards 1-6 to 31", "3", say!(course_31_ask_4), say!(course_31_tell_4)),
                Lesson::new("31 after 3 4", "", say!(course_31_ask_5), say!(course_31_tell_5))
                    .styled(Style::Script("3 4 3 4 3 4")),
                Lesson::new("31 after 5 5", "2", say!(course_31_ask_6), say!(course_31_tell_6))
                    .asking((1..=6).map(card_to_run_out_of))
                    .styled(Style::Trap),
                Lesson::new("31", "1 2 5", say!(course_31_ask_7), say!(course_31_tell_7))
                    .styled(Style::Exam),
            ],
        },
        Course {
            name: "dudeney",
            typed_as: word::COURSE_DUDENEY,
            title: say!(course_dudeney_title),
            follows: None,
            #[cfg(test)]
            method: super::claims::go_all_or_half_the_way,
            lessons: vec![
                Lesson::new(
                    "cards 1-5 to 37 norepeat after 5 4 5 4 5 4 5 3",
                    "1 2",
                    say!(course_dudeney_ask_1),
                    say!(course_dudeney_tell_1),
                )
                .asking([
                    LessonAnswer::numbers(&[1, 2], " & ", Marking::Right),
                    LessonAnswer::numbers(
                        &[1, 3],
                        " & ",
                        Marking::Wrong(say!(course_dudeney_not_1)),
                    ),
                    LessonAnswer::numbers(
                        &[2, 3],
                        " & ",
                        Marking::Wrong(say!(course_dudeney_not_1)),
                    ),
                ]),
                Lesson::new(
                    "cards 1-5 to 37 norepeat after 5 4 5 4 5 4 3 1",
                    "3",
                    say!(course_dudeney_ask_2),
                    say!(course_dudeney_tell_2),
                ),
                Lesson::new(
                    "cards 1-5 to 37 norepeat after 5 4 5 4 5 2",
                    "5",
                    say!(course_dudeney_ask_3),
                    say!(course_dudeney_tell_3),
                )
                .asking_what_to_leave(),
                Lesson::new(
                    "cards 1-5 to 37 norepeat after 5 4 5 4 1",
                    "5",
                    say!(course_dudeney_ask_4),
                    say!(course_dudeney_tell_4),
                )
                .asking_what_to_leave(),
                Lesson::new(
                    "cards 1-5 to 37 norepeat",
                    "4",
                    say!(course_dudeney_ask_5),
                    say!(course_dudeney_tell_5),
                )
                .asking_what_to_leave()
                .styled(Style::Exam),
            ],
        },
    ]
}

/// On a key total, the card that would make the other side need this one adds up to 7 with it.
fn card_to_run_out_of(card: u16) -> LessonAnswer {
    let marking =
        if card == 5 { Marking::Right } else { Marking::Loses(Move::new(None, 7 - card)) };
    LessonAnswer::number(card, cards_of(card), marking)
}
