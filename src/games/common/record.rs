use std::{fmt, str::FromStr};

use itertools::Itertools;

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
        let start = Position::new(table, ending);
        if start.is_over() {
            return Err(ParseError::new(say!(game_no_first_move)));
        }
        Ok(Self { now: start.clone(), start, moves: Vec::new() })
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
        self.moves.iter().scan(self.start.clone(), |position, &made| {
            let before = position.clone();
            position.play(made).ok().map(|_| (before, made))
        })
    }

    /// The record as it stood after its first `length` moves.
    pub(crate) fn rewound(&self, length: usize) -> Self {
        let mut now = self.start.clone();
        let moves = self.moves.iter().take(length).map_while(|made| now.play(*made).ok()).collect();
        Self { start: self.start.clone(), moves, now }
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
