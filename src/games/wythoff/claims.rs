//! For tests: what each of the coach's sentences claims, and the method that the course teaches.

use itertools::Itertools;

use super::Wythoff;
use crate::games::{CoachClaim, Move, Position};

fn pair(position: &Position) -> Vec<u16> {
    position.of::<Wythoff>().sizes.into_iter().sorted().collect()
}

/// Goes on from the first pairs, each time with the smallest unused number and the next gap.
fn by_the_pattern(first: &[[u16; 2]], count: u16) -> Vec<Vec<u16>> {
    let mut pairs = first.iter().map(Vec::from).collect_vec();
    for gap in first.len() as u16..count {
        let unused = (0..).find(|size| !pairs.concat().contains(size)).unwrap();
        pairs.push(vec![unused, unused + gap]);
    }
    pairs
}

pub(super) fn holds(claim: &CoachClaim) -> Option<bool> {
    let now = pair(claim.position);
    let is_won = claim.is_won();
    Some(match claim.id {
        "wythoff-nudge" => true,
        "wythoff-pairs-win" => {
            let pairs = claim.numbers("pairs");
            claim.whoever_leaves(|left| pairs.chunks(2).contains(&&pair(left)[..]))
        }
        "wythoff-pattern" => {
            let first: &[_] = if claim.flag("misere") { &[[0, 1], [2, 2]] } else { &[] };
            let pairs = by_the_pattern(first, now[1] + 1);
            claim.later().iter().all(|later| pairs.contains(&pair(later)) != claim.wins(later))
        }
        "wythoff-can-reach-one" => claim.numbers("pair") == now && is_won,
        "wythoff-is-on-one" | "wythoff-leaves" => claim.numbers("pair") == now && !is_won,
        "wythoff-golden-ratio" => {
            let gap = claim.number("gap");
            let smaller = claim.number("smaller");
            now == [smaller, smaller + gap] && (f64::from(gap) * 1.618_034) as u16 == smaller
        }
        "rows-end-empty" => now == [0, 0],
        _ => return None,
    })
}

pub(super) fn leave_a_key_pair(position: &Position) -> Option<Move> {
    position.move_to(|left| by_the_pattern(&[], 6).contains(&pair(left)))
}
