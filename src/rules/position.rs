use itertools::Either;

use super::{Cards, IllegalMove, Move, Rows, RuleError};

/// What is on the table, and the rules that it is played by. Get one from a [`super::Record`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    table: Table,
    ending: Ending,
}

/// One variant for each family of games.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Table {
    Rows(Rows),
    Cards(Cards),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// Whoever moves last wins.
    Normal,
    /// Whoever moves last loses.
    Misere,
}

impl Position {
    pub(crate) fn new(table: Table, ending: Ending) -> Self {
        Self { table, ending }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether whoever makes the last move loses.
    pub fn is_misere(&self) -> bool {
        self.ending == Ending::Misere
    }

    /// Every legal move, by row and then by amount.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        match &self.table {
            Table::Rows(rows) => Either::Left(rows.legal_moves()),
            Table::Cards(cards) => Either::Right(cards.legal_moves()),
        }
    }

    /// Whether the player to move has no legal move.
    pub fn is_over(&self) -> bool {
        match &self.table {
            Table::Rows(rows) => rows.playable().next().is_none(),
            Table::Cards(cards) => cards.legal_moves().next().is_none(),
        }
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
        let played = match &mut self.table {
            Table::Rows(rows) => rows.play(attempt),
            Table::Cards(cards) => cards.play(attempt),
        };
        played.map_err(|why| if self.is_over() { RuleError::GameOver } else { why }.into())
    }

    /// Whether a move has to say its row.
    pub(crate) fn has_several_rows(&self) -> bool {
        matches!(&self.table, Table::Rows(rows) if rows.sizes().len() > 1)
    }
}
