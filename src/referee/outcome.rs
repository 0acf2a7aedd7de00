use super::{BySide, Game, Side};
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won {
        winner: Side,
        by: Victory,
    },
    /// Counts for nobody.
    Void(Voided),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Victory {
    Play,
    Resignation,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voided {
    /// Time ran out, or a match ended, before both had moved.
    Unstarted,
    /// Nobody moved for a day.
    Lapsed,
    /// Its member started something else.
    SetAside,
    Moderator,
    /// Its arena ended first.
    ArenaOver,
}

impl Outcome {
    pub fn resigned(loser: Side) -> Self {
        Self::Won { winner: loser.other(), by: Victory::Resignation }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Void(_) => None,
        }
    }
}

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
