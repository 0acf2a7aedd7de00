//! For tests: what each of the coach's sentences claims, and the method that the course teaches.

use itertools::Itertools;

use super::Kayles;
use crate::games::{CoachClaim, Move, Position, rows::holds_of_columns};

fn runs(position: &Position) -> Vec<u16> {
    position.table().parts()
}

fn value(length: u16) -> u16 {
    CoachClaim::nim_value(Kayles::whole(length))
}

fn values(position: &Position) -> Vec<u16> {
    runs(position).into_iter().map(value).collect()
}

fn without_a_twin(position: &Position) -> Vec<u16> {
    let counts = runs(position).into_iter().counts();
    counts.into_iter().filter(|(_, count)| count % 2 == 1).map(|(run, _)| run).sorted().collect()
}

fn has_only_twins(position: &Position) -> bool {
    without_a_twin(position).is_empty()
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let position = claim.position;
    let now = runs(claim.position);
    let are_single_pins = || now == vec![1; claim.number("count").into()];
    Some(match claim.id {
        "kayles-nudge-copy" => claim.aim.is_some_and(has_only_twins),
        "kayles-twins-win" => {
            claim.whoever_leaves(has_only_twins)
                && claim.flag("already") == has_only_twins(position)
                && claim.flag("already") != claim.is_won()
        }
        "kayles-leaves-twins" => has_only_twins(position) && !claim.is_won(),
        "kayles-values" => claim.numbers("values").chunks(2).all(|said| value(said[0]) == said[1]),
        "kayles-play-like" => {
            let said = claim.numbers("runs");
            said.iter().copied().sorted().eq(without_a_twin(position))
                && said.iter().copied().map(value).eq(claim.numbers("values"))
                && claim.flag("twins") == (said.len() < now.len())
        }
        "kayles-single-pins" => {
            are_single_pins() && claim.whoever_leaves(|left| runs(left).len() % 2 == 1)
        }
        "kayles-leaves-single-pins" => are_single_pins() && now.len() % 2 == 1 && !claim.is_won(),
        "kayles-end" => now.is_empty(),
        _ => return holds_of_columns(claim, values),
    })
}

pub(super) fn split_and_copy(position: &Position) -> Option<Move> {
    position.move_to(has_only_twins)
}
