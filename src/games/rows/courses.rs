use super::{Rows, columns::Columns};
use crate::{
    games::{Course, Lesson, Style},
    words::{Text, say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![
        Course {
            name: "13",
            typed_as: word::COURSE_13,
            title: say!(course_13_title),
            lessons: vec![
                Lesson::new("matches 3", "3", say!(course_13_ask_1), say!(course_13_tell_1)),
                Lesson::new("matches 5", "1", say!(course_13_ask_2), say!(course_13_tell_2)),
                Lesson::new("matches 7", "3", say!(course_13_ask_3), say!(course_13_tell_3)),
                Lesson::new("matches 10", "2", say!(course_13_ask_4), say!(course_13_tell_4)),
                Lesson::new("matches 13", "1", say!(course_13_ask_5), say!(course_13_tell_5))
                    .styled(Style::Exam),
            ],
        },
        Course {
            name: "nim",
            typed_as: word::COURSE_NIM,
            title: say!(course_nim_title),
            lessons: vec![
                Lesson::new("rows 1 2", "2:1", say!(course_nim_ask_1), say!(course_nim_tell_1)),
                Lesson::new("rows 3 5", "2:2", say!(course_nim_ask_2), say!(course_nim_tell_2)),
                Lesson::new(
                    "rows 2 2 4",
                    "3:4",
                    say!(course_nim_ask_3),
                    with_columns(say!(course_nim_tell_3), &[5, 3]),
                ),
                Lesson::new(
                    "rows 1 2 5",
                    "3:2",
                    say!(course_nim_ask_4),
                    with_columns(say!(course_nim_tell_4), &[1, 2, 3]),
                ),
                Lesson::new(
                    "rows 1 4 7",
                    "3:2",
                    with_columns(say!(course_nim_ask_5), &[1, 4, 7]),
                    with_columns(say!(course_nim_tell_5), &[1, 4, 5]),
                ),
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
                ),
                Lesson::new(
                    "rows 1 1 4 misere",
                    "3:3",
                    say!(course_misere_ask_3),
                    say!(course_misere_tell_3),
                ),
                Lesson::new(
                    "rows 2 4 misere",
                    "2:2",
                    say!(course_misere_ask_4),
                    say!(course_misere_tell_4),
                ),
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
