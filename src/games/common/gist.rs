//! The loose tier: the parts of a move that a line holds, among words that cannot be placed.

use super::{
    Amount, Taking,
    taking::{RowName, read_ordinal, read_row},
};
use crate::words::{Cursor, Token, Word, word};

pub(crate) const MOST_UNPLACED: usize = 4;
/// With no word of the game in it, a longer line is about something else.
const MOST_UNPLACED_UNANCHORED: usize = 2;

const UNITS: [Word; 5] = [word::SECONDS, word::MINUTES, word::HOURS, word::DAYS, word::OTHER_UNITS];
/// These show no more than any other sentence would.
const FILLERS: [Word; 7] = [
    word::MOVE_FROM,
    word::MOVE_FROM_NUMBER,
    word::THE,
    word::LEAD_IN,
    word::PARTICLE,
    word::MORE,
    word::LIST_JOINT,
];

pub(crate) struct Gist<'a> {
    pub words: Cursor<'a>,
    /// In order, and without a row's own.
    pub numbers: Vec<u16>,
    pub row: Option<RowName>,
    pub unplaced: usize,
    placed: Vec<Word>,
    /// A number is followed by a word that cannot be placed, as in `2 cats`.
    counts_something_else: bool,
    /// A number stands as it does in `back in 5`, `at 5:30` and `good one`.
    may_be_talk: bool,
}

impl<'a> Gist<'a> {
    /// `None` for a line that holds no part of a move, or that is plainly about something else.
    pub fn of(all: Cursor<'a>) -> Option<Self> {
        let mut gist = Self {
            words: all,
            numbers: Vec::new(),
            row: None,
            unplaced: 0,
            placed: Vec::new(),
            counts_something_else: false,
            may_be_talk: false,
        };
        let mut words = all;
        while !words.is_done() {
            gist.read_next(&mut words)?;
        }
        let is_anchored = gist.row.is_some()
            || gist.has_verb()
            || Word::of_moves().any(|word| gist.says(word) && !FILLERS.contains(&word));
        let is_short = gist.unplaced <= MOST_UNPLACED_UNANCHORED && !gist.counts_something_else;
        let has_amount = !gist.numbers.is_empty() || gist.says(word::ACE);
        let amounts = [word::ARTICLE, word::ALL, word::WHOLE, word::MOVE_BOTH];
        let has_part = has_amount || gist.row.is_some() || amounts.iter().any(|it| gist.says(*it));
        if (is_anchored && has_part) || (is_short && has_amount && !gist.may_be_talk) {
            Some(gist)
        } else {
            None
        }
    }

    /// `None` once the line cannot be a move.
    fn read_next(&mut self, words: &mut Cursor) -> Option<()> {
        if words.is_at(word::NO_MOVE) {
            return None;
        }
        let mut after = *words;
        let is_time = after.skip(word::BEFORE_A_TIME) && after.count().is_some();
        let is_pronoun = self.unplaced > 0 && words.is_just(word::THAT_ONE);
        let is_clock =
            matches!(words.rest, [Token::Number(_), Token::Mark(':'), Token::Number(10..), ..]);
        self.may_be_talk |= is_time || is_pronoun || is_clock;
        // `leave at 5` has a word of moves in it, but only by chance.
        if is_time
            && self.numbers.is_empty()
            && !self.has_verb()
            && self.row.is_none()
            && !after.has(word::MOVE_TAKE)
        {
            return None;
        }
        let meanings = [word::LOOSE_VERB, word::ALL, word::WHOLE, word::ACE, word::ARTICLE];
        let known = Word::of_moves().chain(meanings).chain(FILLERS);
        if let Some(row) = words.attempt(read_row).or_else(|| words.attempt(read_ordinal)) {
            return self.row.replace(row).is_none().then_some(());
        }
        if words.skip(word::COUPLE) {
            self.note_number(2, *words)?;
        } else if let Some(word) = words.choose(known.map(|word| (word, word))) {
            // Before a word that cannot be placed, an article is only an article.
            if word != word::ARTICLE || !is_unplaced(*words) {
                self.placed.push(word);
            }
        } else if let Some(number) = words.count() {
            self.note_number(number, *words)?;
        } else {
            match words.token()? {
                // The line is quoted or struck out, or its number is negative.
                Token::Mark('>' | '~') | Token::Minus => return None,
                Token::Mark(':' | '-' | '+') => {}
                _ => self.unplaced += 1,
            }
        }
        (self.unplaced <= MOST_UNPLACED).then_some(())
    }

