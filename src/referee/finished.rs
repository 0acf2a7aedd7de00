use super::{BySide, Game, Outcome};
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished {
    pub game: Game,
    pub outcome: Outcome,
    pub at: Timestamp,
}

impl Finished {
    /// The running score of a refereed game's players, counting this game.
    pub fn score(&self) -> BySide<u32> {
        let mut score = self.game.duel().map(|duel| duel.score).unwrap_or_default();
        if let Some(winner) = self.outcome.winner() {
            score[winner] += 1;
        }
        score
    }
}
