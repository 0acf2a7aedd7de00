//! Everything that `solve` says about a position.

use super::Win;
use crate::{
    games::Study,
    rules::{Move, Position},
    solver::Strategy,
    words::Text,
};

/// With more legal moves than this, only the winning ones are named.
const MOST_LISTED: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Survey {
    pub to_move_wins: bool,
    pub length: Option<u32>,
    pub legal: usize,
    pub winning: Vec<Move>,
    /// Every legal move, or none where they are too many.
    pub verdicts: Vec<Verdict>,
    pub idea: Text,
    pub best: Option<Win>,
    /// More on what the best move leaves.
    pub further: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub play: Move,
    pub wins: bool,
    /// Counting this move.
    pub length: Option<u32>,
    /// The reply that beats it.
    pub answer: Option<Move>,
}

impl Survey {
    pub fn new(strategy: &Strategy, position: &Position) -> Self {
        let legal = position.legal_moves().count();
        let verdict = |(play, next): (Move, Position)| Verdict {
            play,
            wins: !strategy.wins(&next),
            length: strategy.length(&next).map(|rest| rest + 1),
            answer: strategy.best_win(&next),
        };
        let listed = if legal <= MOST_LISTED { legal } else { 0 };
        let best = Win::find(strategy, position);
        let left = best.as_ref().and_then(|win| position.after(win.play).ok());
        let explain = || Study { strategy, position }.explain();
        Self {
            to_move_wins: strategy.wins(position),
            length: strategy.length(position),
            legal,
            winning: strategy.winning_moves(position),
            verdicts: position.successors().take(listed).map(verdict).collect(),
            idea: if legal > 0 { explain() } else { Text::Nothing },
            further: left.map(|left| Study { strategy, position: &left }.further()).into(),
            best,
        }
    }
}
