//! Moves as people type them. The words are kept until there is a table to read them on.

use itertools::Itertools;

use super::{IllegalMove, Move, Position, Shape};
use crate::{
    games::KINDS,
    words::{Cursor, Language, Token, Word, is_slip_for, word},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TypedMove {
    tokens: Vec<Token>,
    language: Language,
    /// One word has been mended, so this is only what the player is likely to have meant.
    is_mended: bool,
}

/// What some words come to on one table.
pub(crate) struct Reading {
    pub certainty: Certainty,
    /// The move that was read, which may yet be illegal.
    pub attempt: Result<Move, MoveError>,
}

/// How sure it is that a player who typed this in ordinary chat meant a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    Sure,
    /// Such as a lone `2`.
    OnTheirTurn,
    /// Such as `1 2`, which is never played without asking.
    NearMiss,
    /// A move only when it is said to the bot.
    Chat,
}

/// Why typed words make no move on a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    Illegal(IllegalMove),
    WhichRow,
    DidYouMean(Move),
}

impl From<IllegalMove> for MoveError {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}

impl TypedMove {
    /// `None` unless these words are a move in some game, or one slip away from it.
    pub fn read(words: Cursor) -> Option<Self> {
        let (mut tokens, language) = (without_pauses(words), words.language);
        let is_move = |tokens: &[Token]| {
            KINDS.iter().any(|kind| (kind.is_move)(Cursor::new(tokens, language)))
        };
        if is_move(&tokens) {
            return Some(Self { tokens, language, is_mended: false });
        }
        tokens.iter().find(|token| matches!(token, Token::Number(_)))?;
        for place in 0..tokens.len() {
            let Token::Word(typed) = tokens[place].clone() else { continue };
            let known = Word::of_moves().flat_map(|word| word.spellings(language));
            for meant in known.filter(|known| is_slip_for(&typed, known)) {
                tokens[place] = Token::Word(meant.to_owned());
                if is_move(&tokens) {
                    return Some(Self { tokens, language, is_mended: true });
                }
            }
            tokens[place] = Token::Word(typed);
        }
        None
    }

    fn on(&self, position: &Position) -> Option<Reading> {
        position.table().read_move(Cursor::new(&self.tokens, self.language))
    }

    /// Whether a player who typed this without addressing the bot surely meant a move.
    pub fn is_meant(&self, start: &Position, is_their_turn: bool) -> bool {
        match self.on(start).map(|reading| reading.certainty) {
            Some(Certainty::Sure) if !self.is_mended => true,
            Some(Certainty::Sure | Certainty::OnTheirTurn | Certainty::NearMiss) => is_their_turn,
            Some(Certainty::Chat) => false,
            // Another family's move, such as `take 3 from both`, is told that it is none here.
            None => {
                is_their_turn
                    && !self.is_mended
                    && Cursor::new(&self.tokens, self.language).is_at(word::MOVE_TAKE)
            }
        }
    }

    pub fn fit(&self, position: &Position) -> Result<Move, MoveError> {
        let Reading { certainty, attempt } = self.on(position).ok_or_else(IllegalMove::foreign)?;
        let legal = position.clone().play(attempt?)?;
        match self.is_mended || certainty == Certainty::NearMiss {
            true => Err(MoveError::DidYouMean(legal)),
            false => Ok(legal),
        }
    }
}

/// Drops `ok, I'll`, and punctuation other than a dash between two numbers or the dot of `2. Reihe`.
fn without_pauses(mut words: Cursor) -> Vec<Token> {
    // A family's own notation may start like a lead-in, as Chomp's `i5` does.
    let is_notation = |mut words: Cursor| {
        Move::read(&mut words).is_some_and(|read| read.shape() != Shape::Plain) && words.is_done()
    };
    while !is_notation(words) && (words.skip(word::LEAD_IN) || words.skip_mark(',')) {}
    let is_number = |place: usize| matches!(words.rest.get(place), Some(Token::Number(_)));
    let matters = |(place, token): &(usize, &Token)| match token {
        Token::Mark('-') => is_number(place.wrapping_sub(1)) && is_number(place + 1),
        Token::Mark('.') => {
            *place == 1
                && is_number(0)
                && Cursor { rest: &words.rest[2..], ..words }.is_at(word::MOVE_ROW)
        }
        other => !matches!(other, Token::Mark(',' | ';' | '!')),
    };
    words.rest.iter().enumerate().filter(matters).map(|(_, token)| token.clone()).collect_vec()
}
