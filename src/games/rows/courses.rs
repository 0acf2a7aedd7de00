use super::{Rows, columns::Columns};
use crate::{
    games::{Course, Lesson, LessonAnswer, Marking, Style},
    words::{Text, say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![
        Course {
            name: "13",
            typed_as: word::COURSE_13,
            title: say!(course_13_title),
            follows: None,
            #[cfg(test)]
            method: super::claims::leave_a_multiple_of_four,
            lessons: vec![
                Lesson::new("matches 3", "3", say!(course_13_ask_1), say!(course_13_tell_1))
                    .daring(),
                Lesson::new("matches 5", "1", say!(course_13_ask_2), say!(course_13_tell_2))
                    .asking_what_to_leave(),
                Lesson::new("matches 7", "3", say!(course_13_ask_3), say!(course_13_tell_3))
                    .asking_what_to_leave(),
                Lesson::new("matches 10", "2", say!(course_13_ask_4), say!(course_13_tell_4))
                    .asking_what_to_leave(),
                Lesson::new("matches 13", "1", say!(course_13_ask_5), say!(course_13_tell_5))
                    .asking_what_to_leave()
                    .styled(Style::Exam),
            ],
        },
        Course {
            name: "nim",
            typed_as: word::COURSE_NIM,
            title: say!(course_nim_title),
            follows: None,
            #[cfg(test)]
            method: super::claims::leave_even_columns,
            lessons: vec![
                Lesson::new("rows 1 2", "2:1", say!(course_nim_ask_1), say!(course_nim_tell_1)),
                Lesson::new("rows 3 5", "2:2", say!(course_nim_ask_2), say!(course_nim_tell_2))
                    .asking_what_to_leave(),
                Lesson::new(
                    "rows 2 2 4",
                    "3:4",
                    say!(course_nim_ask_3),
                    with_columns(say!(course_nim_tell_3), &[5, 3]),
                )
                .daring(),
                Lesson::new(
                    "rows 1 2 5",
                    "3:2",
                    say!(course_nim_ask_4),
                    with_columns(say!(course_nim_tell_4), &[1, 2, 3]),
                )
                .asking((1..=3).map(|row| {
                    let marking = if row == 3 {
                        Marking::Right
                    } else {
                        Marking::Wrong(say!(course_nim_not_4))
                    };
                    LessonAnswer::number(row, say!(rows_label, row), marking)
                })),
                Lesson::new(
                    "rows 1 4 7",
                    "3:2",
                    with_columns(say!(course_nim_ask_5), &[1, 4, 7]),
                    with_columns(say!(course_nim_tell_5), &[1, 4, 5]),
                )
                .asking([4, 2, 1].map(|weight| {
                    let marking = if weight == 2 {
                        Marking::Right
                    } else {
                        Marking::Wrong(say!(course_nim_not_5))
                    };
                    LessonAnswer::number(weight, say!(columns_answer, weight), marking)
                })),
                Lesson::new(
                    "rows 3 4 5",
                    "1:2",
                    say!(course_nim_ask_6),
                    with_columns(say!(course_nim_tell_6), &[1, 4, 5]),
                )
                .styled(Style::Exam),
            ],
        },
        Course {
            name: "misere",
            typed_as: word::COURSE_MISERE,
            title: say!(course_misere_title),
            follows: None,
            #[cfg(test)]
            method: super::claims::leave_even_columns_then_odd_singles,
            lessons: vec![
                Lesson::new(
                    "rows 3 misere",
                    "2",
                    say!(course_misere_ask_1),
                    say!(course_misere_tell_1),
                ),
                Lesson::new(
                    "rows 1 3 misere",
                    "2:3",
                    say!(course_misere_ask_2),
                    say!(course_misere_tell_2),
                )
                .asking([
                    LessonAnswer::word(word::ANSWER_ME, Marking::Right),
                    LessonAnswer::word(word::ANSWER_YOU, Marking::loses("2:2")),
                ]),
                Lesson::new(
                    "rows 1 1 4 misere",
                    "3:3",
                    say!(course_misere_ask_3),
                    say!(course_misere_tell_3),
                )
                .asking([
                    LessonAnswer::numbers(&[2], "", Marking::loses("3:4")),
                    LessonAnswer::numbers(&[3], "", Marking::Right),
                ]),
                Lesson::new(
                    "rows 2 4 misere",
                    "2:2",
                    say!(course_misere_ask_4),
                    say!(course_misere_tell_4),
                )
                .daring(),
                Lesson::new(
                    "rows 3 4 5 misere",
                    "1:2",
                    say!(course_misere_ask_5),
                    say!(course_misere_tell_5),
                )
                .styled(Style::Exam),
            ],
        },
    ]
}

fn with_columns(words: Text, sizes: &[u16]) -> Text {
    Text::lines([words, Columns::of(&Rows::of(sizes, None)).picture()])
}
