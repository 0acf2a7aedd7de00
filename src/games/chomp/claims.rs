//! For tests: what each of the coach's sentences claims, and the method that the course teaches.

use super::Chomp;
use crate::games::{CoachClaim, Move, Position};

const SHAPES: [&str; 5] = ["an L", "two rows", "two columns", "three rows", "three columns"];

/// Whether a bar has the shape that these words describe.
fn is(shape: &str, position: &Position) -> bool {
    let rows = position.table().parts();
    let columns: Vec<u16> =
        (1..=rows[0]).map(|column| position.of::<Chomp>().height(column)).collect();
    match &(if shape.contains("rows") { rows.clone() } else { columns.clone() })[..] {
        _ if shape.starts_with("an L") => {
            rows == columns && rows.get(1).is_none_or(|row| *row == 1)
        }
        [1] => shape.starts_with("two"),
        [first, second] => shape.starts_with("two") && *first == second + 1,
        [first, second, 2] => shape.starts_with("three") && *first == second + 2,
        _ => false,
    }
}

/// Whether each bite from such a shape has a reply that leaves one of these.
fn can_be_kept(
    claim: &CoachClaim,
    shapes: &[&str],
    next: impl Fn(&str, &Position) -> bool,
) -> bool {
    let later = claim.later();
    shapes.iter().all(|shape| {
        let mut kept = later.iter().filter(|it| is(shape, it) && !claim.wins(it));
        kept.all(|it| {
            it.successors().all(|(_, bitten)| bitten.move_to(|left| next(shape, left)).is_some())
        })
    })
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let position = claim.position;
    let is_won = claim.is_won();
    let is_known = |position: &Position| SHAPES.iter().any(|shape| is(shape, position));
    let squares = |position: &Position| position.of::<Chomp>().squares();
    Some(match claim.id {
        "chomp-nudge" => true,
        "chomp-nudge-plan" | "chomp-one-bite-away" => claim.aim.is_some_and(is_known),
        "chomp-plan-wins" => {
            // The next sentence says where a misère game parts from the plan.
            let has_arms = |left: &Position| !left.is_misere() || squares(left) > 2;
            claim.whoever_leaves(|left| is(&claim.text("shape"), left) && has_arms(left))
        }
        "chomp-leaves" => is(&claim.text("shape"), position) && !is_won,
        "chomp-is-so-already" => is_known(position) && !is_won,
        "chomp-copy" => can_be_kept(claim, &SHAPES[..1], is),
        "chomp-copy-misere" => can_be_kept(claim, &SHAPES[..1], |shape, left| {
            squares(left) == 1 || (is(shape, left) && squares(left) > 2)
        }),
        "chomp-restore" => can_be_kept(claim, &SHAPES[1..3], is),
        "chomp-restore-or-simplify" => can_be_kept(claim, &SHAPES[3..], |_, left| is_known(left)),
        "chomp-stolen-move" => {
            is_won && position.table().parts().windows(2).all(|two| two[0] == two[1])
        }
        "search-no-rule" if !position.is_misere() => {
            !is_known(position) && position.move_to(is_known).is_none()
        }
        "chomp-end" => squares(position) == 0,
        _ => return None,
    })
}

pub(super) fn leave_a_known_shape(position: &Position) -> Option<Move> {
    position.move_to(|left| SHAPES.iter().any(|shape| is(shape, left)))
}

#[test]
fn every_bite_of_the_three_row_shape_has_an_answer_among_the_shapes() {
    for (columns, second) in (4..=10).zip('c'..) {
        let game = crate::games::samples::record(&format!("chomp 3x{columns} after c3 {second}2"));
        assert!(
            game.position().successors().all(|(_, next)| leave_a_known_shape(&next).is_some()),
            "{game}"
        );
    }
}
