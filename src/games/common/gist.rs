//! The loose tier: the parts of a move that a line holds, among words that cannot be placed.

use itertools::Itertools;

use super::{
    Amount, Move, Position, Taking,
    taking::{RowName, read_ordinal, read_row},
};
use crate::words::{Cursor, Token, Word, word};

pub(crate) const MOST_UNPLACED: usize = 4;
/// With no word of the game in it, a longer line is about something else.
const MOST_UNPLACED_UNANCHORED: usize = 2;

const UNITS: [Word; 5] = [word::SECONDS, word::MINUTES, word::HOURS, word::DAYS, word::OTHER_UNITS];
/// These show no more than any other sentence would.
const FILLERS: [Word; 11] = [
    word::MOVE_AIM,
    word::ASIDE,
    word::THEN,
    word::LEFT_OVER,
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
    /// As in `2 from the top and 2 from the bottom`.
    pub names_another_row: bool,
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
            names_another_row: false,
            unplaced: 0,
            placed: Vec::new(),
            counts_something_else: false,
            may_be_talk: false,
        };
        let mut words = all;
        let is_quoted = words.skip_mark('>');
        if is_quoted {
            return None;
        }
        while !words.is_done() {
            gist.read_next(&mut words)?;
        }
        let may_add_up = gist.numbers.len() > 1 && !gist.may_be_talk;
        if gist.sounds_like_a_move() || may_add_up { Some(gist) } else { None }
    }

    /// Whether its words show that, whatever the table.
    pub fn sounds_like_a_move(&self) -> bool {
        let is_anchored = self.row.is_some()
            || self.has_verb()
            || Word::of_moves().any(|word| self.says(word) && !FILLERS.contains(&word));
        let is_short = self.unplaced <= MOST_UNPLACED_UNANCHORED && !self.counts_something_else;
        let has_amount = !self.numbers.is_empty() || self.says(word::ACE);
        let amounts = [
            word::ARTICLE,
            word::ALL,
            word::WHOLE,
            word::MOVE_BOTH,
            word::MOVE_MOST,
            word::MOVE_HALF,
        ];
        let has_part = has_amount || self.row.is_some() || amounts.iter().any(|it| self.says(*it));
        (is_anchored && has_part) || (is_short && has_amount && !self.may_be_talk)
    }

    /// The move that its numbers add up to, as those of `4 makes 22` and `from 13 to 11` do.
    pub fn by_arithmetic(&self, position: &Position) -> Option<Move> {
        let before = position.table().number()?;
        // There are no rows to number here.
        let row = if let Some(RowName::Number(row)) = self.row { Some(row) } else { None };
        let all = self.numbers.iter().copied().chain(row.filter(|row| *row > 1)).collect_vec();
        let said = all.iter().copied().filter(|number| *number != before).collect_vec();
        let names_the_result = all.len() > 1 || (self.unplaced == 0 && !self.may_be_talk);
        let (play, _) = position.successors().find(|(play, left)| {
            let Some(after) = left.table().number() else { return false };
            match said[..] {
                [one, other] => [[one, other], [other, one]].contains(&[play.amount(), after]),
                [only] => only == after && names_the_result,
                _ => false,
            }
        })?;
        Some(play)
    }

    /// The move of `take the max`, where moves differ only in their amounts.
    pub fn the_most(&self, position: &Position) -> Option<Move> {
        position.table().number().filter(|_| self.says(word::MOVE_MOST))?;
        position.successors().map(|(play, _)| play).max_by_key(|play| play.amount())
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
            && !self.says(word::MOVE_BOTH)
            && !after.has(word::MOVE_TAKE)
        {
            return None;
        }
        let meanings =
            [word::LOOSE_VERB, word::ALL, word::WHOLE, word::ACE, word::ARTICLE, word::ROWS];
        let known = Word::of_moves().chain(meanings).chain(FILLERS);
        if let Some(row) = words.attempt(read_row).or_else(|| words.attempt(read_ordinal)) {
            // As in `my first time`.
            if is_unit(*words) {
                return None;
            }
            self.names_another_row |= self.row.replace(row).is_some();
            return Some(());
        }
        if words.skip(word::COUPLE) {
            self.note_number(2, *words)?;
        } else if let Some(word) = words.choose(known.map(|word| (word, word))) {
            if word == word::ARTICLE && is_unit(*words) {
                return None;
            }
            // Before a word that cannot be placed, an article is only an article.
            if word != word::ARTICLE || !is_unplaced(*words) {
                self.placed.push(word);
            }
        } else if let Some(number) = words.count() {
            self.note_number(number, *words)?;
        } else {
            match words.token()? {
                // The line is struck out, or its number is no count.
                Token::Mark('~' | '%') | Token::Minus => return None,
                Token::Mark(':' | '-' | '+' | '=' | '.' | '(' | ')') => {}
                // A square's column, as in `d3`.
                Token::Word(letter) if letter.len() == 1 && words.clone().number().is_some() => {}
                _ => self.unplaced += 1,
            }
        }
        (self.unplaced <= MOST_UNPLACED).then_some(())
    }

    fn note_number(&mut self, number: u16, mut after: Cursor) -> Option<()> {
        after.skip(word::MORE);
        if is_unit(after) {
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
        [word::MOVE_TAKE, word::LOOSE_VERB, word::MOVE_KNOCK].iter().any(|verb| self.says(*verb))
    }

    /// Whether its one number is what the move leaves, and not what it takes.
    pub fn says_what_is_left(&self) -> bool {
        [word::MOVE_LEAVE, word::MOVE_AIM, word::LEFT_OVER].iter().any(|word| self.says(*word))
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
    pub fn taking(&self, sizes: &[u16]) -> Option<Taking> {
        let says_all = [word::ALL, word::WHOLE, word::MOVE_HALF].iter().any(|it| self.says(*it));
        let (row, amount) = match (self.row, &self.numbers[..]) {
            _ if self.names_another_row => return None,
            (row, _)
                if self.says_what_is_left()
                    && let Some(left) = self.amount() =>
            {
                (row, Amount::Leaving(left))
            }
            // As in `take 3, leaving 4`.
            (None, &[amount, left])
                if self.says_what_is_left()
                    && self.has_verb()
                    && sizes.contains(&amount.saturating_add(left)) =>
            {
                (Some(RowName::OfSize(amount + left)), Amount::Exactly(amount))
            }
            // As in `make the 7 a 4`.
            (row, &[size, left])
                if self.says_what_is_left()
                    && size > left
                    && sizes.contains(&size)
                    && (row.is_none() || !self.has_verb()) =>
            {
                (row.or(Some(RowName::OfSize(size))), Amount::Leaving(left))
            }
            (row, &[amount, _])
                if self.says_what_is_left() && (self.has_verb() || row.is_some()) =>
            {
                (row, Amount::Exactly(amount))
            }
            _ if self.says_what_is_left() => return None,
            (None, _) if sizes.len() > 1 && !self.has_verb() && !says_all => return None,
            (None, &[row, amount]) => (Some(RowName::Number(row)), Amount::Exactly(amount)),
            (row, []) if says_all => (row, Amount::All),
            (row, _) if let Some(amount) = self.amount() => (row, Amount::Exactly(amount)),
            // As in `take the last match`.
            (Some(RowName::Last), []) if self.says(word::MOVE_MATCHES) => return None,
            (row @ Some(_), []) if self.has_verb() => (row, Amount::All),
            (None, []) if self.says(word::MOVE_BOTH) => (None, Amount::Exactly(2)),
            _ => return None,
        };
        Some(Taking::loosely(row, amount))
    }
}

fn is_unit(words: Cursor) -> bool {
    UNITS.iter().any(|unit| words.is_at(*unit))
}

fn is_unplaced(words: Cursor) -> bool {
    Cursor { rest: words.rest.get(..1).unwrap_or_default(), ..words }.unknown_words() > 0
}
