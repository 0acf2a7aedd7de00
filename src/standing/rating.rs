use std::cmp::Ordering;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// A rating is provisional while it could be off by about twice this much.
const SETTLED_DEVIATION: f64 = 110.0;

/// A member's Glicko-2 rating in one server. Each match is its own rating period.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    pub glicko: Glicko2Rating,
    pub matches: u32,
}

impl Rating {
    pub fn points(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// Established ratings come before provisional ones.
    pub fn merit(self) -> (bool, i64) {
        (!self.is_provisional(), self.points())
    }

    /// Both players' ratings after a match in which each won so many games.
    pub fn after_match([one, other]: [Self; 2], score: [u32; 2]) -> [Self; 2] {
        let outcome = match score[0].cmp(&score[1]) {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let after = glicko2(&one.glicko, &other.glicko, &outcome, &Glicko2Config::new());
        [(after.0, one), (after.1, other)]
            .map(|(glicko, before)| Self { glicko, matches: before.matches + 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_match_moves_two_newcomers_162_points_unless_it_is_drawn() {
        let after = |score| Rating::after_match([Rating::default(); 2], score);
        assert_eq!(after([2, 0]).map(Rating::points), [1_662, 1_338]);
        assert_eq!(after([1, 1]).map(Rating::points), [1_500, 1_500]);
        assert!(after([0, 2]).iter().all(|rating| rating.is_provisional() && rating.matches == 1));
    }

    #[test]
    fn a_rating_settles_with_play_and_then_outranks_a_lucky_start() {
        let newcomers = [Rating::default(); 2];
        let [settled, _] = (0..20).fold(newcomers, |pair, _| Rating::after_match(pair, [1, 1]));
        let [lucky, _] = Rating::after_match(newcomers, [2, 0]);
        assert!(settled.points() < lucky.points() && settled.merit() > lucky.merit());
    }
}
