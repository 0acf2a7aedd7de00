use std::{fmt, iter};

use super::{
    Kayles,
    place::PinsByPlace,
    rules::{TWO_PINS, with_next},
};

use crate::{
    games::{
        Certainty, Gist, IllegalMove, Move, MoveNotation, Notation, ParseError, Reading, Rules,
        Table, Taking, description, has_main_verb,
    },
    words::{Cursor, Text, Token, say, word},
};

/// `4-5`.
pub(super) const PAIRS_OF_PINS: MoveNotation = MoveNotation {
    read: |words| {
        let one = words.number()?;
        let other = words.number_after('-')?;
        (one.abs_diff(other) == 1).then(|| with_next(one.min(other)))
    },
    write: |pins, f| write!(f, "{}-{}", pins.amount(), u32::from(pins.amount()) + 1),
};

/// `kayles 12`, `kayles 12 pins`, or `kayles 3 4` for runs with a gap between them.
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
    /// `knock down two` may say how many, and `6/7` may be a date.
    is_vague: bool,
}

impl Throw {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let all = words;
        let has_verb = words.skip(word::MOVE_KNOCK) || words.skip(word::MOVE_TAKE);
        words.skip_mark(':');
        let has_article = words.skip(word::THE);
        let has_noun = words.skip(word::MOVE_PIN);
        let has_words = has_noun || has_verb;
        let digits = words.number();
        let first = match digits {
            Some(pin) => pin,
            None if has_words => words.count()?,
            None => return None,
        };
        if has_verb && words.is_just(word::MOVE_PIN) {
            return Some(Self { pins: Vec::new(), has_words, is_vague: digits.is_none() });
        }
        let another = |words: &mut Cursor| {
            let neighbours = [
                (word::KAYLES_AND_THE_NEXT, first.saturating_add(1)),
                (word::KAYLES_AND_THE_ONE_BEFORE, first.saturating_sub(1)),
            ];
            if let Some(neighbour) = words.choose(neighbours) {
                return Some(neighbour);
            }
            let _ = words.skip(word::KAYLES_AND)
                || ['-', '+', '&', '/'].into_iter().any(|mark| words.skip_mark(mark));
            words.skip(word::THE);
            words.skip(word::MOVE_PIN);
            words.count()
        };
        let pins: Vec<u16> =
            iter::once(first).chain(iter::from_fn(|| words.attempt(another))).collect();
        let _ = words.skip(word::KAYLES_DOWN) || words.skip(word::PARTICLE);
        words.skip(word::THEN);
        let is_vague = match pins[..] {
            _ if has_noun => false,
            [..=2] if has_verb => digits.is_none() || !(has_article || has_main_verb(all)),
            _ => !has_verb && matches!(all.rest, [_, Token::Number(_) | Token::Mark('/'), ..]),
        };
        let is_throw = words.is_done() && (has_words || pins.len() <= 2);
        is_throw.then_some(Self { pins, has_words, is_vague })
    }
}

/// The move that knocks these pins down, or why there is none.
pub(super) fn knocking(pins: &[u16]) -> Result<Move, Text> {
    match *pins {
        [pin] => Ok(Move::new(None, pin)),
        [one, other] if one.abs_diff(other) == 1 => Ok(with_next(one.min(other))),
        [_, _] => Err(say!(kayles_not_neighbours)),
        _ => Err(say!(kayles_too_many)),
    }
}

impl Kayles {
    pub(super) fn how_to_throw(&self) -> Text {
        let first = self.legal_moves().take(2).last().unwrap_or(with_next(1));
        say!(kayles_name_the_pins, example = self.spell(first).code())
    }
}

impl Notation for Kayles {
    fn fill_gaps(&mut self) -> Vec<Move> {
        let gaps = (1..=self.pins).filter(|pin| !self.stands(*pin));
        let moves = gaps.map(|pin| Move::new(None, pin)).collect();
        *self = Self::whole(self.pins);
        moves
    }

    fn read_move(&self, words: Cursor) -> Option<Reading> {
        let Some(Throw { pins, has_words, is_vague }) = Throw::read(words) else {
            if let Some(by_place) = PinsByPlace::read(words) {
                return Some(by_place.on(self));
            }
            return Some(Taking::read(words)?.refused(self.how_to_throw()));
        };
        let attempt = if pins.is_empty() { Err(self.how_to_throw()) } else { knocking(&pins) };
        let certainty = match attempt {
            _ if is_vague => Certainty::Loose,
            _ if has_words => Certainty::Sure,
            Ok(_) if pins.iter().all(|pin| (1..=self.pins).contains(pin)) => Certainty::OnTheirTurn,
            _ => Certainty::Chat,
        };
        Some(Reading { certainty, attempt: attempt.map_err(|why| IllegalMove::new(why).into()) })
    }

    fn guess(&self, gist: &Gist) -> Option<Move> {
        if gist.row.is_some() || gist.says(word::MOVE_LEAVE) || gist.says(word::LEFT_OVER) {
            None
        } else {
            knocking(&gist.numbers).ok()
        }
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
