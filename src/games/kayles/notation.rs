use std::{fmt, iter};

use super::{
    Kayles,
    rules::{TWO_PINS, with_next},
};

use crate::{
    games::{
        Certainty, IllegalMove, Move, MoveNotation, Notation, ParseError, Reading, Rules, Table,
        Taking, description,
    },
    words::{Cursor, Text, say, word},
};

/// `4-5`.
pub(super) const PAIRS_OF_PINS: MoveNotation = MoveNotation {
    read: |words| {
        let (one, other) = (words.number()?, words.number_after('-')?);
        (one.abs_diff(other) == 1).then(|| with_next(one.min(other)))
    },
    write: |pins, f| write!(f, "{}-{}", pins.amount(), u32::from(pins.amount()) + 1),
};

/// `kayles 12` or `kayles 12 pins`.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    words.skip(word::KAYLES).then(|| {
        let sizes = description::sizes(words)?;
        words.skip(word::MOVE_PIN);
        Ok(Kayles::new(&sizes)?.into())
    })
}

/// `pin 4`, `knock down 6 and 7` or `6-7`.
pub(super) struct Throw {
    /// Empty for `take 2 pins`, which says how many and not which.
    pins: Vec<u16>,
    /// Whether there is more to it than numbers.
    has_words: bool,
}

impl Throw {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let has_verb = words.skip(word::MOVE_KNOCK) || words.skip(word::MOVE_TAKE);
        words.skip_mark(':');
        words.skip(word::THE);
        let has_words = words.skip(word::MOVE_PIN) || has_verb;
        let first = if has_words { words.count() } else { words.number() }?;
        if has_verb && words.is_just(word::MOVE_PIN) {
            return Some(Self { pins: Vec::new(), has_words });
        }
        let another = |words: &mut Cursor| {
            let _ = words.skip(word::KAYLES_AND)
                || ['-', '+', '&', '/'].into_iter().any(|mark| words.skip_mark(mark));
            words.skip(word::MOVE_PIN);
            words.count()
        };
        let pins: Vec<u16> =
            iter::once(first).chain(iter::from_fn(|| words.attempt(another))).collect();
        let _ = words.skip(word::KAYLES_DOWN) || words.skip(word::PARTICLE);
        (words.is_done() && (has_words || pins.len() <= 2)).then_some(Self { pins, has_words })
    }
}

impl Kayles {
    fn how_to_throw(&self) -> Text {
        let first = self.legal_moves().take(2).last().unwrap_or(with_next(1));
        say!(kayles_name_the_pins, example = self.spell(first).code())
    }
}

impl Notation for Kayles {
    fn read_move(&self, words: Cursor) -> Option<Reading> {
        let Some(Throw { pins, has_words }) = Throw::read(words) else {
            return Some(Taking::read(words)?.refused(self.how_to_throw()));
        };
        let attempt = match pins[..] {
            [] => Err(self.how_to_throw()),
            [pin] => Ok(Move::new(None, pin)),
            [one, other] if one.abs_diff(other) == 1 => Ok(with_next(one.min(other))),
            [_, _] => Err(say!(kayles_not_neighbours)),
            _ => Err(say!(kayles_too_many)),
        };
        let certainty = match attempt {
            _ if has_words => Certainty::Sure,
            Ok(_) if pins.iter().all(|pin| (1..=self.pins).contains(pin)) => Certainty::OnTheirTurn,
            _ => Certainty::Chat,
        };
        Some(Reading { certainty, attempt: attempt.map_err(|why| IllegalMove::new(why).into()) })
    }

    fn spell(&self, play: Move) -> Text {
        let pin = play.amount();
        if play.shape() == TWO_PINS {
            say!(kayles_typed_two, pin, next = pin + 1)
        } else {
            say!(kayles_typed_one, pin)
        }
    }
}

impl fmt::Display for Kayles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "kayles {}", self.pins)
    }
}
