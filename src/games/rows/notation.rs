use std::fmt;

use itertools::Itertools;

use super::Rows;
use crate::{
    games::{Move, Notation, NumberSet, ParseError, Reading, Table, Taking, description},
    words::{Cursor, Text, say, word},
};

/// `rows 3 4 5`, `3-4-5`, `matches 21`, `21 matches` or `21`.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    let are_matches = words.choose([(word::ROWS, false), (word::MATCHES, true)]);
    if are_matches.is_none() {
        { *words }.number()?;
    }
    let rows = description::sizes(words).and_then(|sizes| match (are_matches, &sizes[..]) {
        (None | Some(true), [_]) => {
            words.skip(word::MATCHES);
            Rows::new(&sizes, Some(NumberSet::up_to(3)))
        }
        (Some(true), _) => Err(ParseError::new(say!(rows_one_number_needed))),
        _ => Rows::new(&sizes, None),
    });
    Some(rows.map(Table::from))
}

impl Notation for Rows {
    fn vary(&mut self, words: &mut Cursor) -> Option<Result<(), ParseError>> {
        words.skip(word::AMOUNTS).then(|| {
            let amounts = description::list(words, say!(rows_amount_limit))?;
            let amounts = amounts.ok_or_else(|| ParseError::new(say!(rows_amounts_needed)))?;
            Self::new(self.sizes(), Some(amounts)).map(|varied| *self = varied)
        })
    }

    fn read_move(&self, words: Cursor) -> Option<Reading> {
        let taking = Taking::read(words)?;
        let is_allowed = |amount| self.amounts_within(self.largest()).contains(amount);
        let attempt = taking.in_rows(self.sizes(), self.smallest_take());
        Some(Reading {
            certainty: taking.certainty(self.sizes(), is_allowed),
            attempt: attempt.map(|(row, amount)| Move::new(Some(row), amount)),
        })
    }

    fn spell(&self, play: Move) -> Text {
        match (play.row(), play.amount()) {
            (Some(row), amount) => say!(typed_take_in_row, row, amount),
            (None, amount) => say!(typed_take, amount),
        }
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rows {}", self.sizes().iter().format(" "))?;
        self.take().map_or(Ok(()), |take| write!(f, " take {take}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::games::spellings::check;

    #[test]
    fn moves_are_read_as_people_type_them() {
        check(
            "matches 9",
            &[
                (
                    "3",
                    "take3|TAKE THREE!|I’ll take 3 matches|**take 3**|3|row 1 take 3|ok, remove 3",
                ),
                ("meant 3?", "tkae 3"),
                ("That amount is not allowed.", "take 0|take 4|take 99999999999999999999"),
                ("That is not a move in this game.", "take -2|take 2.5|take 3 from both|take d3"),
                ("silence", "take care|take 3 minutes|3 minutes|7|make 3|d3|pin 2|both 2"),
            ],
        );
        check(
            "rows 2 4 6",
            &[
                (
                    "2:4",
                    "2:4|Row 2, take 4|take all from the middle row|4 from 2|take four from the 2nd pile",
                ),
                ("3:5", "take 5"),
                ("meant 2:3?", "2 3|take 3 form row 2"),
                ("Which row?", "take 1"),
                ("silence", "2|row your boat|see you at 2:30"),
            ],
        );
    }
}
