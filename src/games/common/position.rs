use std::slice;

use super::{IllegalMove, Move, OwnTable};
use crate::{games::Table, words::say};

/// What is on the table, and the rules that it is played by. Get one from a [`super::Record`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    table: Table,
    ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// Whoever moves last wins.
    Normal,
    /// Whoever moves last loses.
    Misere,
}

impl Ending {
    pub fn is_misere(self) -> bool {
        self == Self::Misere
    }
}

impl Position {
    pub(crate) fn new(table: Table, ending: Ending) -> Self {
        Self { table, ending }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// The table as its family's own type. A family is only ever handed positions of its own games.
    pub(crate) fn of<F: OwnTable>(&self) -> &F {
        F::within(&self.table).expect("a game never changes its family")
    }

    /// The one position that stands for all that play just like this.
    pub(crate) fn normalised(mut self) -> Self {
        self.table.normalise();
        self
    }

    /// The games that are still on, each in its normal form. One that is no sum is its own one part.
    pub(crate) fn live_parts(&self) -> Vec<Self> {
        let parts = match self.table.summands() {
            [] => slice::from_ref(&self.table),
            parts => parts,
        };
        let live = parts.iter().filter(|part| !part.is_over());
        live.map(|part| Self::new(part.clone(), self.ending).normalised()).collect()
    }

    /// Whether all that is left of the other is here, in any order and beside whatever else.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let own = self.live_parts();
        other.live_parts().iter().all(|part| own.contains(part))
    }

    pub(crate) fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether whoever makes the last move loses.
    pub fn is_misere(&self) -> bool {
        self.ending.is_misere()
    }

    /// Every legal move, by row and then by amount.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.table.legal_moves()
    }

    /// Whether the player to move has no legal move.
    pub fn is_over(&self) -> bool {
        self.table.is_over()
    }

    /// The position that a move leads to.
    ///
    /// # Errors
    /// If the move is not legal here.
    pub fn after(&self, attempt: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(attempt)?;
        Ok(next)
    }

    /// Every legal move, with the position that it leads to.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves().filter_map(|legal| Some((legal, self.after(legal).ok()?)))
    }

    /// Returns the move as a record writes it. An illegal move changes nothing.
    pub(crate) fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        if attempt.letter().is_some() && self.table.summands().is_empty() {
            return Err(IllegalMove::foreign());
        }
        let played = self.table.play(attempt);
        played.map_err(
            |why| if self.is_over() { IllegalMove::new(say!(move_game_over)) } else { why },
        )
    }
}
