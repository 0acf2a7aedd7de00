//! Pins that are named by where they stand: `first pin`, `the last two` or `third from the right`.

use super::{Kayles, notation::knocking};
use crate::{
    games::{Bearing, Certainty, IllegalMove, Reading},
    words::{Cursor, word},
};

pub(super) struct PinsByPlace {
    counted: Counted,
    how_many: u16,
    is_vague: bool,
}

/// Places count the pins that stand, from 1.
#[derive(Clone, Copy)]
enum Counted {
    FromTheLeft(u16),
    FromTheRight(u16),
    InTheMiddle,
}

impl PinsByPlace {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let has_verb = words.skip(word::MOVE_KNOCK) || words.skip(word::MOVE_TAKE);
        let points_at_one = words.is_at(word::THE) || words.has(word::THAT_ONE);
        let has_loose_joint = words.has(word::AMONG_BEARINGS);
        let mut has_noun = false;
        let mut how_many = 1;
        let mut bearings = Vec::new();
        while !words.is_done() {
            if words.skip(word::MOVE_PIN) {
                has_noun = true;
                bearings.extend(words.count().map(Bearing::Nth));
            } else if let Some(bearing) = Bearing::read(&mut words) {
                bearings.push(bearing);
                continue;
            } else if let Some(two) = words.attempt(read_two) {
                how_many = two;
            } else if words.skip(word::KAYLES_DOWN) || Bearing::skip_joint(&mut words) {
                continue;
            } else {
                return None;
            }
            // `2 pins left` says how many stand.
            if words.is_at(word::LEFT_OVER) {
                return None;
            }
        }
        let is_throw = has_noun
            || has_verb
            || points_at_one
            || has_loose_joint
            || how_many > 1
            || bearings.len() > 1;
        let is_vague = !has_noun || has_loose_joint || bearings.len() > 1;
        is_throw.then_some(Self { counted: Counted::of(&bearings)?, how_many, is_vague })
    }

    pub fn on(&self, table: &Kayles) -> Reading {
        let standing: Vec<u16> = (1..=table.pins).filter(|pin| table.stands(*pin)).collect();
        let how_many = usize::from(self.how_many);
        let spare = standing.len().saturating_sub(how_many);
        let before = |place: u16| usize::from(place).checked_sub(1);
        let (skipped, is_plain) = match self.counted {
            // The third pin may as well be the one that is numbered 3.
            Counted::FromTheLeft(place) => {
                let numbered = before(place).and_then(|skipped| standing.get(skipped));
                (before(place), place == 1 || numbered == Some(&place))
            }
            Counted::FromTheRight(place) => {
                (before(place).and_then(|after| spare.checked_sub(after)), true)
            }
            Counted::InTheMiddle => (Some(spare / 2), spare % 2 == 0),
        };
        let pins = skipped.and_then(|skipped| standing.get(skipped..skipped + how_many));
        let attempt = pins.ok_or_else(|| table.how_to_throw()).and_then(knocking);
        Reading {
            certainty: if is_plain && !self.is_vague { Certainty::Sure } else { Certainty::Loose },
            attempt: attempt.map_err(|why| IllegalMove::new(why).into()),
        }
    }
}

impl Counted {
    fn of(bearings: &[Bearing]) -> Option<Self> {
        use Bearing::{Left, Middle, Nth, NthLast, Right};
        Some(match *bearings {
            [Left] => Self::FromTheLeft(1),
            [Right] => Self::FromTheRight(1),
            [Middle] => Self::InTheMiddle,
            [Nth(place)] | [Nth(place) | NthLast(place), Left] | [Nth(place), Left, Right] => {
                Self::FromTheLeft(place)
            }
            [NthLast(place)] | [Nth(place) | NthLast(place), Right] | [Nth(place), NthLast(1)] => {
                Self::FromTheRight(place)
            }
            _ => return None,
        })
    }
}

fn read_two(words: &mut Cursor) -> Option<u16> {
    if words.skip(word::MOVE_BOTH) {
        return Some(2);
    }
    words.count().filter(|count| *count == 2)
}
