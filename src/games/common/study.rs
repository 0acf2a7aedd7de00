//! What the coach says of a position: the same for every family in the last two moves, and
//! otherwise the family's own idea.

use super::{Move, Position, Strategy};
use crate::words::{Text, say};

/// A position, with perfect play for it.
#[derive(Clone, Copy)]
pub(crate) struct Study<'a> {
    pub strategy: &'a Strategy,
    pub position: &'a Position,
}

/// Whether the player to move has moves, and each ends a misère game.
fn has_only_the_last_move(position: &Position) -> bool {
    position.is_misere()
        && !position.is_over()
        && position.successors().all(|(_, next)| next.is_over())
}

impl Study<'_> {
    /// The winning move that the coach shows, and that its explanations lead up to: one that settles
    /// the game, or else one that a rule of thumb finds, or else the quickest.
    pub fn recommended(self) -> Option<Move> {
        let Self { strategy, position } = self;
        let by_thumb = || position.table().by_rule_of_thumb(self).into_iter();
        (self.finisher())
            .or_else(|| by_thumb().find(|play| strategy.is_win(position, *play)))
            .or_else(|| strategy.best_win(position))
    }

    /// A move that ends the game or, in misère, leaves nothing but the last move.
    pub fn finisher(self) -> Option<Move> {
        let Self { strategy, position } = self;
        let finishes = |left: Position| left.is_over() || has_only_the_last_move(&left);
        let mut winning = strategy.winning_moves(position).into_iter();
        winning.find(|play| position.after(*play).is_ok_and(finishes))
    }

    /// The first hint, which names no move.
    pub fn nudge(self) -> Text {
        match self.finisher() {
            Some(_) => say!(nudge_near_the_end),
            None => self.position.table().nudge(self),
        }
    }

    /// The idea that decides a position in which somebody has to move.
    pub fn explain(self) -> Text {
        match self.finisher() {
            Some(_) if self.position.is_misere() => say!(idea_leave_the_last_move),
            Some(_) => say!(idea_win_at_once),
            None if has_only_the_last_move(self.position) => say!(idea_only_the_last_move),
            None => self.position.table().explain(self),
        }
    }

    /// Why the move that left this position wins, as a sentence about "it".
    pub fn why_left(self) -> Text {
        match self.position {
            left if left.is_over() => say!(why_last_move),
            left if has_only_the_last_move(left) => say!(why_only_last_move),
            left => left.table().why_left(self),
        }
    }

    /// More on what a winning move has left, where the family's idea was the reason.
    pub fn further(self) -> Text {
        let is_settled = self.position.is_over() || has_only_the_last_move(self.position);
        if !is_settled { self.position.table().further(self) } else { Text::Nothing }
    }
}
