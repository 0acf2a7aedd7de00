//! Tells whether best play ends a game within a few moves, even where its length is not known.

use itertools::Itertools;

use super::{Position, Strategy};

/// A game that best play ends in this many moves, or fewer, tests no skill.
const SHORT_GAME_MOVES: u32 = 4;
/// Only long rows with hundreds of listed amounts come near this. Past it, a game counts as long.
const MOST_MOVES_LISTED: usize = 200_000;

impl Strategy {
    /// Whether best play ends the game in under five moves.
    pub fn is_short(&self, position: &Position) -> bool {
        self.ends_within(position, SHORT_GAME_MOVES)
    }

    /// Whether the game lasts at most so many moves, if the winner hurries and the loser stalls.
    pub fn ends_within(&self, position: &Position, moves: u32) -> bool {
        match self.length(position) {
            Some(length) => length <= moves,
            None => self.look_ahead(position, moves, &mut 0),
        }
    }

    fn look_ahead(&self, position: &Position, moves: u32, listed: &mut usize) -> bool {
        let table = position.table();
        if position.is_over() || table.most_moves() <= moves {
            return true;
        }
        let wins = self.wins(position);
        // Who wins settles who moves last, and so whether the length is odd.
        let fewest = if wins == position.is_misere() { 2 } else { 1 };
        if moves < fewest || *listed > MOST_MOVES_LISTED {
            return false;
        }
        let mut tries =
            if wins { self.winning_moves(position) } else { position.legal_moves().collect_vec() };
        *listed += tries.len();
        tries.sort_by_key(|play| table.size_of(*play));
        let ends =
            |play| position.after(play).is_ok_and(|next| self.look_ahead(&next, moves - 1, listed));
        if wins { tries.into_iter().rev().any(ends) } else { tries.into_iter().all(ends) }
    }
}
