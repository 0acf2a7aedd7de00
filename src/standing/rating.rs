use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// A rating is provisional while it could be off by about twice this much.
const SETTLED_DEVIATION: f64 = 110.0;

/// A member's Glicko-2 rating in one server. Each game is its own rating period.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    pub glicko: Glicko2Rating,
    pub games: u32,
}

impl Rating {
    pub fn points(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// The winner's new rating and the loser's.
    pub fn after_beating(self, loser: Self) -> [Self; 2] {
        let (won, lost) =
            glicko2(&self.glicko, &loser.glicko, &Outcomes::WIN, &Glicko2Config::new());
        [Self { glicko: won, games: self.games + 1 }, Self { glicko: lost, games: loser.games + 1 }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_game_moves_two_newcomers_162_points() {
        let rated = Rating::default().after_beating(Rating::default());
        assert_eq!(rated.map(Rating::points), [1_662, 1_338]);
        assert!(rated.iter().all(|rating| rating.is_provisional() && rating.games == 1));
    }

    #[test]
    fn a_rating_settles_with_play() {
        let mut pair = [Rating::default(); 2];
        for _ in 0..20 {
            pair = pair[1].after_beating(pair[0]);
        }
        assert!(!pair[0].is_provisional());
    }
}
