use std::fmt;

use itertools::Itertools;

use super::{
    Wythoff,
    rules::{FROM_BOTH, from_both},
};

use crate::{
    games::{
        Amount, Certainty, Gist, IllegalMove, Move, MoveError, MoveNotation, Notation, ParseError,
        Reading, Table, Taking, Wording, description, has_main_verb,
    },
    words::{Cursor, Text, say, word},
};

/// `both:3`.
pub(super) const BOTH_ROWS: MoveNotation = MoveNotation {
    read: |words| words.skip(word::MOVE_BOTH).then(|| words.number_after(':'))?.map(from_both),
    write: |play, f| write!(f, "both:{}", play.amount()),
};

/// `wythoff 9 14`.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    words.skip(word::WYTHOFF).then(|| Ok(Wythoff::new(&description::sizes(words)?)?.into()))
}

/// `both 3`, `both:3`, `take 3 from each row` or `3 each`.
pub(super) struct FromBoth {
    amount: Amount,
    certainty: Certainty,
}

impl FromBoth {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let is_main_verb = has_main_verb(words);
        let starts_with_both = words.is_at(word::MOVE_BOTH);
        let mut has_verb = words.skip(word::MOVE_TAKE);
        let leading = words.attempt(read_both_rows);
        words.skip_mark(':');
        words.skip(word::LEAD_IN);
        has_verb |= words.skip(word::MOVE_TAKE);
        let leading = words.attempt(read_both_rows).or(leading);
        let (amount, wording) = Amount::read(&mut words)?;
        words.skip(word::MOVE_MATCHES);
        words.skip(word::PARTICLE);
        let says_from = words.is_at(word::MOVE_FROM);
        words.attempt(read_both_rows).or(leading)?;
        words.skip(word::PARTICLE);
        let is_sure = match (amount, wording) {
            (_, Wording::Digits) if is_main_verb || starts_with_both => true,
            // `one of the two` is an everyday phrase.
            (Amount::Exactly(1), _) | (_, Wording::Both) => false,
            (_, Wording::Digits) => has_verb || says_from,
            _ => has_verb,
        };
        let certainty = if is_sure { Certainty::Sure } else { Certainty::Loose };
        words.is_done().then_some(Self { amount, certainty })
    }
}

fn read_both_rows(words: &mut Cursor) -> Option<()> {
    words.skip(word::MOVE_FROM);
    if !(words.skip(word::MOVE_EACH) || words.skip(word::MOVE_BOTH)) {
        return None;
    }

    let _ = words.skip(word::ROWS) || words.skip(word::MOVE_ROW);
    Some(())
}

impl Notation for Wythoff {
    fn read_move(&self, words: Cursor) -> Option<Reading> {
        if let Some(FromBoth { amount, certainty }) = FromBoth::read(words) {
            let attempt = match amount {
                Amount::Exactly(amount) => Ok(from_both(amount)),
                Amount::All => Ok(from_both(self.smaller() + self.gap())),
                Amount::Leaving(_) | Amount::NoCount => Err(IllegalMove::foreign().into()),
            };
            return Some(Reading { certainty, attempt });
        }
        let taking = Taking::read(words)?;
        let attempt = match taking.in_rows(&self.sizes, 1) {
            Ok((row, amount)) => Ok(Move::new(Some(row), amount)),
            Err(MoveError::WhichRow) => {
                let [one, both] =
                    [Move::new(Some(1), 1), from_both(1)].map(|example| self.spell(example).code());
                Err(IllegalMove::new(say!(wythoff_where_from, one, both)).into())
            }
            Err(other) => Err(other),
        };
        Some(Reading { certainty: taking.certainty(&self.sizes, |_| false), attempt })
    }

    fn guess(&self, gist: &Gist) -> Option<Move> {
        if gist.says(word::MOVE_BOTH) || gist.says(word::MOVE_EACH) {
            gist.amount().map(from_both)
        } else if gist.names_another_row {
            let amount = gist.numbers.iter().copied().all_equal_value().ok();
            amount.or_else(|| gist.amount()).map(from_both)
        } else {
            self.as_rows().guess(gist)
        }
    }

    fn spell(&self, play: Move) -> Text {
        match play.shape() {
            FROM_BOTH => say!(wythoff_typed_both, amount = play.amount()),
            _ => self.as_rows().spell(play),
        }
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "wythoff {} {}", self.sizes[0], self.sizes[1])
    }
}
