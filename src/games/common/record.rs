use std::{fmt, str::FromStr};

use itertools::Itertools;
use rand::{Rng, seq::IteratorRandom};

use super::{Ending, IllegalMove, MAX_TEXT_BYTES, Move, ParseError, Position, description};
use crate::{
    games::Table,
    words::{Cursor, Language, say, tokens},
};

/// A game and the moves made in it, written on one line: `cards 1-6 x4 to 31 after 3 4 3`.
///
/// Parsing takes a description as people type it, such as `13 matches` or `3-4-5 misère`, but
/// not the name of a preset, since those belong to an operator's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    moves: Vec<Move>,
    now: Position,
}

impl Record {
    pub(crate) fn new(table: Table, ending: Ending) -> Result<Self, ParseError> {
        if ending.is_misere() && !table.family().kind().has_misere {
            return Err(ParseError::new(say!(sums_no_misere)));
        }
        let start = Position::new(table, ending);
        if start.is_over() {
            return Err(ParseError::new(say!(game_no_first_move)));
        }
        Ok(Self { now: start.clone(), start, moves: Vec::new() })
    }

    /// The start of a game on a table that a family has built, unless that failed or allows no move.
    pub(crate) fn on(table: Result<impl Into<Table>, ParseError>, ending: Ending) -> Option<Self> {
        Self::new(table.ok()?.into(), ending).ok()
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.now
    }

    /// The moves made, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If the move is not legal, in which case the record stays as it was.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        self.moves.push(self.now.play(attempt)?);
        Ok(())
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    /// Each move, with the position that it was made in.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        self.latest(self.moves.len())
    }

    /// The end of the history: at most so many moves.
    pub(crate) fn latest(&self, count: usize) -> impl Iterator<Item = (Position, Move)> {
        let latest = &self.moves[self.moves.len().saturating_sub(count)..];
        latest.iter().scan(self.before_latest(count), |position, &made| {
            let before = position.clone();
            position.play(made).ok().map(|_| (before, made))
        })
    }

    /// The position before the last so many moves.
    pub(crate) fn before_latest(&self, count: usize) -> Position {
        if count == 0 {
            return self.now.clone();
        }
        let mut position = self.start.clone();
        for made in &self.moves[..self.moves.len().saturating_sub(count)] {
            position.play(*made).expect("a record holds only legal moves");
        }
        position
    }

    /// The record as it stood after its first `length` moves.
    pub(crate) fn rewound(&self, length: usize) -> Self {
        let (kept, undone) = self.moves.split_at(length.min(self.moves.len()));
        Self {
            start: self.start.clone(),
            moves: kept.to_vec(),
            now: self.before_latest(undone.len()),
        }
    }

    /// The same game after up to `count` more moves, which chance picks from those that `suits` allows.
    pub(crate) fn after_random(
        mut self,
        count: usize,
        suits: impl Fn(&Position, Move) -> bool,
        dice: &mut dyn Rng,
    ) -> Self {
        for _ in 0..count {
            let chosen =
                self.now.legal_moves().filter(|legal| suits(&self.now, *legal)).choose(dice);
            self.moves.extend(chosen.and_then(|chosen| self.now.play(chosen).ok()));
        }
        self
    }

    /// The game written out, without its moves.
    pub(crate) fn description(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            self.start.table().fmt(f)?;
            f.write_str(if self.start.is_misere() { " misere" } else { "" })
        })
    }
}

impl FromStr for Record {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ParseError::too_long());
        }
        let tokens = tokens(text);
        let words = Cursor::new(&tokens, Language::ENGLISH);
        description::parse(words)
            .unwrap_or_else(|| Err(description::unknown(words, [].into_iter())))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.description())?;
        if !self.moves.is_empty() {
            write!(f, " after {}", self.moves.iter().format(" "))?;
        }
        Ok(())
    }
}
