use std::borrow::Cow;

use super::{Grundy, Rows, traps};
use crate::games::{
    Ending, MAX_COUNT, Move, NimValues, NumberSet, OwnTable, Position, Solved, Strategy, Theory,
};

/// Perfect play by Grundy values, for rows and for any table that plays like them.
pub(crate) struct ByValues {
    grundy: Grundy,
    as_rows: fn(&Position) -> Cow<Rows>,
}

impl ByValues {
    pub fn solve(start: &Rows, as_rows: fn(&Position) -> Cow<Rows>) -> Strategy {
        Strategy::new(Self { grundy: Grundy::new(start), as_rows })
    }
}

impl Rows {
    /// Where only some amounts may be taken: those, and the Grundy value of each size up to the limit.
    pub fn values_by_size(&self) -> Option<(NumberSet, Vec<u16>)> {
        let amounts = *self.take()?;
        let grundy = Grundy::new(&Self::of(&[MAX_COUNT], Some(amounts.into())));
        Some((amounts, (0..=MAX_COUNT).map(|size| grundy.value(size)).collect()))
    }
}

impl Theory for Rows {
    fn solve(&self, _: Ending) -> Strategy {
        ByValues::solve(self, |position| Cow::Borrowed(position.of()))
    }

    fn steps_to_value(&self) -> u64 {
        0
    }

    fn values_by_theory(&self) -> Option<NimValues> {
        let grundy = Grundy::new(self);
        Some(NimValues::by_theory(move |table| {
            let sizes = Self::within(table).map(Self::sizes).unwrap_or_default();
            sizes.iter().fold(0, |sum, size| sum ^ grundy.value(*size))
        }))
    }

    fn is_quick(&self, _: Ending) -> bool {
        self.sizes().iter().sum::<u16>() <= 200
    }
}

impl Solved for ByValues {
    fn wins(&self, position: &Position) -> bool {
        self.grundy.wins((self.as_rows)(position).sizes(), position.ending())
    }

    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        self.grundy.winning_moves(&(self.as_rows)(position), position.ending())
    }

    fn length(&self, position: &Position) -> Option<u32> {
        let rows = (self.as_rows)(position);
        if rows.take().is_none() && !position.is_misere() {
            // The loser can always make the two sides take one match at a time.
            let matches = u32::from(rows.sizes().iter().sum::<u16>());
            let largest = self.winning_moves(position).into_iter().map(Move::amount).max();
            return Some(largest.map_or(matches, |amount| 1 + matches - u32::from(amount)));
        }
        self.grundy
            .lengths(&rows, rows.lone_size()?, position.ending())
            .last()
            .copied()
            .map(u32::from)
    }

    fn lengths_after(&self, position: &Position, moves: &[Move]) -> Option<Vec<u32>> {
        let rows = (self.as_rows)(position);
        // A lone row's lengths come all at once.
        let lengths =
            rows.lone_size().map(|size| self.grundy.lengths(&rows, size, position.ending()));
        let after = |legal: &Move| match &lengths {
            Some(lengths) => lengths.iter().nth_back(legal.amount().into()).copied().map(u32::from),
            None => self.length(&position.after(*legal).ok()?),
        };
        moves.iter().map(after).collect()
    }

    fn traps(&self, position: &Position) -> Vec<Move> {
        traps::in_rows(&self.grundy, &(self.as_rows)(position), position.ending())
    }
}
