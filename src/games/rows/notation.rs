use std::fmt;

use itertools::Itertools;

use super::{Rows, named_amounts};
use crate::{
    games::{
        Amount, Gist, MAX_COUNT, Move, Notation, NumberSet, ParseError, Reading, Table, Taking,
        description,
    },
    words::{Cursor, Text, say, word},
};

/// `rows 3 4 5`, `3-4-5`, `matches 21`, `21 matches` or `21`.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    if let Some(rows) = words.attempt(read_nim) {
        return Some(rows.map(Table::from));
    }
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

/// `nim 3 4 5`, or the classroom game Nim-7.
fn read_nim(words: &mut Cursor) -> Option<Result<Rows, ParseError>> {
    if !words.skip(word::NIM) {
        return None;
    }
    words.skip(word::ROWS);
    match description::sizes(words).ok()?[..] {
        [] => None,
        [7] => Some(Rows::new(&[7], Some(NumberSet::up_to(2)))),
        [_] => Some(Err(ParseError::new(say!(rows_one_number_needed)))),
        ref sizes => Some(Rows::new(sizes, None)),
    }
}

/// `up to 4` or `1 to 4`.
fn spoken_range(words: &mut Cursor) -> Option<NumberSet> {
    let first = if words.skip(word::AT_MOST) {
        1
    } else {
        words.number().filter(|_| words.skip(word::TARGET))?
    };
    let last = words.number().filter(|last| (1..=*last).contains(&first) && *last <= MAX_COUNT)?;
    Some((first..=last).collect())
}

impl Notation for Rows {
    fn vary(&mut self, words: &mut Cursor) -> Option<Result<(), ParseError>> {
        words.choose([(word::AMOUNTS, ()), (word::AMOUNTS_LISTED, ())]).map(|()| {
            let amounts = match named_amounts::read(words, self.largest()) {
                None if let Some(range) = words.attempt(spoken_range) => Some(range),
                None => description::list(words, say!(rows_amount_limit))?,
                named => named,
            };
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

    fn guess(&self, gist: &Gist) -> Option<Move> {
        let taking = gist.taking(self.sizes())?;
        let (row, amount) = taking.in_rows(self.sizes(), self.smallest_take()).ok()?;
        let is_half = taking.amount == Amount::All && gist.says(word::MOVE_HALF);
        Some(Move::new(Some(row), if is_half { amount / 2 } else { amount }))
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
