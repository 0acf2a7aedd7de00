//! The grammar of `take 2 from row 1`, for every family whose moves take an amount.

use itertools::Itertools;

use super::{Certainty, IllegalMove, MoveError, Reading};
use crate::words::{Cursor, Text, Token, word};

#[derive(Clone, Copy)]
pub(crate) struct Taking {
    pub row: Option<RowName>,
    pub amount: Amount,
    form: Form,
}

#[derive(Clone, Copy)]
pub(crate) enum RowName {
    Number(u16),
    Middle,
    Last,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Amount {
    Exactly(u16),
    All,
    /// Negative, or a fraction.
    NoCount,
}

#[derive(Clone, Copy)]
enum Form {
    /// `take 2`, which is a move whatever the table.
    Sentence,
    /// `2`, which may be chat.
    Lone,
    /// `1:2` or `2 from 1`, which may be a time of day.
    Short,
    /// `1 2`, which does not say which is the row.
    TwoNumbers,
}

impl Taking {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let is_one_word = words.rest.len() == 1 && !words.is_at(word::ACE_LETTER);
        let has_digits = words.rest.iter().any(|token| matches!(token, Token::Number(_)));
        // `2. Row 1` takes 1 from the second row in one language, and 2 from the first in another.
        let is_ambiguous = matches!(words.rest, [Token::Number(_), Token::Mark('.'), ..]);
        let mut has_verb = words.skip(word::MOVE_TAKE);
        if has_verb {
            words.skip_mark(':');
        }
        let short = if has_verb { Form::Sentence } else { Form::Short };
        if let Some((row, amount, form)) = match *words.rest {
            [Token::Number(row), Token::Mark(':'), Token::Number(amount)] => {
                Some((row, amount, short))
            }
            [Token::Number(row), Token::Number(amount)] => Some((row, amount, Form::TwoNumbers)),
            _ => None,
        } {
            return Some(Self {
                row: Some(RowName::Number(row)),
                amount: Amount::Exactly(amount),
                form,
            });
        }
        let leading_row = words.attempt(read_row);
        words.skip(word::LEAD_IN);
        has_verb |= words.skip(word::MOVE_TAKE);
        let amount = Amount::read(&mut words)?;
        words.skip(word::MOVE_MATCHES);
        words.skip(word::PARTICLE);
        let named_row = leading_row.or_else(|| words.attempt(read_row));
        let row = named_row
            .or_else(|| has_verb.then(|| words.attempt(read_bare_ordinal))?)
            .or_else(|| {
                words
                    .attempt(|words| words.skip(word::MOVE_FROM_NUMBER).then(|| words.number())?)
                    .map(RowName::Number)
            });
        words.skip(word::PARTICLE);
        // Some languages put the verb last.
        if has_digits && !has_verb && words.skip(word::MOVE_TAKE) {
            has_verb = true;
            words.skip(word::LEAD_IN);
            words.skip(word::PARTICLE);
        }
        let form = match amount {
            _ if is_ambiguous && !has_verb => Form::TwoNumbers,
            _ if has_verb || named_row.is_some() => Form::Sentence,
            _ if row.is_some() => Form::Short,
            Amount::Exactly(_) if is_one_word => Form::Lone,
            _ => return None,
        };
        words.is_done().then_some(Self { row, amount, form })
    }

    /// Refuses an amount on a table whose moves take none. `advice` says how to move there.
    pub fn refused(self, advice: Text) -> Reading {
        Reading {
            certainty: self.certainty(&[], |_| false),
            attempt: Err(IllegalMove::new(advice).into()),
        }
    }

    /// A deck has no `sizes`. `is_lone_move` tells the amounts that the game knows.
    pub fn certainty(self, sizes: &[u16], is_lone_move: impl Fn(u16) -> bool) -> Certainty {
        let size = match self.row {
            Some(RowName::Number(row)) => sizes.get(usize::from(row).wrapping_sub(1)),
            _ => None,
        };
        match (self.form, self.amount) {
            (Form::Sentence, _) => Certainty::Sure,
            (Form::Short, _) if size.is_some() => Certainty::Sure,
            (Form::Lone, Amount::Exactly(amount)) if sizes.len() < 2 && is_lone_move(amount) => {
                Certainty::OnTheirTurn
            }
            (Form::TwoNumbers, Amount::Exactly(amount))
                if sizes.len() > 1 && size.is_some_and(|size| (1..=*size).contains(&amount)) =>
            {
                Certainty::NearMiss
            }
            _ => Certainty::Chat,
        }
    }

