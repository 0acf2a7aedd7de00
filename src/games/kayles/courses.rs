use crate::{
    games::{Course, Lesson, Style},
    words::{say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![Course {
        name: "kayles",
        typed_as: word::COURSE_KAYLES,
        title: say!(course_kayles_title),
        follows: None,
        #[cfg(test)]
        method: super::claims::split_and_copy,
        lessons: vec![
            Lesson::new("kayles 2", "1-2", say!(course_kayles_ask_1), say!(course_kayles_tell_1))
                .daring(),
            Lesson::new("kayles 3", "2", say!(course_kayles_ask_2), say!(course_kayles_tell_2))
                .daring(),
            Lesson::new("kayles 4", "2-3", say!(course_kayles_ask_3), say!(course_kayles_tell_3))
                .daring(),
            Lesson::new(
                "kayles 6 after 3",
                "4 6",
                say!(course_kayles_ask_4),
                say!(course_kayles_tell_4),
            )
            .daring(),
            Lesson::new("kayles 12", "6-7", say!(course_kayles_ask_5), say!(course_kayles_tell_5))
                .styled(Style::Exam),
        ],
    }]
}
