use crate::{
    games::{Course, Lesson, Style},
    words::{say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![Course {
        name: "fibonacci",
        typed_as: word::COURSE_FIBONACCI,
        title: say!(course_fibonacci_title),
        lessons: vec![
            Lesson::new(
                "fibonacci 5 after 2",
                "3",
                say!(course_fibonacci_ask_1),
                say!(course_fibonacci_tell_1),
            ),
            Lesson::new(
                "fibonacci 4",
                "1",
                say!(course_fibonacci_ask_2),
                say!(course_fibonacci_tell_2),
            ),
            Lesson::new(
                "fibonacci 7",
                "2",
                say!(course_fibonacci_ask_3),
                say!(course_fibonacci_tell_3),
            ),
            Lesson::new(
                "fibonacci 12",
                "1",
                say!(course_fibonacci_ask_4),
                say!(course_fibonacci_tell_4),
            ),
            Lesson::new(
                "fibonacci 20",
                "2",
                say!(course_fibonacci_ask_5),
                say!(course_fibonacci_tell_5),
            )
            .styled(Style::Exam),
        ],
    }]
}
