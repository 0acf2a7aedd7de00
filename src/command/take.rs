//! Moves as people type them. The text is read without a table, and then fitted to one.

use itertools::Itertools;

use crate::rules::{
    IllegalMove, Move, Position, Rows, RuleError, Table,
    words::Token::{self, Mark, Number},
};

const LEAD_INS: &[&str] = &["i", "ill", "will", "ok", "okay"];
const VERBS: &[&str] = &["take", "remove", "pick"];
const ARTICLES: &[&str] = &["a", "an", "the"];
const UNITS: &[&str] = &["match", "matches", "stick", "sticks", "pearl", "pearls"];
const ROWS: &[&str] = &["row", "pile", "heap", "r"];
const COUNTS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
const PLACES: &[&str] = &[
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    row: Option<RowName>,
    amount: Amount,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowName {
    Number(u16),
    Middle,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Amount {
    Exactly(u16),
    All,
    /// Negative, or a fraction.
    NoCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// `take 2`, which is a move whatever the table.
    Sentence,
    /// `2`, which may be chat.
    Lone,
    /// `1:2`, which may be a time of day.
    Colon,
}

/// Why a move does not fit the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    Illegal(Move, RuleError),
    WhichRow,
    NoCount,
}

impl Take {
    pub(super) fn read(tokens: &[Token]) -> Option<Self> {
        let tokens = tokens.iter().filter(|token| **token != Mark(',')).cloned().collect_vec();
        let mut words = Words(&tokens);
        while words.skip(LEAD_INS) {}
        let mut has_verb = words.skip(VERBS);
        if has_verb {
            words.skip_mark(':');
        }
        if let [Number(row), Mark(':'), Number(amount)] = *words.0 {
            let form = if has_verb { Form::Sentence } else { Form::Colon };
            return Some(Self {
                row: Some(RowName::Number(row)),
                amount: Amount::Exactly(amount),
                form,
            });
        }
        let leading_row = words.row();
        has_verb |= words.skip(VERBS);
        let amount = words.amount()?;
        words.skip(UNITS);
        let row = leading_row.or_else(|| words.row());
        let form = match &tokens[..] {
            _ if has_verb || row.is_some() => Form::Sentence,
            [only] if !only.is("a") && matches!(amount, Amount::Exactly(_)) => Form::Lone,
            _ => return None,
        };
        words.0.is_empty().then_some(Self { row, amount, form })
    }

    /// Whether a player who typed this without addressing the bot surely meant a move.
    pub fn is_meant(self, start: &Position, is_their_turn: bool) -> bool {
        match (self.form, self.row, self.amount, start.table()) {
            (Form::Sentence, ..) => true,
            (Form::Colon, Some(RowName::Number(row)), _, Table::Rows(rows)) => {
                (1..=rows.sizes().len()).contains(&row.into())
            }
            (Form::Lone, _, Amount::Exactly(card), Table::Cards(cards)) => {
                is_their_turn && cards.values().contains(card)
            }
            (Form::Lone, _, Amount::Exactly(amount), Table::Rows(rows)) => {
                matches!(rows.sizes(), [size] if is_their_turn && rows.amounts_within(*size).contains(amount))
            }
            _ => false,
        }
    }

    pub fn fit(self, position: &Position) -> Result<Move, MoveError> {
        let attempt = match (position.table(), self.amount) {
            (_, Amount::NoCount) | (Table::Cards(_), Amount::All) => {
                return Err(MoveError::NoCount);
            }
            (Table::Cards(_), Amount::Exactly(card)) => Move::new(self.row.map(|_| 1), card),
            (Table::Rows(rows), Amount::Exactly(amount)) => {
                Move::new(Some(self.row_in(rows)?), amount)
            }
            (Table::Rows(rows), Amount::All) => {
                let row = self.row_in(rows)?;
                let size =
                    usize::from(row).checked_sub(1).and_then(|index| rows.sizes().get(index));
                // An empty row is then refused as empty.
                Move::new(Some(row), size.map_or(1, |size| *size.max(&1)))
            }
        };
        position.clone().play(attempt).map_err(|IllegalMove(why)| MoveError::Illegal(attempt, why))
    }

    /// The row, from 1. It can go unsaid where only one could be meant.
    fn row_in(self, rows: &Rows) -> Result<u16, MoveError> {
        let count = rows.sizes().len() as u16;
        match self.row {
            Some(RowName::Number(row)) => Ok(row),
            Some(RowName::Last) => Ok(count),
            Some(RowName::Middle) if count % 2 == 1 => Ok(count.div_ceil(2)),
            Some(RowName::Middle) => Err(MoveError::WhichRow),
            None => {
                let large_enough = rows.playable().filter(|index| match self.amount {
                    Amount::Exactly(amount) => rows.sizes()[*index] >= amount,
                    _ => true,
                });
                let only = rows.playable().exactly_one().ok().or(large_enough.exactly_one().ok());
                only.map(|index| index as u16 + 1).ok_or(MoveError::WhichRow)
            }
        }
    }
}

/// The tokens that are still to be read.
#[derive(Clone, Copy)]
struct Words<'a>(&'a [Token]);

