use std::{borrow::Cow, sync::Arc};

use itertools::Itertools;

use super::{
    Grundy,
    deck::DeckTable,
    traps::{self, Trap},
};
use crate::rules::{Move, Position, Rows, Table};

/// Perfect play for one game. Ask it only about the position that it was made for and later ones.
pub(crate) enum Strategy {
    Theory(Grundy),
    Searched(Arc<DeckTable>),
}

/// A strategy together with the form of the position that it reads.
enum Reading<'a> {
    Rows(&'a Grundy, Cow<'a, Rows>),
    Deck { wins: bool, length: u32 },
}

impl Strategy {
    fn read<'a>(&'a self, position: &'a Position) -> Reading<'a> {
        match (self, position.table()) {
            (Self::Theory(grundy), Table::Rows(rows)) => Reading::Rows(grundy, Cow::Borrowed(rows)),
            (Self::Theory(grundy), Table::Cards(cards)) => {
                Reading::Rows(grundy, Cow::Owned(cards.as_row()))
            }
            (Self::Searched(table), Table::Cards(cards)) => {
                let (wins, length) = table.verdict(cards);
                Reading::Deck { wins, length }
            }
            (Self::Searched(_), Table::Rows(_)) => unreachable!("a deck never turns into rows"),
        }
    }

    /// Whether the player to move wins.
    pub fn wins(&self, position: &Position) -> bool {
        match self.read(position) {
            Reading::Rows(grundy, rows) => grundy.wins(rows.sizes(), position.ending()),
            Reading::Deck { wins, .. } => wins,
        }
    }

    pub fn winning_moves(&self, position: &Position) -> Vec<Move> {
        match self.read(position) {
            Reading::Rows(grundy, rows) => grundy.winning_moves(&rows, position.ending()),
            Reading::Deck { .. } => {
                let winning = position.successors().filter(|(_, next)| !self.wins(next));
                winning.map(|(card, _)| card).collect()
            }
        }
    }

    /// The moves that remain with best play, where that is known exactly.
    pub fn length(&self, position: &Position) -> Option<u32> {
        let (grundy, rows) = match self.read(position) {
            Reading::Deck { length, .. } => return Some(length),
            Reading::Rows(grundy, rows) => (grundy, rows),
        };
        if rows.take().is_none() && !position.is_misere() {
            // The loser can always make the two sides take one match at a time.
            let matches = u32::from(rows.sizes().iter().sum::<u16>());
            let largest = self.winning_moves(position).into_iter().map(Move::amount).max();
            return Some(largest.map_or(matches, |amount| 1 + matches - u32::from(amount)));
        }
        let size = rows.playable().at_most_one().ok()?.map_or(0, |index| rows.sizes()[index]);
        grundy.lengths(&rows, size, position.ending()).last().copied().map(u32::from)
    }

    /// The winning move that ends the game soonest, or else that takes most.
    pub fn best_win(&self, position: &Position) -> Option<Move> {
        let winning = self.winning_moves(position);
        if let [only] = winning[..] {
            return Some(only);
        }
        let length = self.lengths_after(position);
        winning.into_iter().min_by_key(|won| (length(*won), std::cmp::Reverse(won.amount())))
    }

    /// The moves that give a lost position its best chance. All of them are equally good.
    pub fn best_tries(&self, position: &Position) -> Vec<Move> {
        let candidates = match self.read(position) {
            Reading::Rows(grundy, rows) => traps::in_rows(grundy, &rows, position.ending()),
            Reading::Deck { .. } => {
                let trap = |(bait, next): (Move, Position)| Trap {
                    bait,
                    winning_replies: self.winning_moves(&next).len() as u32,
                    replies: next.legal_moves().count() as u32,
                };
                traps::sharpest(position.successors().map(trap))
            }
        };
        let length = self.lengths_after(position);
        // Every move's length has to be known for lengths to decide.
        let ranked: Option<Vec<_>> =
            candidates.iter().map(|bait| Some((length(*bait)?, *bait))).collect();
        match ranked {
            Some(ranked) => {
                let longest = ranked.into_iter().max_set_by_key(|(length, _)| *length);
                longest.into_iter().map(|(_, bait)| bait).collect()
            }
            None => candidates.into_iter().min_set_by_key(|bait| bait.amount()),
        }
    }

    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.best_win(position).or_else(|| self.best_tries(position).first().copied())
    }

    /// Tells the length of the game after any legal move, without starting over for each.
    pub fn lengths_after<'a>(&'a self, position: &'a Position) -> impl Fn(Move) -> Option<u32> {
        let lone_row = match self.read(position) {
            Reading::Rows(grundy, rows) => rows
                .playable()
                .exactly_one()
                .ok()
                .map(|index| grundy.lengths(&rows, rows.sizes()[index], position.ending())),
            Reading::Deck { .. } => None,
        };
        move |legal| match &lone_row {
            Some(lengths) => lengths.iter().nth_back(legal.amount().into()).map(|n| u32::from(*n)),
            None => self.length(&position.after(legal).ok()?),
        }
    }
}
