use super::{BySide, Game, Outcome, Serial};
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished {
    pub game: Game,
    pub outcome: Outcome,
    pub at: Timestamp,
}

impl Finished {
    /// Whether it had ended when another game began.
    pub fn came_before(&self, other: &Game) -> bool {
        let BySide([by_first, by_second]) = self.game.last_played;
        let begun = Serial::from(other.id);
        by_first.max(by_second) <= begun && self.at <= begun.drawn_at()
    }

    /// The running score of a refereed game's players, counting this game.
    pub fn score(&self) -> BySide<u32> {
        let mut score = self.game.duel().map(|duel| duel.score).unwrap_or_default();
        if let Some(winner) = self.outcome.winner() {
            score[winner] += 1;
        }
        score
    }
}
