use std::fmt;

use itertools::Itertools;

use super::{KIND, Sum};
use crate::{
    games::{
        Certainty, Ending, Gist, IllegalMove, KINDS, Move, MoveError, NimValues, Notation,
        ParseError, Part, Reading, Record, Rules, Table, description,
    },
    words::{Cursor, Text, Token, say, word},
};

const PLUS: Token = Token::Mark('+');

pub(crate) fn is_described(words: Cursor) -> bool {
    words.rest.contains(&PLUS)
}

/// `rows 9 take 1,3,4 + kayles 5 after A:3`. `read_part` is given the words between the plus signs.
pub(crate) fn parse(
    words: Cursor,
    read_part: impl Fn(Cursor) -> Result<Record, ParseError>,
) -> Result<Record, ParseError> {
    let within = |rest| Cursor { rest, ..words };
    let last_plus = words.rest.iter().rposition(|token| *token == PLUS).unwrap_or(0);
    let end = (last_plus..words.rest.len())
        .find(|place| within(&words.rest[*place..]).is_at(word::AFTER));
    let (described, moves) = words.rest.split_at(end.unwrap_or(words.rest.len()));
    let pieces = described.split(|token| *token == PLUS);
    if pieces.clone().count() > Part::ALL.len() {
        return Err(ParseError::new(say!(sums_too_many)));
    }
    let parts: Vec<Record> = pieces.map(|piece| read_part(within(piece))).try_collect()?;
    description::vary(&joined(&parts)?, within(moves))
        .unwrap_or_else(|| Err(description::unexpected(within(moves))))
}

/// The sum of some games, with the moves that each comes with. One that is a sum gives its own parts.
pub(super) fn joined(games: &[Record]) -> Result<Record, ParseError> {
    let mut parts: Vec<Table> = Vec::new();
    let mut moves = Vec::new();
    for game in games {
        if game.start().is_misere() {
            return Err(ParseError::new(say!(sums_no_misere)));
        }
        let place = |play: &Move| parts.len() + play.letter().map_or(0, Part::index);
        moves.extend(game.moves().iter().map(|play| (place(play), *play)));
        match game.start().table().summands() {
            [] => parts.push(game.start().table().clone()),
            own => parts.extend_from_slice(own),
        }
    }
    if parts.len() > Part::ALL.len() {
        return Err(ParseError::new(say!(sums_too_many)));
    }
    if let Some(place) = parts.iter().position(|part| !NimValues::exist_for(part)) {
        return Err(ParseError::new(say!(sums_part_too_large, part = Part::ALL[place])));
    }
    let mut record = Record::new(Sum { parts }.into(), Ending::Normal)?;
    for (number, (place, play)) in (1..).zip(moves) {
        let play = play.in_part(Part::ALL[place]);
        record.play(play).map_err(|why| ParseError::illegal(number, play, why))?;
    }
    Ok(record)
}

/// A move with its part's letter before or after it.
struct Lettered<'a> {
    part: Part,
    words: Cursor<'a>,
    /// Otherwise the letter may be an article, an ace or a column.
    is_marked: bool,
}

impl<'a> Lettered<'a> {
    fn read(words: Cursor<'a>) -> Option<Self> {
        Self::in_front(words).or_else(|| Self::at_the_end(words))
    }

    /// `A: take 2`, `take A:2` or `in part B, pin 3`.
    fn in_front(mut words: Cursor<'a>) -> Option<Self> {
        words.skip(word::MOVE_TAKE);
        // In French, `a` is also a word for "in".
        let is_at_letter = matches!(words.rest, [_, Token::Mark(':'), ..]);
        let is_led_in = !is_at_letter && words.skip(word::MOVE_FROM);
        let is_named = words.skip(word::SUMS_PART) || is_led_in;
        let part = Part::read(&mut words)?;
        let is_marked = words.skip_mark(':') || is_named || words.is_at(word::MOVE_TAKE);
        Some(Self { part, words, is_marked })
    }

    /// `take 2 from A` or `pin 3 in part B`.
    fn at_the_end(all: Cursor<'a>) -> Option<Self> {
        (1..all.rest.len()).find_map(|place| {
            let mut end = Cursor { rest: &all.rest[place..], ..all };
            let is_led_in = end.skip(word::MOVE_FROM);
            end.skip(word::THE);
            let is_named = end.skip(word::SUMS_PART);
            let part = end.all_of_it(Part::read).filter(|_| is_led_in || is_named)?;
            Some(Self { part, words: Cursor { rest: &all.rest[..place], ..all }, is_marked: true })
        })
    }
}

pub(super) fn is_move(words: Cursor) -> bool {
    let mut others = KINDS.iter().filter(|kind| ***kind != KIND);
    Lettered::read(words).is_some_and(|lettered| others.any(|kind| (kind.is_move)(lettered.words)))
}

impl Sum {
    fn read_in(&self, part: Part, words: Cursor) -> Option<Reading> {
        let Reading { certainty, attempt } = self.parts.get(part.index())?.read_move(words)?;
        Some(Reading { certainty, attempt: attempt.map(|play| play.in_part(part)) })
    }

    fn is_legal(&self, play: Move) -> bool {
        self.clone().play(play).is_ok()
    }

    fn which_part(&self, likeliest: Option<Move>) -> MoveError {
        let example = likeliest.or(self.legal_moves().next()).map(|play| self.spell(play).code());
        IllegalMove::new(say!(sums_which_part, example)).into()
    }
}

impl Notation for Sum {
    fn read_move(&self, words: Cursor) -> Option<Reading> {
        let lettered = Lettered::read(words);
        if let Some(Lettered { part, words, is_marked: true }) = lettered {
            // The sum itself says what is wrong with a letter that it lacks.
            let unknown =
                (part.index() >= self.parts.len()).then(|| Ok(Move::new(None, 1).in_part(part)));
            if let Some(attempt) = unknown.or_else(|| Some(self.read_in(part, words)?.attempt)) {
                return Some(Reading { certainty: Certainty::Sure, attempt });
            }
        }
        let in_named = lettered.and_then(|it| self.read_in(it.part, it.words));
        let in_each = self.lettered().filter_map(|(part, _)| self.read_in(part, words));
        let (legal, others): (Vec<Reading>, Vec<Reading>) = in_named
            .into_iter()
            .chain(in_each)
            .partition(|reading| reading.attempt.as_ref().is_ok_and(|play| self.is_legal(*play)));
        let surest = |readings: &[Reading]| readings.iter().map(|reading| reading.certainty).min();
        let certainty = surest(&legal).or(surest(&others))?;
        let attempts = legal.into_iter().flat_map(|reading| reading.attempt);
        let moves = attempts.flat_map(|play| self.clone().play(play)).unique().collect_vec();
        let attempt = match moves[..] {
            [only] => Ok(only),
            _ => Err(self.which_part(moves.first().copied())),
        };
        Some(Reading { certainty, attempt })
    }

    fn guess(&self, gist: &Gist) -> Option<Move> {
        let guesses =
            self.lettered().filter_map(|(part, table)| Some(table.guess(gist)?.in_part(part)));
        guesses.filter(|play| self.is_legal(*play)).exactly_one().ok()
    }

    fn spell(&self, play: Move) -> Text {
        let spelled = self
            .locate(play)
            .map(|(part, table, play)| Text::joined(": ", [part.into(), table.spell(play)]));
        spelled.into()
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.parts.iter().format_with(" + ", |part, write| write(&&**part)))
    }
}
