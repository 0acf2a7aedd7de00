//! Places in a list, which equals share.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::ids::MemberId;

const LEADERS_LISTED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed<T> {
    /// One more than the number who are ahead.
    pub place: usize,
    pub member: MemberId,
    pub result: T,
}

/// The top of a list, as one member sees it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ranking<T> {
    pub leaders: Vec<Placed<T>>,
    /// The member's own line, wherever it is.
    pub own: Option<Placed<T>>,
    pub ranked: usize,
}

/// The greatest merit first.
pub(crate) fn in_places<T, M: Ord>(
    results: impl IntoIterator<Item = (MemberId, T)>,
    merit: impl Fn(&T) -> M,
) -> Vec<Placed<T>> {
    let sorted =
        results.into_iter().sorted_by_key(|(member, result)| (Reverse(merit(result)), *member));
    let mut placed: Vec<Placed<T>> = Vec::new();
    for (member, result) in sorted {
        let equal = placed.last().filter(|above| merit(&above.result) == merit(&result));
        let place = equal.map_or(placed.len() + 1, |above| above.place);
        placed.push(Placed { place, member, result });
    }
    placed
}

impl<T: Clone> Ranking<T> {
    pub fn members(&self) -> Vec<MemberId> {
        self.leaders.iter().chain(&self.own).map(|line| line.member).unique().collect()
    }

    pub fn for_all(all: &[Placed<T>]) -> Self {
        Self {
            leaders: all.iter().take(LEADERS_LISTED).cloned().collect(),
            own: None,
            ranked: all.len(),
        }
    }

    pub fn new(all: &[Placed<T>], asker: MemberId) -> Self {
        Self { own: all.iter().find(|line| line.member == asker).cloned(), ..Self::for_all(all) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_a_place_and_the_asker_is_found_below_the_leaders() {
        let scores = [9, 7, 9, 7, 7, 6, 5, 4, 3, 2, 1, 1];
        let all = in_places((1..).map(MemberId).zip(scores), |score| *score);
        let ranking = Ranking::new(&all, MemberId(12));
        let places = ranking.leaders.iter().map(|line| line.place).collect_vec();
        assert_eq!(places, [1, 1, 3, 3, 3, 6, 7, 8, 9, 10]);
        assert_eq!((ranking.own.map(|own| own.place), ranking.ranked), (Some(11), 12));
    }
}
