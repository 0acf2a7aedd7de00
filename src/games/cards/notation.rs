use std::fmt;

use super::{Cards, Supply};
use crate::{
    games::{
        Amount, Certainty, Gist, IllegalMove, Move, MoveNotation, Notation, NumberSet, ParseError,
        Reading, RowName, Table, Taking, Wording, description,
    },
    words::{Cursor, Text, Word, say, word},
};

/// `cards 1-6 x4 to 31`, `got it`, or `31` where that is no count of matches.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    if words.skip(word::CARDS) {
        return Some(deck(words).map(Table::from));
    }
    if words.skip(word::GOT_IT) {
        return Some(Cards::new(NumberSet::up_to(4), Supply::Endless, 23).map(Table::from));
    }
    let is_thirty_one = description::sizes(words).ok()? == [31] && !words.is_at(word::MATCHES);
    is_thirty_one.then(|| Cards::thirty_one().map(Table::from))
}

/// A record may have `ace` or `A` for a 1, which is written back as a number.
pub(super) const ACES: MoveNotation = MoveNotation {
    read: |words| {
        if words.skip(word::ACE) || words.skip(word::ACE_LETTER) {
            Some(Move::new(None, 1))
        } else {
            None
        }
    },
    write: |card, f| write!(f, "{}", card.amount()),
};

fn deck(words: &mut Cursor) -> Result<Cards, ParseError> {
    let values = description::list(words, say!(cards_value_limit))?;
    let copies = number_after(word::TIMES, words);
    let target = number_after(word::TARGET, words);
    let (values, target) =
        values.zip(target).ok_or_else(|| ParseError::new(say!(cards_deck_needed)))?;
    let copies = copies.or_else(|| number_after(word::TIMES, words));
    Cards::new(values, copies.map_or(Supply::Endless, Supply::Copies), target)
}

fn number_after(word: Word, words: &mut Cursor) -> Option<u16> {
    words.attempt(|words| words.skip(word).then(|| words.number())?)
}

/// `play the 4` or `add 3`. A card in words needs its article, as `play one` is everyday talk.
pub(super) fn laid_down(mut words: Cursor) -> Option<u16> {
    if !words.skip(word::CARD_VERB) {
        return None;
    }
    let has_article = words.is_at(word::THE) || words.is_at(word::ARTICLE);
    let (Amount::Exactly(card), wording) = Amount::read(&mut words)? else { return None };
    words.skip(word::THEN);
    let is_card = match wording {
        Wording::Digits | Wording::Ace => true,
        Wording::Words => has_article,
        Wording::Article | Wording::Both => false,
    };
    (is_card && words.is_done()).then_some(card)
}

impl Notation for Cards {
    fn vary(&mut self, words: &mut Cursor) -> Option<Result<(), ParseError>> {
        if let Some(target) = number_after(word::TARGET, words) {
            return Some(
                Self::new(*self.values(), self.supply(), target).map(|varied| *self = varied),
            );
        }
        if words.skip(word::NO_REPEAT) {
            let varied = match self.supply() {
                Supply::Copies(_) => Err(ParseError::new(say!(cards_no_repeat_with_copies))),
                _ => Self::new(*self.values(), Supply::NoRepeat { barred: None }, self.target()),
            };
            return Some(varied.map(|varied| *self = varied));
        }
        if words.is_at(word::AMOUNTS) {
            Some(Err(ParseError::new(say!(cards_take_in_deck))))
        } else {
            None
        }
    }

    fn read_move(&self, words: Cursor) -> Option<Reading> {
        if let Some(card) = laid_down(words) {
            let certainty =
                if self.values().contains(card) { Certainty::Sure } else { Certainty::Chat };
            return Some(Reading { certainty, attempt: Ok(Move::new(None, card)) });
        }
        let taking = Taking::read(words)?;
        let attempt = match taking.amount {
            Amount::Exactly(card) => Ok(Move::new(taking.row.and(Some(1)), card)),
            Amount::Leaving(total) => Ok(Move::new(None, total.saturating_sub(self.total()))),
            Amount::All | Amount::NoCount => Err(IllegalMove::foreign().into()),
        };
        let certainty = match taking.certainty(&[], |card| self.values().contains(card)) {
            // `take one` says how many cards, and not which.
            Certainty::Sure
                if (taking.amount, taking.wording) == (Amount::Exactly(1), Wording::Words) =>
            {
                Certainty::Loose
            }
            certainty => certainty,
        };
        Some(Reading { certainty, attempt })
    }

    fn guess(&self, gist: &Gist) -> Option<Move> {
        match gist.numbers[..] {
            // `the last six` is a card.
            _ if gist.row.is_some_and(|row| !matches!(row, RowName::Last)) => None,
            [total] if gist.says_what_is_left() => {
                Some(Move::new(None, total.checked_sub(self.total())?))
            }
            [card] => Some(Move::new(None, card)),
            [] => gist.says(word::ACE).then_some(Move::new(None, 1)),
            _ => None,
        }
    }

    fn spell(&self, play: Move) -> Text {
        say!(typed_take, amount = play.amount())
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cards {}", self.values())?;
        if let Some(copies) = self.copies() {
            write!(f, " x{copies}")?;
        }
        write!(f, " to {}{}", self.target(), if self.bars_repeats() { " norepeat" } else { "" })
    }
}
