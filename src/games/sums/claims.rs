//! For tests: what each of the coach's sentences claims, and the method that the course teaches.

use itertools::Itertools;

use super::courses::{ONE_THREE_FOUR, RUNS_OF_PINS, TWO_ROWS};
use crate::games::{
    CoachClaim, Move, Position,
    rows::holds_of_columns,
    samples::{reachable, record},
};

fn values(position: &Position) -> Vec<u16> {
    position.table().summands().iter().map(|part| CoachClaim::nim_value(part.clone())).collect()
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let now = values(claim.position);
    // The letter A would be read as an ace.
    let said = || {
        let text = claim.text("values");
        text.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse::<u16>).collect_vec()
    };
    Some(match claim.id {
        "sums-nudge" => true,
        "sums-end" => claim.position.is_over(),
        "sums-values" => said() == now,
        "sums-left" => said() == now && !claim.is_won(),
        "sums-change" | "sums-changes" => {
            let part = "ABCD".find(&claim.text("part"))?;
            let [from, to] = ["from", "to"].map(|name| claim.number(name));
            let mut wanted = now.clone();
            wanted[part] = to;
            now[part] == from
                && claim.aim.map(values) == Some(wanted)
                && claim.flag("is_larger") == (to > from)
        }
        _ => return holds_of_columns(claim, values),
    })
}

/// Looks each part of the last lesson up in the tables that it shows.
fn values_from_tables(position: &Position) -> Vec<u16> {
    let [row, pins, pair] = position.table().summands() else { return Vec::new() };
    let runs = pins.parts().into_iter().fold(0, |sum, run| sum ^ RUNS_OF_PINS[usize::from(run)]);
    let [first, second] = pair.pair().unwrap().map(usize::from);
    vec![ONE_THREE_FOUR[usize::from(row.number().unwrap())], runs, TWO_ROWS[first][second]]
}

pub(super) fn leave_even_columns_of_values(position: &Position) -> Option<Move> {
    position
        .move_to(|left| values_from_tables(left).into_iter().fold(0, |odd, value| odd ^ value) == 0)
}

#[test]
fn the_tables_of_the_course_are_true() {
    for position in reachable(record("rows 9 take 1,3,4 + kayles 5 + wythoff 2 4").position()) {
        assert_eq!(values_from_tables(&position), values(&position));
    }
}
