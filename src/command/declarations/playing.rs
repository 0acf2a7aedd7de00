//! Commands within a game, whoever it is against.

use super::parameters::somebody;
use crate::{
    command::{
        Attempt, Command, CommandError, Verb,
        declaration::{Declaration, typed},
        parameter::{Parameter, Piece, RestKind},
        slash::Input,
    },
    games::TypedMove,
    referee::Player,
    words::{say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    vec![
        take(),
        typed(Verb::Hint, word::VERB_HINT, say!(summary_hint)).means(Command::Hint),
        typed(Verb::Why, word::VERB_WHY, say!(summary_why)).means(Command::Why),
        typed(Verb::Undo, word::VERB_UNDO, say!(summary_undo)).means(Command::Undo),
        typed(Verb::Resign, word::VERB_RESIGN, say!(summary_resign)).means(Command::Resign),
        typed(Verb::Rematch, word::VERB_REMATCH, say!(summary_rematch)).takes(
            somebody(say!(about_rematch_opponent)),
            |named| {
                Ok(Command::Rematch(
                    named.map(|named| named.member().map_or(Player::Bot, Player::Member)),
                ))
            },
        ),
    ]
}

fn take() -> Declaration {
    let play =
        Parameter::new(
            say!(name_move),
            say!(about_move),
            Input::Suggested,
            |piece, _| match piece {
                Piece::Rest(rest) => {
                    TypedMove::commanded(rest.words).map(Some).ok_or(CommandError::BadMove)
                }
                _ => Ok(None),
            },
        );
    typed(Verb::Take, word::VERB_TAKE, say!(summary_take))
        .takes(play.taking_rest(RestKind::Other).required(), |play| {
            Ok(Command::Take(Attempt::Typed(play.ok_or(CommandError::BadMove)?), None))
        })
        .examples([])
        .details(say!(help_take))
}
