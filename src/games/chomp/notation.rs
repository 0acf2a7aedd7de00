use std::fmt;

use itertools::Itertools;

use super::{Chomp, place::SquareByPlace, rules::square};

use crate::{
    games::{
        Bearing, Certainty, Gist, Move, MoveNotation, Notation, ParseError, Reading, Rules, Table,
        Taking,
    },
    words::{Cursor, Text, Token, say, word},
};

const COLUMNS: &str = "abcdefghijklmnopqrstuvwxyz";

/// `d3`.
pub(super) const SQUARES: MoveNotation = MoveNotation { read: read_square, write: write_square };

/// `chomp 4x7`, `chomp 4 by 7`, `chomp 4 7` or `chomp 4 rows 7 columns`.
pub(super) fn read(words: &mut Cursor) -> Option<Result<Table, ParseError>> {
    words.skip(word::CHOMP).then(|| {
        let rows = words.number();
        let says_rows = words.skip(word::ROWS);
        let _ = words.skip(word::TIMES)
            || words.skip(word::CHOMP_BY)
            || (says_rows && words.skip(word::LIST_JOINT));
        let (rows, columns) =
            rows.zip(words.number()).ok_or_else(|| ParseError::new(say!(chomp_size_needed)))?;
        words.skip(word::CHOMP_COLUMN);
        Ok(Chomp::new(rows, columns)?.into())
    })
}

/// `bite d3`, `take d3` or `d3`.
pub(super) struct Bite {
    square: Move,
    has_verb: bool,
}

impl Bite {
    pub fn read(mut words: Cursor) -> Option<Self> {
        let has_verb = words.skip(word::MOVE_BITE) || words.skip(word::MOVE_TAKE);
        words.skip_mark(':');
        // An article may be a column too, as in `a3`.
        let with_article = words.attempt(|words| {
            words.skip(word::THE);
            words.skip(word::CHOMP_SQUARE);
            read_either_way(words)
        });
        let square = with_article.or_else(|| read_either_way(&mut words))?;
        words.skip(word::CHOMP_OFF);
        words.is_done().then_some(Self { square, has_verb })
    }
}

fn read_square(words: &mut Cursor) -> Option<Move> {
    let column = read_column(words)?;
    Some(square(words.number()?, column))
}

/// `c3`, `3c`, `column c row 3` or `row 3 column c`.
fn read_either_way(words: &mut Cursor) -> Option<Move> {
    let row = |words: &mut Cursor| {
        words.skip(word::MOVE_ROW);
        words.number()
    };
    let column = |words: &mut Cursor| {
        let is_named = words.skip(word::CHOMP_COLUMN);
        words.attempt(read_column).or_else(|| words.number().filter(|_| is_named))
    };
    let column_first = words.attempt(|words| Some((column(words)?, row(words)?)));
    let found = column_first.map(|(column, row)| (row, column));
    let (row, column) = found.or_else(|| Some((row(words)?, column(words)?)))?;
    Some(square(row, column))
}

pub(super) fn read_column(words: &mut Cursor) -> Option<u16> {
    let letter = words.token()?.word().filter(|letter| letter.len() == 1)?;
    Some(COLUMNS.find(letter)? as u16 + 1)
}

fn write_square(square: Move, f: &mut fmt::Formatter) -> fmt::Result {
    let column = COLUMNS.chars().nth(usize::from(square.amount()).wrapping_sub(1));
    write!(f, "{}{}", column.unwrap_or('?'), square.row().unwrap_or(0))
}

impl Notation for Chomp {
    fn read_move(&self, words: Cursor) -> Option<Reading> {
        let Some(bite) = Bite::read(words) else {
            if let Some(by_place) = SquareByPlace::read(words) {
                return Some(Reading {
                    certainty: Certainty::Loose,
                    attempt: Ok(by_place.on(self)),
                });
            }
            let example = self.spell(self.legal_moves().last().unwrap_or(square(2, 2))).code();
            return Some(Taking::read(words)?.refused(say!(chomp_name_a_square, example)));
        };
        let is_ordinal = Bearing::read(&mut words.clone()).is_some();
        let certainty = match words.rest {
            _ if bite.has_verb => Certainty::Sure,
            _ if !self.spans(bite.square) => Certainty::Chat,
            // `3d` is a word as well, and so are `2e` and `2ª` in some languages.
            [Token::Number(_), Token::Word(_)] if !is_ordinal => Certainty::OnTheirTurn,
            [.., Token::Number(_), Token::Word(_)] => Certainty::Loose,
            [Token::Number(_), ..] => Certainty::OnTheirTurn,
            _ => Certainty::Sure,
        };
        Some(Reading { certainty, attempt: Ok(bite.square) })
    }

    fn guess(&self, gist: &Gist) -> Option<Move> {
        let from = |mut words: Cursor| Some((read_square(&mut words)?, words.is_done()));
        let (named, is_last) = gist.words.tails().filter_map(from).exactly_one().ok()?;
        // Roads and paper sizes have such names too.
        (is_last || gist.has_verb() || gist.unplaced < 2).then_some(named)
    }

    fn spell(&self, play: Move) -> Text {
        say!(chomp_typed, square = Text::of(play))
    }
}

impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "chomp {}x{}", self.rows, self.columns)
    }
}
