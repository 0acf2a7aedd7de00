//! Starts that are drawn by chance, for `random` and `mixed`.

use std::{fmt, iter};

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{Ending, ParseError, Record};
use crate::{
    games::{KINDS, Kind, Strategy},
    words::{Cursor, Text, say, word},
};

const PARTNERS_COMPARED: usize = 6;
const ENDLESS: &str = "a test finds starts for both sides in every family";

/// A start that is drawn only when play begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fresh {
    /// `None` for `mixed`, which draws the family too.
    pub kind: Option<&'static Kind>,
    pub ending: Ending,
}

impl Fresh {
    /// What `random` means by itself.
    pub fn rows(ending: Ending) -> Self {
        Self { kind: Some(KINDS[0]), ending }
    }

    pub(super) fn read(mut words: Cursor) -> Option<Result<Self, ParseError>> {
        let family = |words: &mut Cursor| words.choose(KINDS.iter().map(|kind| (kind.word, *kind)));
        let leading = family(&mut words);
        let kind = if words.choose([(word::RANDOM, true), (word::MIXED, false)])? {
            Some(leading.or_else(|| family(&mut words)).unwrap_or(KINDS[0]))
        } else {
            None
        };
        let mut ending = Ending::Normal;
        while !words.is_done() {
            if words.skip(word::MISERE) {
                ending = Ending::Misere;
            } else if !words.skip_mark(',') {
                return Some(Err(ParseError::new(say!(game_random_with_details))));
            }
        }
        Some(Ok(Self { kind, ending }))
    }

    /// The title of this kind of start, and what it is like.
    pub fn about(self) -> [Text; 2] {
        self.kind.map_or_else(|| [say!(mixed_title), say!(mixed_rule)], |kind| (kind.about_fresh)())
    }

    /// Settles the family, and leaves the table open.
    pub fn of_one_family(self, dice: &mut impl Rng) -> Self {
        Self { kind: self.kind.or_else(|| KINDS.choose(dice).copied()), ..self }
    }

    /// Either side is as likely to stand to win, and best play takes five moves or more.
    pub fn draw(self, dice: &mut impl Rng) -> Record {
        let family = self.of_one_family(dice);
        let mover_wins = dice.random();
        family.starts(mover_wins, dice).next().expect(ENDLESS).0
    }

    /// Two different starts of one family, won by the same side and alike in their number of moves.
    pub fn draw_pair(self, dice: &mut impl Rng) -> [Record; 2] {
        let family = self.of_one_family(dice);
        let mover_wins = dice.random();
        let mut starts = family
            .starts(mover_wins, dice)
            .map(|(start, strategy)| (Effort::of(&start, &strategy), start));
        let (effort, first) = starts.next().expect(ENDLESS);
        let plays_like_first = |other: &Record| {
            other.position().clone().normalised() == first.position().clone().normalised()
        };
        let others = starts.filter(|(_, other)| !plays_like_first(other)).take(PARTNERS_COMPARED);
        let (_, second) = others.min_by_key(|(other, _)| effort.distance(*other)).expect(ENDLESS);
        [first, second]
    }

    fn starts(
        self,
        mover_wins: bool,
        dice: &mut impl Rng,
    ) -> impl Iterator<Item = (Record, Strategy)> {
        let kind = self.kind.unwrap_or(KINDS[0]);
        let drawn = iter::repeat_with(move || (kind.fresh)(self.ending, dice)).flatten();
        drawn.filter_map(move |start| {
            let strategy = start.position().table().solve(self.ending);
            let is_fair = strategy.wins(start.position()) == mover_wins
                && !strategy.is_short(start.position());
            is_fair.then_some((start, strategy))
        })
    }
}

/// How much there is to get right in a start.
#[derive(Clone, Copy)]
struct Effort {
    first_moves: usize,
    /// The number of moves in one game of best play.
    length: usize,
}

impl Effort {
    fn of(start: &Record, strategy: &Strategy) -> Self {
        let line = iter::successors(Some(start.position().clone()), |position| {
            position.after(strategy.best_move(position)?).ok()
        });
        Self { first_moves: start.position().legal_moves().count(), length: line.count() - 1 }
    }

    fn distance(self, other: Self) -> usize {
        self.first_moves.abs_diff(other.first_moves) + self.length.abs_diff(other.length)
    }
}

impl fmt::Display for Fresh {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            None => f.write_str("mixed")?,
            Some(kind) if kind == KINDS[0] => f.write_str("random")?,
            Some(kind) => write!(f, "random {}", kind.name)?,
        }
        f.write_str(if self.ending.is_misere() { " misere" } else { "" })
    }
}
