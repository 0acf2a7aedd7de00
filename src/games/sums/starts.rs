//! Sums that are drawn by chance, from whichever families have small tables.

use rand::{Rng, seq::SliceRandom};

use super::notation::joined;
use crate::games::{KINDS, Record};

/// No two parts are of one family.
pub(super) fn of_parts(count: usize, dice: &mut dyn Rng) -> Option<Record> {
    let mut kinds = KINDS.to_vec();
    kinds.shuffle(dice);
    let parts: Vec<Record> =
        kinds.into_iter().filter_map(|kind| (kind.small)(dice)).take(count).collect();
    joined(&parts).ok()
}

pub(super) fn of_the_day(hardness: u8, dice: &mut dyn Rng) -> Option<Record> {
    match hardness {
        ..=2 => None,
        3..=4 => of_parts(2, dice),
        _ => of_parts(3, dice),
    }
}

#[cfg(test)]
pub(super) fn samples(is_small: bool) -> proptest::strategy::BoxedStrategy<String> {
    use proptest::{collection::vec, prelude::*, strategy::Union};
    use rand::{SeedableRng, rngs::StdRng};

    if is_small {
        let drawn = |seed| of_parts(2, &mut StdRng::seed_from_u64(seed)).map(|sum| sum.to_string());
        return any::<u64>().prop_filter_map("no sum", drawn).boxed();
    }
    let others = KINDS.iter().filter(|kind| ***kind != super::KIND);
    let parts = Union::new(others.map(|kind| (kind.samples)(true)));
    vec(parts, 2..=4).prop_map(|parts| parts.join(" + ")).boxed()
}
