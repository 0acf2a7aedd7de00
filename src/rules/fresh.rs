//! Starts that are drawn by chance, for `random` and `mixed`.

use std::{fmt, iter};

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{Ending, ParseError, Record};
use crate::{
    games::{KINDS, Kind, Strategy, Variety},
    words::{Cursor, Text, say, word},
};

const PARTNERS_COMPARED: usize = 6;
const ENDLESS: &str = "a test finds starts for both sides in every family";

/// A start that is drawn only when play begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fresh {
    /// `None` for `mixed`, which draws the family too.
    variety: Option<(&'static Kind, &'static Variety)>,
    pub ending: Ending,
}

impl Fresh {
    /// What `random` means by itself.
    pub fn rows(ending: Ending) -> Self {
        Self::of_family(KINDS[0], ending)
    }

    pub fn of_family(kind: &'static Kind, ending: Ending) -> Self {
        Self { variety: Some((kind, &kind.varieties[0])), ending }
    }

    pub fn mixed(ending: Ending) -> Self {
        Self { variety: None, ending }
    }

    /// Every variety of every family, and then `mixed`.
    pub fn all(ending: Ending) -> impl Iterator<Item = Self> {
        let varieties =
            families(ending).flat_map(|kind| kind.varieties.iter().map(move |it| (kind, it)));
        varieties.map(Some).chain([None]).map(move |variety| Self { variety, ending })
    }

    /// Fresh starts with a game's rules, if there are any.
    pub(super) fn like(game: &Record) -> Option<Self> {
        let table = game.start().table();
        let kind = table.family().kind();
        let variety = kind.varieties.iter().find(|variety| (variety.is_like)(table))?;
        Some(Self { variety: Some((kind, variety)), ending: game.start().ending() })
    }

    pub(super) fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// Whether a game has the rules of these starts.
    pub fn has_rules_of(self, game: &Record) -> bool {
        self.variety.is_none() || Self::like(game) == Some(self)
    }

    /// `None` for words that ask for no fresh start. `read_game` is given those around `random`.
    pub(super) fn read(
        words: Cursor,
        read_game: impl Fn(Cursor) -> Result<Record, ParseError>,
    ) -> Option<Result<Self, ParseError>> {
        let (is_mixed, rest) = (0..words.rest.len()).find_map(|place| {
            let mut after = Cursor { rest: &words.rest[place..], ..words };
            let is_mixed = after.choose([(word::RANDOM, false), (word::MIXED, true)])?;
            Some((is_mixed, [&words.rest[..place], after.rest].concat()))
        })?;
        let game = Cursor { rest: &rest, ..words };
        let mut details = game;
        let kind = details.choose(KINDS.iter().map(|kind| (kind.word, *kind)));
        let fresh = match (is_mixed, kind, ending(details)) {
            (true, None, Some(ending)) => Some(Self::mixed(ending)),
            (true, ..) => None,
            (false, kind, Some(ending)) => Some(Self::of_family(kind.unwrap_or(KINDS[0]), ending)),
            (false, _, None) => {
                let game = read_game(game).ok().filter(|game| game.moves().is_empty());
                game.as_ref().and_then(Self::like)
            }
        };
        if fresh.is_some_and(|fresh| {
            fresh.ending.is_misere() && fresh.kind().is_some_and(|kind| !kind.has_misere)
        }) {
            return Some(Err(ParseError::new(say!(sums_no_misere))));
        }
        Some(fresh.ok_or_else(|| ParseError::new(say!(game_random_with_details))))
    }

    /// `None` for `mixed`.
    pub fn kind(self) -> Option<&'static Kind> {
        self.variety.map(|(kind, _)| kind)
    }

    /// The title of this kind of start, and what it is like.
    pub fn about(self) -> [Text; 2] {
        match self.variety {
            Some((_, variety)) => (variety.about)(),
            None => [say!(mixed_title), say!(mixed_rule)],
        }
    }

    /// Settles the family, and leaves the table open.
    pub fn of_one_family(self, dice: &mut impl Rng) -> Self {
        match self.variety {
            Some(_) => self,
            None => Self::of_family(
                families(self.ending).collect::<Vec<_>>().choose(dice).unwrap_or(&KINDS[0]),
                self.ending,
            ),
        }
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
        let variety = self.variety.map_or(&KINDS[0].varieties[0], |(_, variety)| variety);
        let drawn = iter::repeat_with(move || (variety.draw)(self.ending, dice)).flatten();
        drawn.filter_map(move |start| {
            let strategy = start.position().table().solve(self.ending);
            let is_fair = strategy.wins(start.position()) == mover_wins
                && !strategy.is_short(start.position());
            is_fair.then_some((start, strategy))
        })
    }
}

fn families(ending: Ending) -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().copied().filter(move |kind| kind.has_misere || !ending.is_misere())
}

/// The ending, if the words say nothing else.
fn ending(mut words: Cursor) -> Option<Ending> {
    let mut ending = Ending::Normal;
    while !words.is_done() {
        if words.skip(word::MISERE) {
            ending = Ending::Misere;
        } else if !words.skip_mark(',') {
            return None;
        }
    }
    Some(ending)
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
        match self.variety {
            None => f.write_str("mixed")?,
            Some(_) if *self == Self::rows(self.ending) => f.write_str("random")?,
            Some((_, variety)) => write!(f, "random {}", variety.name)?,
        }
        f.write_str(if self.ending.is_misere() { " misere" } else { "" })
    }
}
