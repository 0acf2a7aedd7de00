use std::{error::Error, fmt};

use super::Move;
use crate::words::{Language, Renderer, Text, say};

/// Text that is no game, record or move. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Cause>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Unreadable(Text),
    UnknownGame(Text),
    Illegal { number: usize, attempt: Move, why: IllegalMove },
}

/// A move that the position does not allow. Its message says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    in_general: Box<Text>,
    on_this_table: Box<Text>,
}

impl ParseError {
    pub(crate) fn new(sentence: Text) -> Self {
        Self(Box::new(Cause::Unreadable(sentence)))
    }

    pub(super) fn unknown_game(sentence: Text) -> Self {
        Self(Box::new(Cause::UnknownGame(sentence)))
    }

    /// Whether not even the first word was understood.
    pub(crate) fn is_unknown_game(&self) -> bool {
        matches!(*self.0, Cause::UnknownGame(_))
    }

    pub(crate) fn illegal(number: usize, attempt: Move, why: IllegalMove) -> Self {
        Self(Box::new(Cause::Illegal { number, attempt, why }))
    }

    pub(crate) fn too_long() -> Self {
        Self::new(say!(game_too_long))
    }

    pub(crate) fn text(&self) -> Text {
        match &*self.0 {
            Cause::Unreadable(sentence) | Cause::UnknownGame(sentence) => sentence.clone(),
            Cause::Illegal { number, attempt, why } => Text::spaced([
                say!(game_illegal_move, number = *number, attempt = Text::of(attempt)),
                Text::clone(&why.in_general),
            ]),
        }
    }
}

impl IllegalMove {
    pub(crate) fn new(sentence: Text) -> Self {
        Self::with_detail(sentence.clone(), sentence)
    }

    /// `on_this_table` is for a player, who has the board in front of them.
    pub(crate) fn with_detail(in_general: Text, on_this_table: Text) -> Self {
        Self { in_general: in_general.into(), on_this_table: on_this_table.into() }
    }

    /// A move in the form of another family's.
    pub(crate) fn foreign() -> Self {
        Self::new(say!(move_not_in_this_game))
    }

    pub(crate) fn text(&self) -> Text {
        Text::clone(&self.on_this_table)
    }
}

/// An English sentence as Rust's errors have it, with no capital and no full stop.
pub(crate) fn write_as_clause(sentence: &Text, f: &mut fmt::Formatter) -> fmt::Result {
    let sentence = Renderer::plain(Language::ENGLISH).render(sentence);
    let mut letters = sentence.strip_suffix('.').unwrap_or(&sentence).chars();
    let first = letters.next().map(|first| first.to_ascii_lowercase());
    f.write_str(&first.into_iter().chain(letters).collect::<String>())
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Cause::Unreadable(sentence) | Cause::UnknownGame(sentence) => {
                write_as_clause(sentence, f)
            }
            Cause::Illegal { number, attempt, why } => {
                write!(f, "move {number} (`{attempt}`) is not allowed: {why}")
            }
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_as_clause(&self.in_general, f)
    }
}

impl Error for ParseError {}

impl Error for IllegalMove {}
