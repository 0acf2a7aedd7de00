use super::{Idea, Win};
use crate::{
    rules::{Move, Position},
    solver::Strategy,
};

pub(crate) const HINT_STEPS: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    /// The first step: how many moves win, and which kind of idea finds one.
    Nudge {
        winning: usize,
        legal: usize,
        idea: Idea,
    },
    Idea(Idea),
    Move(Box<Win>),
    /// There is no secret to keep, so every step has the best try. Later ones add the reason.
    Lost {
        best_try: Move,
        winning_replies: usize,
        replies: usize,
        idea: Option<Idea>,
    },
}

impl Hint {
    /// `step` counts from 1. `None` in a finished game.
    pub fn new(strategy: &Strategy, position: &Position, step: u8) -> Option<Self> {
        let idea = Idea::of(strategy, position);
        let winning = strategy.winning_moves(position).len();
        if winning == 0 {
            let best_try = strategy.best_move(position)?;
            let next = position.after(best_try).ok()?;
            return Some(Self::Lost {
                best_try,
                winning_replies: strategy.winning_moves(&next).len(),
                replies: next.legal_moves().count(),
                idea: (step > 1).then_some(idea),
            });
        }
        Some(match step {
            ..=1 => Self::Nudge { winning, legal: position.legal_moves().count(), idea },
            2 => Self::Idea(idea),
            _ => Self::Move(Box::new(Win::find(strategy, position)?)),
        })
    }
}
