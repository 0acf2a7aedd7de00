//! Every way to play a game to its end, a record to a line.

use std::{collections::HashMap, fmt::Write, ops::ControlFlow};

use super::{Unanswerable, reach::Budget};
use crate::{
    rules::{Move, Position, Record},
    solver::{Solver, Strategy},
};

pub(crate) const MOST_GAMES: usize = 100_000;
/// Well under Discord's limit, as each reply that waits to be sent holds its file in memory.
pub(super) const MOST_FILE_BYTES: usize = 1 << 20;

/// Games that have been counted, and are written out one at a time.
pub(crate) struct Listing {
    record: Record,
    /// Best play, if whoever stands to win is to make only winning moves.
    strategy: Option<Strategy>,
    games: usize,
}

/// As much of a listing as a file in a chat takes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Excerpt {
    pub best: bool,
    /// The number of games in the whole listing.
    pub games: usize,
    /// How many of them, from the first, are in `text`.
    pub written: usize,
    pub text: String,
}

/// A position on the line of play that is being written.
struct Fork {
    position: Position,
    untried: std::vec::IntoIter<Move>,
    /// The length of the record that leads here.
    written: usize,
}

impl Listing {
    pub fn new(solver: &Solver, record: &Record, best: bool) -> Result<Self, Unanswerable> {
        let strategy = best.then(|| solver.strategy(record.position()));
        let listing = Self { record: record.clone(), strategy, games: 0 };
        Ok(Self { games: listing.count()?, ..listing })
    }

    fn allowed(&self, position: &Position) -> Vec<Move> {
        match &self.strategy {
            Some(strategy) if strategy.wins(position) => strategy.winning_moves(position),
            _ => position.legal_moves().collect(),
        }
    }

    /// Counts a move at a time. Each line begun will be a game, so the count can stop at the first too many.
    fn count(&self) -> Result<usize, Unanswerable> {
        let mut games = 1;
        let mut budget = Budget::full();
        let mut layer = vec![(self.record.position().clone(), 1)];
        while !layer.is_empty() {
            let mut next_layer = Vec::<(Position, usize)>::new();
            let mut places = HashMap::new();
            for (position, lines) in layer {
                let moves = self.allowed(&position);
                games += lines * moves.len().saturating_sub(1);
                if games > MOST_GAMES {
                    return Err(Unanswerable::TooManyGames);
                }
                budget.spend(position.legal_moves().count())?;
                for next in moves.into_iter().filter_map(|legal| position.after(legal).ok()) {
                    let place = *places.entry(next.normalised()).or_insert_with_key(|next| {
                        next_layer.push((next.clone(), 0));
                        next_layer.len() - 1
                    });
                    next_layer[place].1 += lines;
                }
            }
            layer = next_layer;
        }
        Ok(games)
    }

    /// Hands over each finished record, in the order of their moves, until `take` has had enough.
    pub fn try_each<B>(&self, mut take: impl FnMut(&str) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut line = self.record.to_string();
        let start = self.record.position();
        if start.is_over() {
            return take(&line);
        }
        line += if self.record.moves().is_empty() { " after" } else { "" };
        let fork = |position: Position, written| Fork {
            untried: self.allowed(&position).into_iter(),
            position,
            written,
        };
        let mut forks = vec![fork(start.clone(), line.len())];
        while let Some(Fork { position, untried, written }) = forks.last_mut() {
            let Some(legal) = untried.next() else {
                forks.pop();
                continue;
            };
            line.truncate(*written);
            write!(line, " {legal}").expect("a string takes anything");
            match position.after(legal).expect("the move is legal") {
                next if next.is_over() => take(&line)?,
                next => forks.push(fork(next, line.len())),
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn excerpt(&self) -> Excerpt {
        let mut text = String::new();
        let _is_whole = self.try_each(|line| {
            if text.len() + line.len() >= MOST_FILE_BYTES {
                return ControlFlow::Break(());
            }
            text.extend([line, "\n"]);
            ControlFlow::Continue(())
        });
        Excerpt {
            best: self.strategy.is_some(),
            games: self.games,
            written: text.lines().count(),
            text,
        }
    }
}
