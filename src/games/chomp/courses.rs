use super::Chomp;
use crate::{
    games::{Course, Lesson, Record, Style},
    words::{Text, say, word},
};

pub(super) fn all() -> Vec<Course> {
    vec![Course {
        name: "chomp",
        typed_as: word::COURSE_CHOMP,
        title: say!(course_chomp_title),
        follows: None,
        #[cfg(test)]
        method: super::claims::leave_a_known_shape,
        lessons: vec![
            Lesson::new("chomp 1x4", "b1", say!(course_chomp_ask_1), say!(course_chomp_tell_1))
                .daring(),
            Lesson::new("chomp 2x2", "b2", say!(course_chomp_ask_2), say!(course_chomp_tell_2)),
            Lesson::new("chomp 4x4", "b2", say!(course_chomp_ask_3), say!(course_chomp_tell_3))
                .daring(),
            Lesson::new("chomp 2x5", "e2", say!(course_chomp_ask_4), say!(course_chomp_tell_4)),
            Lesson::new(
                "chomp 3x4 after c2 b3",
                "c1",
                say!(course_chomp_ask_5),
                Text::lines([say!(course_chomp_tell_5), picture("chomp 3x5 after d2 c3")]),
            )
            .daring(),
            Lesson::new("chomp 3x4", "c2", say!(course_chomp_ask_6), say!(course_chomp_tell_6))
                .styled(Style::Exam),
        ],
    }]
}

fn picture(game: &str) -> Text {
    let game: Record = game.parse().expect("a test reads every lesson");
    let bar: &Chomp = game.position().of();
    bar.grid(bar).into()
}
