use crate::{
    games::{Course, Lesson, Style},
    words::{say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![Course {
        name: "wythoff",
        typed_as: word::COURSE_WYTHOFF,
        title: say!(course_wythoff_title),
        follows: None,
        #[cfg(test)]
        method: super::claims::leave_a_key_pair,
        lessons: vec![
            Lesson::new(
                "wythoff 3 3",
                "both:3",
                say!(course_wythoff_ask_1),
                say!(course_wythoff_tell_1),
            )
            .daring(),
            Lesson::new(
                "wythoff 1 4",
                "2:2",
                say!(course_wythoff_ask_2),
                say!(course_wythoff_tell_2),
            )
            .asking_what_to_leave(),
            Lesson::new(
                "wythoff 3 4",
                "both:2",
                say!(course_wythoff_ask_3),
                say!(course_wythoff_tell_3),
            )
            .asking_what_to_leave(),
            Lesson::new(
                "wythoff 3 8",
                "2:3",
                say!(course_wythoff_ask_4),
                say!(course_wythoff_tell_4),
            )
            .asking_what_to_leave(),
            Lesson::new(
                "wythoff 6 9",
                "both:2",
                say!(course_wythoff_ask_5),
                say!(course_wythoff_tell_5),
            )
            .asking_what_to_leave(),
            Lesson::new(
                "wythoff 9 14",
                "both:1",
                say!(course_wythoff_ask_6),
                say!(course_wythoff_tell_6),
            )
            .styled(Style::Exam),
        ],
    }]
}
