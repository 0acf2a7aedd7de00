use std::fmt;

use super::Fibonacci;
use crate::{
    games::{Move, Notation, ParseError, Reading, Table, description},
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

    fn spell(&self, play: Move) -> Text {
        self.as_row().spell(play)
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "fibonacci {}", self.left)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::spellings::check;

    #[test]
    fn moves_are_read_as_people_type_them() {
        check(
            "fibonacci 20",
            &[
                ("19", "take 19|19"),
                ("The first move may not take all the matches.", "take all|20"),
                ("silence", "21"),
            ],
        );
        check(
            "fibonacci 20 after 2",
            &[("4", "take four"), ("The limit is 4, twice the last take.", "take 5|5")],
        );
    }
}
