//! Which cards of a limited deck are left, as in `two 3s and no 6`.

use std::fmt;

use itertools::Itertools;

use super::{Cards, board::a_card};
use crate::{
    games::{OwnTable, Position},
    words::{Cursor, Text, Token, Word, say, word},
};

/// Each language orders the words of a clause in its own way, so their order is free but for the numbers'.
const FILLERS: [Word; 3] = [word::CONDITION_FILLER, word::CARDS, word::COURTESY];

/// All of its clauses have to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition(Vec<Clause>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clause {
    AtLeast { count: u16, card: u16 },
    Gone { card: u16 },
    OfEach { count: u16 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Not,
    /// As in `run out`. A `Not` beside it turns it round, where a second `Not` would only agree.
    Gone,
    Each,
    Article,
    Number(u16),
    /// A word that can only be a card, such as `ace` or `threes`.
    Card(u16),
}

impl Condition {
    /// Reads up to the end, or up to an `at`. `None` unless every word until there has its place.
    pub fn read(words: &mut Cursor) -> Option<Self> {
        let read = |words: &mut Cursor| std::iter::from_fn(|| Part::read(words)).collect_vec();
        let mut typed = vec![read(words)];
        while skip_joint(words) {
            typed.push(read(words));
        }
        let clauses = typed.iter().map(|parts| Clause::of(parts)).collect::<Option<Vec<_>>>()?;
        if is_ambiguous(&typed, &clauses) {
            return None;
        }
        if words.is_done() || words.is_at(word::AT) { Some(Self(clauses)) } else { None }
    }

    /// Says why it cannot be asked of a game, if it cannot.
    pub fn check(&self, position: &Position) -> Result<(), Text> {
        let deck = limited_deck(position).ok_or_else(|| say!(condition_needs_deck))?;
        let mut cards = self.0.iter().filter_map(|clause| match *clause {
            Clause::AtLeast { card, .. } | Clause::Gone { card } => Some(card),
            Clause::OfEach { .. } => None,
        });
        if cards.all(|card| deck.values().contains(card)) {
            Ok(())
        } else {
            Err(say!(condition_no_such_card, values = Text::of(deck.values())))
        }
    }

    /// For a game that has passed [`Self::check`].
    pub fn is_met_in(&self, position: &Position) -> bool {
        let deck: &Cards = position.of();
        self.0.iter().all(|clause| match *clause {
            Clause::AtLeast { count, card } => deck.left(card) >= Some(count),
            Clause::Gone { card } => deck.left(card) == Some(0),
            Clause::OfEach { count } => deck.values().iter().all(|it| deck.left(it) >= Some(count)),
        })
    }

    pub fn text(&self) -> Text {
        Text::all_of(self.0.iter().map(|clause| match *clause {
            Clause::AtLeast { count: 1, card } => a_card(card),
            Clause::AtLeast { count, card } => say!(condition_several, count, card),
            Clause::Gone { card } => say!(condition_gone, card),
            Clause::OfEach { count } => say!(condition_of_each, count),
        }))
    }

    /// A condition that suits the game, if any does, with the words that say it.
    pub fn example(position: &Position) -> Option<(Self, Text)> {
        let card = limited_deck(position)?.values().iter().last()?;
        Some((
            Self(vec![Clause::AtLeast { count: 1, card }]),
            say!(condition_example, card = a_card(card)),
        ))
    }
}

fn limited_deck(position: &Position) -> Option<&Cards> {
    Cards::within(position.table()).filter(|cards| cards.copies().is_some())
}

/// In `no 5s and 6s`, `two 3s and 4s` and `a 5 and a 6 are gone`, one clause may be meant to cover another.
fn is_ambiguous(typed: &[Vec<Part>], clauses: &[Clause]) -> bool {
    let is_plain = |clause: &Clause| matches!(clause, Clause::AtLeast { count: 1, .. });
    let has_bare_card = typed.iter().any(|it| matches!(it[..], [Part::Number(_) | Part::Card(_)]));
    let ends_in_not = typed.last().and_then(|parts| parts.last()) == Some(&Part::Not)
        || typed.last().is_some_and(|parts| parts.contains(&Part::Gone));
    !clauses.iter().all(is_plain)
        && (has_bare_card || (ends_in_not && clauses.iter().any(is_plain)))
}

