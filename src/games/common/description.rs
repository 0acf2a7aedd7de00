//! The grammar of descriptions: a table, then its own details, `misere` and `after` in any order.

use super::{Ending, MAX_COUNT, Move, NumberSet, ParseError, Record};
use crate::{
    games::{KINDS, Table, sums},
    words::{Cursor, Text, Token, nearest, say, word},
};

/// Reads a description, or gives `None` if the words start like no family's.
pub(crate) fn parse(mut words: Cursor) -> Option<Result<Record, ParseError>> {
    if words.is_done() {
        return Some(Err(ParseError::new(say!(game_empty))));
    }
    if sums::is_described(words) {
        let read_part =
            |part: Cursor| parse(part).unwrap_or_else(|| Err(unknown(part, [].into_iter())));
        return Some(sums::parse(words, read_part));
    }
    // The first family takes bare numbers, so the others are asked before it.
    let table = KINDS.iter().rev().find_map(|kind| words.attempt(kind.read))?;
    Some(table.and_then(|mut table| {
        let moves = table.fill_gaps();
        finish(table, Ending::Normal, moves, words)
    }))
}

/// A known game, changed by the details that follow its name. `None` if something else follows.
pub(crate) fn vary(game: &Record, details: Cursor) -> Option<Result<Record, ParseError>> {
    let start = game.start();
    let mut next = details;
    next.skip_mark(',');
    let is_detail = next.is_done()
        || next.is_at(word::MISERE)
        || next.is_at(word::AFTER)
        || start.table().clone().vary(&mut next).is_some();
    if is_detail {
        Some(finish(start.table().clone(), start.ending(), game.moves().to_vec(), details))
    } else {
        None
    }
}

fn finish(
    mut table: Table,
    mut ending: Ending,
    mut moves: Vec<Move>,
    mut words: Cursor,
) -> Result<Record, ParseError> {
    while !words.is_done() {
        if words.skip(word::MISERE) {
            ending = Ending::Misere;
        } else if words.skip(word::AFTER) {
            let mut ahead = words;
            if ahead.number().is_some() && ahead.is_at(word::MOVES) {
                return Err(ParseError::new(say!(game_title_without_moves)));
            }
            while let Some(next) = read_move(&table, &mut words) {
                moves.push(next);
                words.skip_mark(',');
            }
        } else if let Some(varied) = table.vary(&mut words) {
            varied?;
        } else if !words.skip_mark(',') {
            return Err(unexpected(words));
        }
    }
    let mut record = Record::new(table, ending)?;
    for (number, attempt) in (1..).zip(moves) {
        record.play(attempt).map_err(|why| ParseError::illegal(number, attempt, why))?;
    }
    Ok(record)
}

/// The table's own notation comes first: `A 2` is an ace and a 2 in a deck, and a square in Chomp.
fn read_move(table: &Table, words: &mut Cursor) -> Option<Move> {
    let own = table.family().kind().own_moves.as_ref();
    let is_lettered = matches!(words.rest, [Token::Word(_), Token::Mark(':'), ..]);
    own.filter(|_| !is_lettered)
        .and_then(|own| words.attempt(own.read))
        .or_else(|| Move::read(words))
}

/// Reads numbers and ranges, as in `1-3, 5 or 7`, if any are next.
pub(crate) fn list(
    words: &mut Cursor,
    out_of_range: Text,
) -> Result<Option<NumberSet>, ParseError> {
    let mut found: Option<NumberSet> = None;
    loop {
        if words.skip_mark(',') || words.skip(word::LIST_JOINT) {
            continue;
        }
        let Some(first) = words.number() else { return Ok(found) };
        let last = words.number_after('-').unwrap_or(first);
        if first == 0 || first.max(last) > MAX_COUNT {
            return Err(ParseError::new(out_of_range));
        }
        if first > last {
            return Err(ParseError::new(say!(game_backward_range)));
        }
        let range = NumberSet::up_to(last).without(&NumberSet::up_to(first - 1));
        found = Some(found.unwrap_or_default().union(&range));
    }
}

/// Reads sizes, as in `3 4 5`, `3, 4, 5` or `3-4-5`. A negative one comes as 0, which no limit allows.
pub(crate) fn sizes(words: &mut Cursor) -> Result<Vec<u16>, ParseError> {
    let mut sizes = Vec::new();
    loop {
        match words.rest.first() {
            Some(Token::Number(size)) => sizes.push(*size),
            Some(Token::Minus) => sizes.push(0),
            Some(Token::Fraction(_)) => return Err(unexpected(*words)),
            Some(Token::Mark(',' | '-')) => {}
            _ => return Ok(sizes),
        }
        words.token();
    }
}

pub(crate) fn unexpected(mut words: Cursor) -> ParseError {
    let details = [word::AMOUNTS, word::MISERE, word::AFTER, word::NO_REPEAT]
        .into_iter()
        .flat_map(|word| word.spellings(words.language));
    let details: Vec<&str> = details.collect();
    let found = words.token();
    let nearest = found
        .and_then(Token::word)
        .filter(|found| !details.contains(found))
        .and_then(|found| nearest(found, details.iter().copied()));
    let found = found.map(Token::quoted);
    ParseError::new(match nearest {
        Some(nearest) => say!(game_unexpected_near, found, nearest),
        None => say!(game_unexpected, found),
    })
}

/// The refusal of a description that starts like no family's. `names` are those of the presets.
pub(crate) fn unknown<'a>(words: Cursor, names: impl Iterator<Item = &'a str>) -> ParseError {
    let Some(first @ Token::Word(typed)) = words.rest.first() else { return unexpected(words) };
    let known = names.chain(KINDS.iter().map(|kind| kind.name));
    ParseError::unknown_game(match nearest(typed, known) {
        Some(nearest) => {
            say!(game_unknown_near, name = first.quoted(), nearest = nearest.to_owned())
        }
        None => say!(game_unknown, name = first.quoted()),
    })
}
