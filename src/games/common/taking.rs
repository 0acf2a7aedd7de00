//! The grammar of `take 2 from row 1`, for every family whose moves take an amount.

use itertools::Itertools;

use super::{Certainty, IllegalMove, MoveError, Reading};
use crate::words::{Cursor, Language, Text, Token, Word, word};

const EXTREMES: [(Word, RowName); 2] =
    [(word::LARGEST, RowName::Largest), (word::SMALLEST, RowName::Smallest)];
const HEIGHTS: [(Word, RowName); 3] = [
    (word::TOP, RowName::Number(1)),
    (word::MIDDLE, RowName::Middle),
    (word::BOTTOM, RowName::Last),
];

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
    /// Of two rows alike, it makes no difference which is meant.
    OfSize(u16),
    /// `the 3 pile`.
    NumberOrSize(u16),
    Largest,
    Smallest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Amount {
    Exactly(u16),
    All,
    /// As much as leaves this many, or brings the total to it.
    Leaving(u16),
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
        let digits = all.numbers_in_digits();
        // `2. Row 1` takes 1 from the second row in one language, and 2 from the first in another.
        let is_ambiguous = matches!(words.rest, [Token::Number(_), Token::Mark('.'), ..]);
        let mut has_verb = words.skip(word::MOVE_TAKE);
        if has_verb {
            words.skip_mark(':');
        }
        if let Some(taking) = Self::read_two_numbers(words, has_verb) {
            return Some(taking);
        }
        if let Some(taking) = all.clone().attempt(Self::read_what_is_left) {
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
        let afterthought = words.rest.len();
        words.skip(word::THEN);
        let is_vague = match wording {
            Wording::Article => {
                !(has_noun || is_ace_letter || named_row.is_some() || all.is_just(word::COUNTS))
            }
            Wording::Both => !has_noun,
            Wording::Digits | Wording::Words | Wording::Ace => false,
        };
        // In some languages the word for an ace is also an everyday one.
        let is_lone_word = (all.rest.len() == 1
            || (digits == 1 && all.rest.len() == 1 + afterthought))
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

    /// `leave 12`, `row 3 down to 1`, `leave 1 in row 3` or `stop on 24`.
    fn read_what_is_left(words: &mut Cursor) -> Option<Self> {
        let has_verb = words.skip(word::MOVE_TAKE);
        let leading_row = words.attempt(read_row);
        let is_plain = words.choose([(word::MOVE_LEAVE, true), (word::MOVE_AIM, false)])?;
        let is_spelled = words.clone().number().is_none();
        let left = words.count()?;
        words.skip(word::MOVE_MATCHES);
        let row = leading_row.or_else(|| words.attempt(read_row));
        words.skip(word::LEFT_OVER);
        words.skip(word::THEN);
        // `take up to 2 from row 3` may as well be the amount.
        let is_sure =
            if is_plain { row.is_some() || !is_spelled } else { row.is_some() && !has_verb };
        let form = if is_sure { Form::Sentence } else { Form::Vague };
        words.is_done().then_some(Self { form, ..Self::loosely(row, Amount::Leaving(left)) })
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
        let of_size = |wanted: Option<&u16>| {
            let place = sizes.iter().position(|size| Some(size) == wanted);
            place.map(|place| place as u16 + 1).ok_or(MoveError::WhichRow)
        };
        let playable = sizes.iter().filter(|size| **size >= smallest);
        let row = match self.row {
            // In `2 from the 7`, a number that no row has can only be a size.
            Some(RowName::Number(size)) if size > count && matches!(self.form, Form::Vague) => {
                of_size(Some(&size)).unwrap_or(size)
            }
            Some(RowName::Number(row)) => row,
            Some(RowName::Last) => count,
            Some(RowName::Middle) if count % 2 == 1 => count.div_ceil(2),
            Some(RowName::Middle) => return Err(MoveError::WhichRow),
            Some(RowName::OfSize(size)) => of_size(Some(&size))?,
            Some(RowName::NumberOrSize(number)) => match of_size(Some(&number)) {
                Ok(row) if number > count || row == number => row,
                Ok(_) => return Err(MoveError::WhichRow),
                Err(_) => number,
            },
            Some(RowName::Largest) => of_size(playable.max())?,
            Some(RowName::Smallest) => of_size(playable.min())?,
            None => {
                let only_with =
                    |least| sizes.iter().positions(|size| *size >= least).exactly_one().ok();
                let wanted = match self.amount {
                    Amount::Exactly(amount) => amount,
                    Amount::Leaving(left) => left.saturating_add(1),
                    Amount::All | Amount::NoCount => 0,
                };
                only_with(smallest)
                    .or_else(|| only_with(wanted.max(smallest)))
                    .ok_or(MoveError::WhichRow)? as u16
                    + 1
            }
        };
        let size = sizes.get(usize::from(row).wrapping_sub(1));
        Ok(match (self.amount, size) {
            (Amount::Exactly(amount), _) => (row, amount),
            (Amount::Leaving(left), Some(size)) => (row, size.saturating_sub(left)),
            // An empty row is then refused as empty.
            _ => (row, size.map_or(1, |size| *size.max(&1))),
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
        let by_size = words.attempt(|words| read_size(words, is_led_in));
        by_size
            .or_else(|| words.attempt(read_ordinal))
            .or_else(|| words.count().map(RowName::Number))?
    } else if let Some(name) = words.choose(EXTREMES) {
        let has_noun = words.skip(word::MOVE_ROW);
        words.skip(word::THAT_ONE);
        Some(name).filter(|_| has_noun || is_led_in)?
    } else {
        // The sign of `la 2ª fila` has been dropped, but in `les 3 rangée 2` the 3 is an amount.
        let spelled = words.attempt(read_ordinal);
        let name = match spelled {
            Some(name) => name,
            // English has no such sign, and there `the 5 pile` may have five matches.
            None if is_led_in && words.language == Language::ENGLISH => {
                RowName::NumberOrSize(words.number()?)
            }
            None if is_led_in => RowName::Number(words.number()?),
            None => return None,
        };
        let has_noun = words.skip(word::MOVE_ROW)
            || (is_led_in && spelled.is_some() && words.skip(word::THAT_ONE));
        if !has_noun || (spelled.is_none() && words.clone().number().is_some()) {
            return None;
        }
        name
    };
    let _ = words.skip_mark(':') || words.skip_mark('-');
    Some(name)
}

/// What follows the word for a row in `the pile of 5` or `la fila grande`.
fn read_size(words: &mut Cursor, is_led_in: bool) -> Option<RowName> {
    if let Some(extreme) = words.choose(EXTREMES) {
        return Some(extreme);
    }
    if !(is_led_in && words.skip(word::HOLDING)) {
        return None;
    }
    let size = words.count()?;
    words.skip(word::MOVE_MATCHES);
    Some(RowName::OfSize(size))
}

/// `from 1`, `from the first` or `de arriba`, with no word for a row.
fn read_bare_row(words: &mut Cursor) -> Option<RowName> {
    if let Some(height) = words.choose(HEIGHTS) {
        return Some(height);
    }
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
    words
        .choose(HEIGHTS.into_iter().chain([(word::LAST, RowName::Last)]))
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
                    (word::COUPLE, (Self::Exactly(2), Wording::Both)),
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
                && !words.is_at(word::COUPLE)
                && (words.skip(word::THE) || words.skip(word::ARTICLE));
            has_article.then(|| plain(words))?
        });
        with_article.or_else(|| words.attempt(plain))
    }
}
