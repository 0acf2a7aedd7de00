use std::iter;

use itertools::Itertools;

use crate::{
    games::{FamilyTag, IllegalMove, Move, ParseError, Rules, Shape},
    words::say,
};

pub(super) const TWO_PINS: Shape = Shape::OwnTo(FamilyTag::Kayles);

pub(super) const MAX_PINS: u16 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kayles {
    pub(super) pins: u16,
    /// Bit `n` is set while pin `n` stands.
    standing: u64,
}

/// Pins that stand side by side, between gaps.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub first: u16,
    pub length: u16,
}

pub(super) fn with_next(pin: u16) -> Move {
    Move::shaped(TWO_PINS, None, pin)
}

/// The lengths that a move can leave on its two sides, in a run of this length.
pub(super) fn splits(length: u16) -> impl Iterator<Item = [u16; 2]> {
    let rests = [1, 2].into_iter().filter_map(move |fallen| length.checked_sub(fallen));
    rests.flat_map(|rest| (0..=rest / 2).map(move |shorter| [shorter, rest - shorter]))
}

impl Run {
    fn bits(self) -> u64 {
        ((1 << self.length) - 1) << self.first
    }
}

impl Kayles {
    /// Runs of these lengths, with one pin down between each two.
    pub(super) fn new(lengths: &[u16]) -> Result<Self, ParseError> {
        let places: usize = lengths.iter().map(|length| usize::from(*length) + 1).sum();
        if lengths.contains(&0) || !(2..=usize::from(MAX_PINS) + 1).contains(&places) {
            return Err(ParseError::new(say!(kayles_size_needed)));
        }
        Ok(Self { pins: places as u16 - 1, standing: in_a_line(lengths) })
    }

    pub(super) fn whole(pins: u16) -> Self {
        Self { pins, standing: Run { first: 1, length: pins }.bits() }
    }

    pub(super) fn stands(&self, pin: u16) -> bool {
        pin <= self.pins && self.standing >> pin & 1 == 1
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = Run> + use<> {
        let mut rest = self.standing;
        iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros() as u16)?;
            let run = Run { first, length: (rest >> first).trailing_ones() as u16 };
            rest ^= run.bits();
            Some(run)
        })
    }
}

impl Rules for Kayles {
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let at = |pin| {
            iter::once(Move::new(None, pin)).chain(self.stands(pin + 1).then(|| with_next(pin)))
        };
        Box::new((1..=self.pins).filter(|pin| self.stands(*pin)).flat_map(at))
    }

    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove> {
        if !matches!((attempt.shape(), attempt.row()), (Shape::Plain | TWO_PINS, None)) {
            return Err(IllegalMove::foreign());
        }
        let hit = Run { first: attempt.amount(), length: self.size_of(attempt) };
        let fault = match (0..hit.length)
            .map(|step| hit.first.saturating_add(step))
            .find(|pin| !self.stands(*pin))
        {
            Some(pin) if (1..=self.pins).contains(&pin) => say!(kayles_already_down, pin),
            Some(_) => say!(kayles_no_such_pin, pins = self.pins),
            None => {
                self.standing ^= hit.bits();
                return Ok(attempt);
            }
        };
        Err(IllegalMove::new(fault))
    }

    fn most_moves(&self) -> u32 {
        self.standing.count_ones()
    }

    fn is_over(&self) -> bool {
        self.standing == 0
    }

    fn size_of(&self, play: Move) -> u16 {
        if play.shape() == TWO_PINS { 2 } else { 1 }
    }

    fn parts(&self) -> Vec<u16> {
        self.runs().map(|run| run.length).sorted().collect()
    }

    /// The same runs, shortest first, with one gap after each.
    fn normalise(&mut self) {
        self.standing = in_a_line(&self.parts());
    }
}

/// The bits of runs of these lengths, with one gap after each.
fn in_a_line(lengths: &[u16]) -> u64 {
    let mut standing = 0;
    let mut first = 1;
    for &length in lengths {
        standing |= Run { first, length }.bits();
        first += length + 1;
    }
    standing
}
