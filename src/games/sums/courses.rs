use itertools::Itertools;

use crate::{
    games::{Course, Lesson, LessonAnswer, Marking, Style},
    words::{Align, Grid, Text, say, word},
};

/// The values that the lessons show or ask for. A test holds them against plain search.
pub(super) const ONE_THREE_FOUR: [u16; 10] = [0, 1, 0, 1, 2, 3, 2, 0, 1, 0];
pub(super) const RUNS_OF_PINS: [u16; 6] = [0, 1, 2, 3, 1, 4];
pub(super) const TWO_ROWS: [[u16; 5]; 3] = [[0, 1, 2, 3, 4], [1, 2, 0, 4, 5], [2, 0, 1, 5, 3]];

pub(super) fn all() -> Vec<Course> {
    vec![Course {
        name: Course::ON_VALUES,
        typed_as: word::COURSE_VALUES,
        title: say!(course_values_title),
        follows: Some("nim"),
        #[cfg(test)]
        method: super::claims::leave_even_columns_of_values,
        lessons: vec![
            Lesson::new(
                "rows 3 + rows 6 take 1-3",
                "A:1 B:3",
                say!(course_values_ask_1),
                say!(course_values_tell_1),
            ),
            next_in_table(
                4,
                "rows 3",
                "B:1",
                say!(course_values_ask_2),
                say!(course_values_tell_2),
            ),
            next_in_table(
                5,
                "rows 1",
                "A:4",
                say!(course_values_ask_3),
                say!(course_values_tell_3),
            ),
            next_in_table(
                6,
                "rows 3",
                "A:1 B:1",
                say!(course_values_ask_4),
                say!(course_values_tell_4),
            ),
            next_in_table(
                7,
                "rows 2",
                "A:1 A:3 B:2",
                say!(course_values_ask_4),
                say!(course_values_tell_5),
            ),
            Lesson::new(
                "rows 9 take 1,3,4 + kayles 3",
                "A:4 B:2",
                Text::lines([say!(course_values_ask_6), tables(false)]),
                say!(course_values_tell_6),
            ),
            Lesson::new(
                "rows 6 take 1,3,4 + kayles 5 + wythoff 1 1",
                "B:3",
                say!(course_values_ask_7),
                say!(course_values_tell_7),
            ),
            Lesson::new(
                "rows 9 take 1,3,4 + kayles 5 + wythoff 2 4",
                "B:1-2 B:2-3 B:3-4 B:4-5 C:both:1 C:1:2",
                Text::lines([say!(course_values_ask_8), tables(true)]),
                say!(course_values_tell_8),
            )
            .styled(Style::Exam),
        ],
    }]
}

/// Asks for the value of a row from which 1, 3 or 4 may be taken, and then for the move beside a Nim row.
fn next_in_table(size: usize, beside: &str, wins: &str, ask: Text, tell: Text) -> Lesson {
    let reached = [1, 3, 4].map(|amount| ONE_THREE_FOUR[size - amount]);
    let answer = |value: u16| {
        let marking = match value {
            _ if value == ONE_THREE_FOUR[size] => Marking::Right,
            _ if reached.contains(&value) => Marking::Wrong(say!(course_values_is_reached, value)),
            _ => Marking::Wrong(say!(course_values_not_least)),
        };
        LessonAnswer::numbers(&[value], "", marking)
    };
    let known = ONE_THREE_FOUR[..size].iter().map(|value| Text::from(*value)).chain(["?".into()]);
    let table = grid([
        line(say!(course_values_size), (0..=size).map(Text::from)),
        line(say!(course_values_value), known),
    ]);
    Lesson::new(
        &format!("rows {size} take 1,3,4 + {beside}"),
        wins,
        Text::lines([ask, table]),
        tell,
    )
    .asking((0..=3).map(answer))
}

fn tables(has_third: bool) -> Text {
    let of = |name: &'static str, values: &[u16]| {
        line(name.into(), values.iter().copied().map(Text::from))
    };
    let sizes = line(Text::Nothing, (0..ONE_THREE_FOUR.len()).map(Text::from));
    let third = ["C0:", "C1:", "C2:"]
        .into_iter()
        .zip(&TWO_ROWS)
        .filter(|_| has_third)
        .map(|(name, values)| of(name, values));
    grid([sizes, of("A:", &ONE_THREE_FOUR), of("B:", &RUNS_OF_PINS)].into_iter().chain(third))
}

fn line(name: Text, cells: impl Iterator<Item = Text>) -> Vec<Text> {
    [name].into_iter().chain(cells).collect_vec()
}

fn grid(lines: impl IntoIterator<Item = Vec<Text>>) -> Text {
    Grid::new(&[Align::Left(0), Align::Right(1)], lines).into()
}