fn skip_joint(words: &mut Cursor) -> bool {
    let has_comma = words.skip_mark(',') || words.skip_mark('&');
    words.skip(word::CONDITION_JOINT) || has_comma
}

impl Clause {
    fn of(parts: &[Part]) -> Option<Self> {
        use Part::{Article, Card, Each, Gone, Not, Number};
        match (parts.contains(&Gone), parts.contains(&Not)) {
            (true, true) => return Self::not_gone(parts),
            (true, false) => {
                let denied = parts.iter().map(|part| if *part == Gone { Not } else { *part });
                return Self::of(&denied.collect_vec());
            }
            (false, _) => {}
        }
        let rest = parts.iter().copied().filter(|part| !matches!(part, Not | Each)).collect_vec();
        let (count, card) = match (parts.contains(&Each), &rest[..]) {
            (true, _) if parts.contains(&Not) => return None,
            (true, [] | [Article]) => return Some(Self::OfEach { count: 1 }),
            (true, &[Number(count @ 1..)]) => return Some(Self::OfEach { count }),
            (false, &[Number(card) | Card(card)] | &[Article, Number(card) | Card(card)]) => {
                (1, card)
            }
            (false, &[Number(count), Number(card) | Card(card)]) => (count, card),
            _ => return None,
        };
        match (parts.contains(&Not), count) {
            (true, 1) | (false, 0) => Some(Self::Gone { card }),
            (true, _) => None,
            (false, _) => Some(Self::AtLeast { count, card }),
        }
    }

    /// `no 6 is gone` is left unread, as it may mean that all of them are there.
    fn not_gone(parts: &[Part]) -> Option<Self> {
        use Part::{Card, Gone, Not, Number};
        match *parts {
            [Not, Gone] | [Not, Not, Gone] | [Not, Gone, Not] => Some(Self::OfEach { count: 1 }),
            [Number(card) | Card(card), Not, Gone] => Some(Self::AtLeast { count: 1, card }),
            _ => None,
        }
    }
}

impl Part {
    fn read(words: &mut Cursor) -> Option<Self> {
        let parts = [
            (word::CONDITION_NOT, Self::Not),
            (word::CONDITION_GONE, Self::Gone),
            (word::CONDITION_EACH, Self::Each),
            (word::ARTICLE, Self::Article),
            (word::ACE, Self::Card(1)),
        ];
        let known = (FILLERS.map(|filler| (filler, None)).into_iter())
            .chain(parts.map(|(word, part)| (word, Some(part))));
        loop {
            // A Portuguese `no 6` is the English one, and a French `à 24` no article.
            let ends_it =
                matches!(words.rest, [_, Token::Number(11..), ..]) && words.is_at(word::AT);
            if ends_it {
                break;
            }
            match words.choose(known.clone()) {
                Some(None) => {}
                Some(part) => return part,
                None => break,
            }
        }
        let plural = |words: &mut Cursor| words.entry_of(word::ANSWER_PLURALS);
        (words.count().map(Self::Number))
            .or_else(|| plural(words).map(|place| Self::Card(place as u16 + 1)))
    }
}

/// In English, as [`Condition::read`] takes it.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clauses = self.0.iter().map(|clause| match *clause {
            Clause::AtLeast { count: 1, card } => format!("a {card}"),
            Clause::AtLeast { count, card } => format!("{count} {card}s"),
            Clause::Gone { card } => format!("no {card}"),
            Clause::OfEach { count } => format!("{count} of each"),
        });
        clauses.format(" and ").fmt(f)
    }
}
