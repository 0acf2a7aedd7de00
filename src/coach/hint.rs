use super::Win;
use crate::{
    games::Study,
    rules::{Move, Position},
    solver::Strategy,
    words::Text,
};

pub(crate) const HINT_STEPS: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    /// The first step: how many moves win, and where to look for one.
    Nudge {
        winning: usize,
        legal: usize,
        nudge: Text,
    },
    Idea(Text),
    Move(Win),
    /// In a lost position there is no secret to keep, so the first step has the best try.
    BestTry {
        play: Move,
        winning_replies: usize,
        replies: usize,
    },
    WhyLost(Text),
    /// The best try, and what beats it. There is no reply to the last move of a misère game.
    WhatBeats {
        play: Move,
        reply: Option<Win>,
    },
}

impl Hint {
    /// `step` counts from 1. `None` in a finished game.
    pub fn new(strategy: &Strategy, position: &Position, step: u8) -> Option<Self> {
        let study = Study { strategy, position };
        let winning = strategy.winning_moves(position).len();
        if winning > 0 {
            return Some(match step {
                ..=1 => Self::Nudge {
                    winning,
                    legal: position.legal_moves().count(),
                    nudge: study.nudge(),
                },
                2 => Self::Idea(study.explain()),
                _ => Self::Move(Win::find(strategy, position)?),
            });
        }
        let play = strategy.best_move(position)?;
        let next = position.after(play).ok()?;
        Some(match step {
            ..=1 => Self::BestTry {
                play,
                winning_replies: strategy.winning_moves(&next).len(),
                replies: next.legal_moves().count(),
            },
            2 => Self::WhyLost(study.explain()),
            _ => Self::WhatBeats { play, reply: Win::find(strategy, &next) },
        })
    }
}
