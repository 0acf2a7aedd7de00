use std::fmt;

use super::Fibonacci;
use crate::{
    games::{Gist, Move, Notation, ParseError, Reading, Table, description},
    words::{Cursor, Text, word},
};

/// `fibonacci 20`.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    words.skip(word::FIBONACCI).then(|| Ok(Fibonacci::new(&description::sizes(words)?)?.into()))
}

impl Notation for Fibonacci {
    fn read_move(&self, words: Cursor) -> Option<Reading> {
        self.as_row().read_move(words)
    }

    fn guess(&self, gist: &Gist) -> Option<Move> {
        self.as_row().guess(gist)
    }

    fn spell(&self, play: Move) -> Text {
        self.as_row().spell(play)
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "fibonacci {}", self.left)
    }
}