    fn note_number(&mut self, number: u16, mut after: Cursor) -> Option<()> {
        after.skip(word::MORE);
        if UNITS.iter().any(|unit| after.is_at(*unit)) {
            return None;
        }
        self.counts_something_else |= is_unplaced(after);
        let mut before = self.placed.iter().rev().skip_while(|word| **word == word::THE);
        let follows_from =
            before.next().is_some_and(|it| [word::MOVE_FROM, word::MOVE_FROM_NUMBER].contains(it));
        match self.numbers[..] {
            // As in `3 from the 2`.
            [_] if follows_from && self.row.is_none() => self.row = Some(RowName::Number(number)),
            _ => self.numbers.push(number),
        }
        self.placed.push(word::COUNTS);
        Some(())
    }

    pub fn says(&self, word: Word) -> bool {
        self.placed.contains(&word)
    }

    pub fn has_verb(&self) -> bool {
        self.says(word::MOVE_TAKE) || self.says(word::LOOSE_VERB)
    }

    /// Whether its one number is what the move leaves, and not what it takes.
    pub fn says_what_is_left(&self) -> bool {
        self.says(word::MOVE_LEAVE) || self.says(word::MOVE_AIM)
    }

    /// How likely the line is to be a move, from 1 up.
    pub fn likelihood(&self) -> u8 {
        let is_anchored = self.has_verb() || self.row.is_some() || self.says_what_is_left();
        let signs = [is_anchored, self.has_verb() && !self.numbers.is_empty()];
        let signs = if self.counts_something_else {
            0
        } else {
            signs.into_iter().filter(|sign| *sign).count()
        };
        // One sign outweighs any number of words that have no place.
        ((signs + 1) * (MOST_UNPLACED + 1) - self.unplaced) as u8
    }

    /// The one amount in the line. With no number, an article stands for 1.
    pub fn amount(&self) -> Option<u16> {
        match self.numbers[..] {
            [amount] => Some(amount),
            [] => self.says(word::ARTICLE).then_some(1),
            _ => None,
        }
    }

    /// What the line takes from rows of matches. Where there are several, a bare number is chat.
    pub fn taking(&self, has_several_rows: bool) -> Option<Taking> {
        let says_all = self.says(word::ALL) || self.says(word::WHOLE);
        let (row, amount) = match (self.row, &self.numbers[..]) {
            (row, &[left]) if self.says_what_is_left() => (row, Amount::Leaving(left)),
            (row, &[amount, _]) if self.says_what_is_left() && self.has_verb() => {
                (row, Amount::Exactly(amount))
            }
            _ if self.says_what_is_left() => return None,
            (None, _) if has_several_rows && !self.has_verb() => return None,
            (None, &[row, amount]) => (Some(RowName::Number(row)), Amount::Exactly(amount)),
            (row, []) if says_all => (row, Amount::All),
            (row, _) if let Some(amount) = self.amount() => (row, Amount::Exactly(amount)),
            (row @ Some(_), []) if self.has_verb() => (row, Amount::All),
            (None, []) if self.says(word::MOVE_BOTH) => (None, Amount::Exactly(2)),
            _ => return None,
        };
        Some(Taking::loosely(row, amount))
    }
}

fn is_unplaced(words: Cursor) -> bool {
    Cursor { rest: words.rest.get(..1).unwrap_or_default(), ..words }.unknown_words() > 0
}
