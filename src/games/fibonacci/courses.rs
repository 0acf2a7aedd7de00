use crate::{
    games::{Course, Lesson, LessonAnswer, Marking, Style},
    words::{say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![Course {
        name: "fibonacci",
        typed_as: word::COURSE_FIBONACCI,
        title: say!(course_fibonacci_title),
        follows: None,
        #[cfg(test)]
        method: super::claims::take_the_smallest_part,
        lessons: vec![
            Lesson::new(
                "fibonacci 5 after 2",
                "3",
                say!(course_fibonacci_ask_1),
                say!(course_fibonacci_tell_1),
            )
            .daring(),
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
            )
            .asking([
                LessonAnswer::numbers(&[4], "", Marking::loses("3")),
                LessonAnswer::numbers(&[5], "", Marking::Right),
                LessonAnswer::numbers(&[6], "", Marking::loses("1")),
            ]),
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
            .asking([
                LessonAnswer::numbers(
                    &[13, 7],
                    " + ",
                    Marking::Wrong(say!(course_fibonacci_not_whole)),
                ),
                LessonAnswer::numbers(&[13, 5, 2], " + ", Marking::Right),
                LessonAnswer::numbers(
                    &[8, 8, 3, 1],
                    " + ",
                    Marking::Wrong(say!(course_fibonacci_not_largest)),
                ),
            ])
            .styled(Style::Exam),
        ],
    }]
}
