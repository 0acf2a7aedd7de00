use thiserror::Error;

use super::{Move, words::Token};

/// Text that is no game, record or move. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct ParseError(#[from] GameError);

/// A move that the position does not allow. Its message says why.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct IllegalMove(#[from] pub(crate) RuleError);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum GameError {
    #[error("name a game, such as `31`, `13 matches` or `rows 3 4 5`")]
    Empty,
    #[error("a game can be at most 100,000 characters long")]
    TooLong,
    #[error("there is no game called `{word}`{}", did_you_mean(.nearest))]
    UnknownGame { word: Token, nearest: Option<String> },
    #[error("`{found}` doesn't fit there{}", did_you_mean(.nearest))]
    Unexpected { found: Token, nearest: Option<String> },
    #[error("give the size of each row, as in `rows 3 4 5`")]
    RowsNeeded,
    #[error("`matches` takes one number, as in `matches 21`; several rows are `rows 3 4 5`")]
    OneNumberNeeded,
    #[error("list the amounts after `take`, as in `take 1-3` or `take 1,3,4`")]
    AmountsNeeded,
    #[error("a deck needs its values and a target, as in `cards 1-6 x4 to 31`")]
    DeckNeeded,
    #[error("`take` goes with matches, as in `matches 31 take 1-6`; a deck has its card values")]
    TakeInDeck,
    #[error("write a range from low to high, as in `1-3`")]
    BackwardRange,
    #[error("a game can have at most 10 rows")]
    TooManyRows,
    #[error("a row holds 1 to 1,000 matches")]
    RowSize,
    #[error("amounts go from 1 to 1,000")]
    Amount,
    #[error("card values go from 1 to 10")]
    CardValue,
    #[error("a deck has 1 to 1,000 copies of each card")]
    Copies,
    #[error("the target goes from 1 to 1,000")]
    Target,
    #[error("a deck can have at most 10 million combinations, so use fewer values or copies")]
    TooManyCombinations,
    #[error("nobody could make a first move, as even the smallest take is too big")]
    NoFirstMove,
    #[error("`random` goes only with `misere`, as its rows are not known yet")]
    RandomWithDetails,
    #[error("a move is an amount or a card, such as `5`, or a row and an amount, such as `1:2`")]
    NotAMove,
    #[error("move {number} (`{attempt}`) is not allowed: {why}")]
    Illegal { number: usize, attempt: Move, why: IllegalMove },
}

fn did_you_mean(nearest: &Option<String>) -> String {
    nearest.as_ref().map(|word| format!(" (did you mean `{word}`?)")).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum RuleError {
    #[error("the game is over")]
    GameOver,
    #[error("there are several rows, so write it as ROW:AMOUNT")]
    RowNeeded,
    #[error("there is no such row")]
    NoSuchRow,
    #[error("this game has no such amount or card")]
    NotAnAmount,
    #[error("the row has only {left} left")]
    TooFew { left: u16 },
    #[error("all of those cards are gone")]
    CardGone,
    #[error("the total would pass the target")]
    PastTarget,
}

impl ParseError {
    pub(crate) fn too_long() -> Self {
        GameError::TooLong.into()
    }
}
