//! The grammar of `take 2 from row 1`, for every family whose moves take an amount.

use itertools::Itertools;

use super::{Certainty, IllegalMove, MoveError, Reading};
use crate::words::{Cursor, Language, Text, Token, word};

#[derive(Clone, Copy)]
pub(crate) struct Taking {
    pub row: Option<RowName>,
    pub amount: Amount,
    pub wording: Wording,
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

/// How an amount was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wording {
    Digits,
    Words,
    Ace,
    /// `a`, or an article that is also the word for 1.
    Article,
    /// `both`, which is 2 only sometimes.
    Both,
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
    /// `saco una`, which names a match only where there is nothing else to take.
    TakesOne,
    /// `two in the front row` or `I'm taking one`, which read like chat.
    Vague,
}

impl Taking {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let all = words;
        let digits = all.rest.iter().filter(|token| matches!(token, Token::Number(_))).count();
        // `2. Row 1` takes 1 from the second row in one language, and 2 from the first in another.
        let is_ambiguous = matches!(words.rest, [Token::Number(_), Token::Mark('.'), ..]);
        let mut has_verb = words.skip(word::MOVE_TAKE);
        if has_verb {
            words.skip_mark(':');
        }
        if let Some(taking) = Self::read_two_numbers(words, has_verb) {
            return Some(taking);
        }
        let leading_row = words.attempt(read_row);
        words.skip(word::LEAD_IN);
        has_verb |= words.skip(word::MOVE_TAKE);
        let is_ace_letter = words.is_just(word::ACE_LETTER) && has_main_verb(all);
        let (amount, wording) = Amount::read(&mut words)?;
        let has_noun = words.skip(word::MOVE_MATCHES);
        words.skip(word::PARTICLE);
        let named_row = leading_row.or_else(|| words.attempt(read_row));
        let row = named_row.or_else(|| words.attempt(read_bare_row));
        words.skip(word::PARTICLE);
        // Some languages put the verb last.
        if digits > 0 && !has_verb && words.skip(word::MOVE_TAKE) {
            has_verb = true;
            words.skip(word::LEAD_IN);
            words.skip(word::PARTICLE);
        }
        let is_vague = match wording {
            Wording::Article => {
                !(has_noun || is_ace_letter || named_row.is_some() || all.is_just(word::COUNTS))
            }
            Wording::Both => !has_noun,
            Wording::Digits | Wording::Words | Wording::Ace => false,
        };
        // In some languages the word for an ace is also an everyday one.
        let is_lone_word = all.rest.len() == 1
            && (wording != Wording::Ace
                || Cursor { language: Language::ENGLISH, ..all }.is_just(word::ACE));
        let form = match amount {
            _ if is_ambiguous && !has_verb => Form::TwoNumbers,
            _ if is_vague && has_verb && wording == Wording::Article && row.is_none() => {
                Form::TakesOne
            }
            _ if is_vague => Form::Vague,
            _ if has_verb || (named_row.is_some() && digits == 2) => Form::Sentence,
            _ if row.is_some() && digits == 2 => Form::Short,
            Amount::Exactly(_) if is_lone_word => Form::Lone,
            _ => return None,
        };
        // A lone article is most often just that.
        let is_chat = is_vague && !has_verb && !has_noun && row.is_none();
        if words.is_done() && !is_chat { Some(Self { row, amount, wording, form }) } else { None }
    }

    fn read_two_numbers(words: Cursor, has_verb: bool) -> Option<Self> {
        let (row, amount, form) = match *words.rest {
            [Token::Number(row), Token::Mark(':'), Token::Number(amount)] => {
                (row, amount, if has_verb { Form::Sentence } else { Form::Short })
            }
            [Token::Number(row), Token::Number(amount)] => (row, amount, Form::TwoNumbers),
            _ => return None,
        };
        Some(Self { form, ..Self::loosely(Some(RowName::Number(row)), Amount::Exactly(amount)) })
    }

    pub(super) fn loosely(row: Option<RowName>, amount: Amount) -> Self {
        Self { row, amount, wording: Wording::Digits, form: Form::Vague }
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
        let fits =
            |amount| sizes.len() > 1 && size.is_some_and(|size| (1..=*size).contains(&amount));
        match (self.form, self.amount) {
            (Form::TakesOne, _) if sizes.len() == 1 => Certainty::OnTheirTurn,
            (Form::Vague | Form::TakesOne, _) => Certainty::Loose,
            _ if self.wording == Wording::Ace && !sizes.is_empty() => Certainty::Loose,
            (Form::Sentence, _) => Certainty::Sure,
            (Form::Short, Amount::Exactly(amount)) if fits(amount) => Certainty::Sure,
            (Form::Lone, Amount::Exactly(amount)) if sizes.len() < 2 && is_lone_move(amount) => {
                Certainty::OnTheirTurn
            }
            (Form::TwoNumbers, Amount::Exactly(amount)) if fits(amount) => Certainty::Loose,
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

/// Whether the words start with the verb that the bot's own examples use.
pub(crate) fn has_main_verb(mut words: Cursor) -> bool {
    words.entry_of(word::MOVE_TAKE) == Some(0)
}

/// `from row 2` or `the middle row`.
pub(super) fn read_row(words: &mut Cursor) -> Option<RowName> {
    let is_led_in = words.skip(word::MOVE_FROM) | words.skip(word::THE);
    let name = if words.skip(word::MOVE_ROW) {
        words.attempt(read_ordinal).or_else(|| words.count().map(RowName::Number))?
    } else {
        // The sign of `la 2ª fila` has been dropped, but in `les 3 rangée 2` the 3 is an amount.
        let spelled = words.attempt(read_ordinal);
        let name = match spelled {
            Some(name) => name,
            None if is_led_in => RowName::Number(words.number()?),
            None => return None,
        };
        if !words.skip(word::MOVE_ROW) || (spelled.is_none() && words.clone().number().is_some()) {
            return None;
        }
        name
    };
    let _ = words.skip_mark(':') || words.skip_mark('-');
    Some(name)
}

/// `from 1` or `from the first`, with no word for a row.
fn read_bare_row(words: &mut Cursor) -> Option<RowName> {
    if !words.skip(word::MOVE_FROM_NUMBER) {
        return None;
    }
    let ordinal = words.attempt(|words| {
        words.skip(word::THE);
        read_ordinal(words)
    });
    ordinal.or_else(|| words.number().map(RowName::Number))
}

pub(super) fn read_ordinal(words: &mut Cursor) -> Option<RowName> {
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
    pub fn read(words: &mut Cursor) -> Option<(Self, Wording)> {
        let plain = |words: &mut Cursor| match words.rest {
            [Token::Minus, Token::Number(_), rest @ ..] | [Token::Fraction(_), rest @ ..] => {
                words.rest = rest;
                Some((Self::NoCount, Wording::Digits))
            }
            [Token::Number(_), ..] => Some((Self::Exactly(words.number()?), Wording::Digits)),
            _ => {
                let named = [
                    (word::ACE, (Self::Exactly(1), Wording::Ace)),
                    (word::ALL, (Self::All, Wording::Words)),
                    (word::MOVE_BOTH, (Self::Exactly(2), Wording::Both)),
                    (word::ARTICLE, (Self::Exactly(1), Wording::Article)),
                ];
                let named = words.choose(named);
                named.or_else(|| Some((Self::Exactly(words.count()?), Wording::Words)))
            }
        };
        // An article is first tried as an article, unless it belongs to `the two`.
        let with_article = words.attempt(|words| {
            let has_article = !words.is_at(word::MOVE_BOTH)
                && (words.skip(word::THE) || words.skip(word::ARTICLE));
            has_article.then(|| plain(words))?
        });
        with_article.or_else(|| words.attempt(plain))
    }
}
