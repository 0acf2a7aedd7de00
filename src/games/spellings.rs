//! What comes of the things that a player on turn types in ordinary chat.

use super::{MoveError, TypedMove, samples::record};
use crate::words::{Cursor, Language, Renderer, tokens};

/// The move that is made, `silence`, `meant MOVE?` or the refusal.
fn outcome(game: &str, typed: &str) -> String {
    let game = record(game);
    let read = TypedMove::read(Cursor::new(&tokens(typed), Language::ENGLISH));
    match read
        .filter(|read| read.is_meant(game.start(), true))
        .map(|read| read.fit(game.position()))
    {
        None => "silence".to_owned(),
        Some(Ok(made)) => made.to_string(),
        Some(Err(MoveError::DidYouMean(likely))) => format!("meant {likely}?"),
        Some(Err(MoveError::WhichRow)) => "Which row?".to_owned(),
        Some(Err(MoveError::Illegal(why))) => {
            Renderer::plain(Language::ENGLISH).render(&why.text())
        }
    }
}

/// Each case is an outcome, and its spellings with `|` between them.
pub fn check(game: &str, cases: &[(&str, &str)]) {
    for (expected, spellings) in cases {
        for typed in spellings.split('|') {
            assert_eq!(outcome(game, typed), *expected, "{typed:?} in {game}");
        }
    }
}
