//! The grammar of descriptions: a table, then `take`, `misere` and `after` in any order.

use super::{
    Cards, Ending, GameError, MAX_COUNT, Move, NumberSet, Record, Rows, Table,
    words::{
        Token::{self, Mark, Number},
        nearest,
    },
};

const ROWS: &[&str] = &["rows", "row", "piles", "pile", "heaps", "heap"];
const MATCHES: &[&str] = &["matches", "match", "sticks"];
const CARDS: &[&str] = &["cards", "card", "deck"];
const DETAILS: &[&str] = &["take", "misere", "after"];

/// The words that mean something in a description.
pub(super) fn vocabulary() -> impl Iterator<Item = &'static str> {
    [ROWS, MATCHES, CARDS, DETAILS, &["to", "x"]].into_iter().flatten().copied()
}

pub(super) fn parse(tokens: &[Token]) -> Result<Record, GameError> {
    let (head, details) = split(tokens);
    finish(table(head)?, Ending::Normal, Vec::new(), details)
}

/// A known game, changed by the details that follow its name.
pub(super) fn vary(game: &Record, details: &[Token]) -> Result<Record, GameError> {
    let start = game.start();
    finish(start.table().clone(), start.ending(), game.moves().to_vec(), details)
}

/// Separates the table, or a preset's name, from the details that follow it.
pub(super) fn split(tokens: &[Token]) -> (&[Token], &[Token]) {
    let end = tokens.iter().position(|token| token.is_any(DETAILS));
    let (head, details) = tokens.split_at(end.unwrap_or(tokens.len()));
    (head.strip_suffix(&[Mark(',')]).unwrap_or(head), details)
}

fn table(head: &[Token]) -> Result<Table, GameError> {
    let matches = |size| Rows::new(&[size], Some(NumberSet::up_to(3))).map(Table::Rows);
    match head {
        [] => Err(GameError::Empty),
        [Number(31)] => Cards::new(NumberSet::up_to(6), Some(4), 31).map(Table::Cards),
        [Number(size)] => matches(*size),
        [Number(size), word] | [word, Number(size)] if word.is_any(MATCHES) => matches(*size),
        [word, rest @ ..] if word.is_any(MATCHES) => {
            sizes(rest).and(Err(GameError::OneNumberNeeded))
        }
        [word, rest @ ..] if word.is_any(CARDS) => deck(rest).map(Table::Cards),
        [word, rest @ ..] if word.is_any(ROWS) => Rows::new(&sizes(rest)?, None).map(Table::Rows),
        [Number(_), ..] => Rows::new(&sizes(head)?, None).map(Table::Rows),
        [word @ Token::Word(_), ..] => {
            Err(GameError::UnknownGame { word: word.clone(), nearest: None })
        }
        [other, ..] => Err(unexpected(other)),
    }
}

fn sizes(tokens: &[Token]) -> Result<Vec<u16>, GameError> {
    if tokens.first() == Some(&Mark('-')) {
        return Err(GameError::RowSize);
    }
    let sizes = tokens.iter().filter(|token| !matches!(token, Mark(',' | '-')));
    sizes
        .map(|token| if let Number(size) = token { Ok(*size) } else { Err(unexpected(token)) })
        .collect()
}

fn deck(mut rest: &[Token]) -> Result<Cards, GameError> {
    let values = list(&mut rest, GameError::CardValue)?.ok_or(GameError::DeckNeeded)?;
    let (copies, target) = match rest {
        [x, Number(copies), to, Number(target)] | [to, Number(target), x, Number(copies)]
            if x.is("x") && to.is("to") =>
        {
            (Some(*copies), *target)
        }
        [to, Number(target)] if to.is("to") => (None, *target),
        _ => return Err(GameError::DeckNeeded),
    };
    Cards::new(values, copies, target)
}

/// Reads numbers and ranges from the front of `rest`, if it starts with any.
fn list(rest: &mut &[Token], out_of_range: GameError) -> Result<Option<NumberSet>, GameError> {
    let mut found: Option<NumberSet> = None;
    loop {
        let (first, last, after) = match *rest {
            [Number(first), Mark('-'), Number(last), after @ ..] => (*first, *last, after),
            [Number(only), after @ ..] => (*only, *only, after),
            [joint, after @ ..] if *joint == Mark(',') || joint.is_any(&["or", "and"]) => {
                *rest = after;
                continue;
            }
            _ => return Ok(found),
        };
        if first == 0 || first.max(last) > MAX_COUNT {
            return Err(out_of_range);
        }
        if first > last {
            return Err(GameError::BackwardRange);
        }
        let range = NumberSet::up_to(last).without(&NumberSet::up_to(first - 1));
        found = Some(found.unwrap_or_default().union(&range));
        *rest = after;
    }
}

fn finish(
    mut table: Table,
    mut ending: Ending,
    mut moves: Vec<Move>,
    mut details: &[Token],
) -> Result<Record, GameError> {
    while let Some((keyword, mut rest)) = details.split_first() {
        match keyword.word() {
            Some("misere") => ending = Ending::Misere,
            Some("take") => {
                let Table::Rows(rows) = &table else { return Err(GameError::TakeInDeck) };
                let amounts =
                    list(&mut rest, GameError::Amount)?.ok_or(GameError::AmountsNeeded)?;
                table = Table::Rows(Rows::new(rows.sizes(), Some(amounts))?);
            }
            Some("after") => {
                while let Some((next, after)) = Move::split_off(rest) {
                    moves.push(next);
                    rest = after.strip_prefix(&[Mark(',')]).unwrap_or(after);
                }
            }
            _ if *keyword == Mark(',') => {}
            _ => return Err(unexpected(keyword)),
        }
        details = rest;
    }
    let mut record = Record::new(table, ending)?;
    for (number, attempt) in (1..).zip(moves) {
        record.play(attempt).map_err(|why| GameError::Illegal { number, attempt, why })?;
    }
    Ok(record)
}

pub(super) fn unexpected(found: &Token) -> GameError {
    let nearest = found.word().and_then(|word| nearest(word, DETAILS.iter().copied()));
    GameError::Unexpected { found: found.clone(), nearest: nearest.map(str::to_owned) }
}