impl Words<'_> {
    fn skip(&mut self, any_of: &[&str]) -> bool {
        self.read(|token| token.is_any(any_of).then_some(())).is_some()
    }

    fn skip_mark(&mut self, mark: char) -> bool {
        self.read(|token| (*token == Mark(mark)).then_some(())).is_some()
    }

    fn read<T>(&mut self, meaning: impl Fn(&Token) -> Option<T>) -> Option<T> {
        let (first, rest) = self.0.split_first()?;
        meaning(first).inspect(|_| self.0 = rest)
    }

    fn count(&mut self) -> Option<u16> {
        self.read(|token| match token {
            Number(number) => Some(*number),
            _ => COUNTS.iter().position(|word| token.is(word)).map(|count| count as u16),
        })
    }

    /// `from row 2` or `the middle row`. Reads nothing unless all of it is there.
    fn row(&mut self) -> Option<RowName> {
        let mut ahead = *self;
        ahead.skip(&["from", "of", "off", "in", "on"]);
        ahead.skip(&["the"]);
        let name = if ahead.skip(ROWS) {
            RowName::Number(ahead.count()?)
        } else {
            ahead.ordinal().filter(|_| ahead.skip(ROWS))?
        };
        ahead.skip_mark(':');
        *self = ahead;
        Some(name)
    }

    fn ordinal(&mut self) -> Option<RowName> {
        if let [Number(row), suffix, rest @ ..] = self.0 {
            self.0 = rest;
            return suffix.is_any(&["st", "nd", "rd", "th"]).then_some(RowName::Number(*row));
        }
        self.read(|token| match token.word()? {
            "top" => Some(RowName::Number(1)),
            "middle" => Some(RowName::Middle),
            "last" | "bottom" => Some(RowName::Last),
            word => (1..)
                .zip(PLACES)
                .find(|(_, place)| **place == word)
                .map(|(row, _)| RowName::Number(row)),
        })
    }

    fn amount(&mut self) -> Option<Amount> {
        let lone_a = self.0.first().is_some_and(|first| first.is("a"));
        self.skip(ARTICLES);
        self.skip(&["them"]);
        if self.skip_mark('-') {
            return self.count().map(|_| Amount::NoCount);
        }
        let named = |token: &Token| match token.word() {
            Some("ace") => Some(Amount::Exactly(1)),
            Some("both") => Some(Amount::Exactly(2)),
            Some("all" | "everything" | "rest") => Some(Amount::All),
            _ => (*token == Token::Fraction).then_some(Amount::NoCount),
        };
        let amount = self.count().map(Amount::Exactly).or_else(|| self.read(named));
        amount.or(lone_a.then_some(Amount::Exactly(1)))
    }
}
