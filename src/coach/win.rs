//! Winning moves, with the reasons that their family gives.

use crate::{
    games::Study,
    rules::{Move, Position},
    solver::Strategy,
    words::Text,
};

/// A winning move, and why it wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Win {
    pub play: Move,
    /// What it takes, as the object of "take".
    pub taken: Text,
    pub why: Text,
}

impl Win {
    /// `None` in a lost or finished position.
    pub fn find(strategy: &Strategy, position: &Position) -> Option<Self> {
        Self::of(strategy, position, Study { strategy, position }.recommended()?)
    }

    /// `None` unless the move wins.
    pub fn of(strategy: &Strategy, position: &Position, play: Move) -> Option<Self> {
        let left = position.after(play).ok().filter(|left| !strategy.wins(left))?;
        let is_settled = left.is_over();
        let change = if is_settled {
            Text::Nothing
        } else {
            position.table().what_changes(Study { strategy, position }, play)
        };
        let why = Text::spaced([change, Study { strategy, position: &left }.why_left()]);
        Some(Self { play, taken: position.table().taken_by(play), why })
    }
}

/// What is wrong with a move that throws a win away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refutation {
    pub tried: Move,
    /// `None` where the move was the last one of a misère game.
    pub reply: Option<Win>,
}

impl Refutation {
    /// `None` for a winning move, an illegal one, or any move in a lost position.
    pub fn of(strategy: &Strategy, position: &Position, tried: Move) -> Option<Self> {
        let next = position.after(tried).ok()?;
        if strategy.wins(position) && strategy.wins(&next) {
            Some(Self { tried, reply: Win::find(strategy, &next) })
        } else {
            None
        }
    }
}
