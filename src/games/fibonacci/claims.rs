//! For tests: what each of the coach's sentences claims, and the method that the course teaches.

use std::iter;

use super::Fibonacci;
use crate::games::{CoachClaim, Move, Position};

/// Always the largest Fibonacci number that fits, with the last match of a misère game set aside.
fn parts(position: &Position) -> Vec<u16> {
    let numbers = || iter::successors(Some((1, 2)), |(one, next)| Some((*next, one + next)));
    let mut rest = position.of::<Fibonacci>().left.saturating_sub(position.is_misere().into());
    let next_part = || {
        let part = numbers().map(|(number, _)| number).take_while(|it| *it <= rest).last()?;
        rest -= part;
        Some(part)
    };
    iter::from_fn(next_part).collect()
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let (table, now): (&Fibonacci, _) = (claim.position.of(), parts(claim.position));
    let is_sum = || match &claim.numbers("sum")[..] {
        [whole, said @ ..] if !said.is_empty() => said == now && *whole == now.iter().sum::<u16>(),
        only => only == now,
    };
    let is_out_of_reach = || {
        claim.number("most") == table.most
            && now.last() == Some(&claim.number("part"))
            && !claim.is_won()
    };
    Some(match claim.id {
        "fibonacci-nudge" => true,
        "fibonacci-split" => is_sum(),
        "fibonacci-smallest-wins" => {
            let aim = take_the_smallest_part(claim.position).and_then(|play| claim.after([play]));
            let decides = |it: &Position| take_the_smallest_part(it).is_some() == claim.wins(it);
            aim.as_ref() == claim.aim && claim.later().iter().all(|it| it.is_over() || decides(it))
        }
        "fibonacci-within-reach" => claim.number("most") == table.most && claim.is_won(),
        "fibonacci-out-of-reach" => is_out_of_reach(),
        "fibonacci-leaves" => is_sum() && is_out_of_reach(),
        "rows-end-empty" => table.left == 0,
        _ => return None,
    })
}

pub(super) fn take_the_smallest_part(position: &Position) -> Option<Move> {
    let smallest = parts(position).pop()?;
    position.legal_moves().find(|play| play.amount() == smallest)
}