    /// The row, from 1, and the amount. A row can go unsaid where only one could be meant.
    /// One with fewer than `smallest` matches allows no move.
    pub fn in_rows(self, sizes: &[u16], smallest: u16) -> Result<(u16, u16), MoveError> {
        let count = sizes.len() as u16;
        if self.amount == Amount::NoCount || (count == 1 && matches!(self.form, Form::TwoNumbers)) {
            return Err(IllegalMove::foreign().into());
        }
        let row = match self.row {
            Some(RowName::Number(row)) => row,
            Some(RowName::Last) => count,
            Some(RowName::Middle) if count % 2 == 1 => count.div_ceil(2),
            Some(RowName::Middle) => return Err(MoveError::WhichRow),
            None => {
                let only_with =
                    |least| sizes.iter().positions(|size| *size >= least).exactly_one().ok();
                let wanted = if let Amount::Exactly(amount) = self.amount { amount } else { 0 };
                only_with(smallest)
                    .or_else(|| only_with(wanted.max(smallest)))
                    .ok_or(MoveError::WhichRow)? as u16
                    + 1
            }
        };
        Ok(match self.amount {
            Amount::Exactly(amount) => (row, amount),
            // An empty row is then refused as empty.
            _ => (row, sizes.get(usize::from(row).wrapping_sub(1)).map_or(1, |size| *size.max(&1))),
        })
    }
}

/// `from row 2` or `the middle row`.
fn read_row(words: &mut Cursor) -> Option<RowName> {
    let is_led_in = words.skip(word::MOVE_FROM) | words.skip(word::THE);
    let name = if words.skip(word::MOVE_ROW) {
        words.attempt(read_ordinal).or_else(|| words.count().map(RowName::Number))?
    } else {
        // The sign of `la 2ª fila` has been dropped, but in `les 3 rangée 2` the 3 is an amount.
        let digits = |words: &mut Cursor| words.number().filter(|_| is_led_in).map(RowName::Number);
        let spelled = words.attempt(read_ordinal);
        let name = spelled.or_else(|| digits(words)).filter(|_| words.skip(word::MOVE_ROW));
        name.filter(|_| spelled.is_some() || words.clone().number().is_none())?
    };
    let _ = words.skip_mark(':') || words.skip_mark('-');
    Some(name)
}

/// `from the first`, with no word for a row.
fn read_bare_ordinal(words: &mut Cursor) -> Option<RowName> {
    words.choose([(word::MOVE_FROM, ()), (word::MOVE_FROM_NUMBER, ())])?;
    words.skip(word::THE);
    read_ordinal(words)
}

fn read_ordinal(words: &mut Cursor) -> Option<RowName> {
    if let Some(row) = words.number() {
        return (words.skip(word::ORDINAL_SUFFIX) || words.skip_mark('.'))
            .then_some(RowName::Number(row));
    }
    let named = [
        (word::TOP, RowName::Number(1)),
        (word::MIDDLE, RowName::Middle),
        (word::LAST, RowName::Last),
    ];
    words
        .choose(named)
        .or_else(|| words.entry_of(word::ORDINALS).map(|place| RowName::Number(place as u16 + 1)))
}

impl Amount {
    pub fn read(words: &mut Cursor) -> Option<Self> {
        let amount = |words: &mut Cursor| {
            if words.skip_token(&Token::Minus) {
                return words.number().map(|_| Self::NoCount);
            }
            let named = [
                (word::ACE, Self::Exactly(1)),
                (word::MOVE_BOTH, Self::Exactly(2)),
                (word::ALL, Self::All),
            ];
            let fraction = words.skip_token(&Token::Fraction).then_some(Self::NoCount);
            fraction.or_else(|| words.choose(named)).or_else(|| words.count().map(Self::Exactly))
        };
        // In some languages the article is also the word for one, so it is first tried as an article.
        let with_article = words.attempt(|words| {
            (words.skip(word::THE) || words.skip(word::ARTICLE)).then(|| amount(words))?
        });
        with_article
            .or_else(|| words.attempt(amount))
            .or_else(|| words.skip(word::ACE_LETTER).then_some(Self::Exactly(1)))
    }
}
