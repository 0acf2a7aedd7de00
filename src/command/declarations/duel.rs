//! Commands that offer a game between two members, and that answer an offer.

use super::{
    new_game::NewGame,
    parameters::{clock, game, level, member, side, somebody},
};
use crate::{
    command::{
        Command, Verb,
        declaration::{Declaration, SlashForm, typed},
        mentions::Named,
        parameter::Switch,
    },
    words::{say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    let whose = || member(say!(about_whose)).typed_only();
    vec![
        challenge(),
        typed(Verb::Accept, word::VERB_ACCEPT, say!(summary_accept))
            .takes(whose(), |from| Ok(Command::Accept(from)))
            .slash(SlashForm::Button),
        typed(Verb::Decline, word::VERB_DECLINE, say!(summary_decline))
            .takes(whose(), |from| Ok(Command::Decline(from)))
            .slash(SlashForm::Button),
        typed(Verb::Cancel, word::VERB_CANCEL, say!(summary_cancel))
            .means(Command::Cancel)
            .slash(SlashForm::Button),
    ]
}

/// With the bot named, `challenge` is `play`.
fn challenge() -> Declaration {
    let game = (somebody(say!(about_opponent)), game(), side(say!(about_side_or_coin)));
    let terms = (
        Switch::new(word::RATED, say!(name_rated), say!(about_rated)),
        Switch::new(word::NO_HINTS, say!(name_no_hints), say!(about_no_hints)),
        clock(),
    );
    let of_play = (level().typed_only(), Switch::typed_only(word::PRIVATE));
    typed(Verb::Challenge, word::VERB_CHALLENGE, say!(summary_challenge))
        .takes(
            (game, terms, of_play),
            |((named, game, side), (rated, no_hints, clock), (level, private))| {
                let wanted = NewGame { game, level, side, private, rated, no_hints, clock };
                match named {
                    Some(Named::Me(_)) => wanted.against_the_bot(),
                    opponent => wanted.against_a_member(opponent.and_then(Named::member)),
                }
            },
        )
        .examples([say!(example_challenge), word::RATED.into()])
        .details(say!(help_challenge))
}
