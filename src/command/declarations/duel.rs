//! Commands that offer a game between two members, and that answer an offer.

use super::{
    new_game::NewGame,
    parameters::{clock, game, level, member, side, somebody},
};
use crate::{
    command::{
        Command, CommandError, Verb,
        declaration::{Declaration, SlashForm, typed},
        mentions::Named,
        parameter::{Members, Parameter, Piece, Switch},
        slash::{Input, OptionValue},
    },
    settings::Clock,
    words::{say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    let whose = || member(say!(about_whose)).typed_only();
    vec![
        challenge(),
        referee(),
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

/// The terms that any offer can have: rated, no hints and a clock.
fn terms() -> (Switch, Switch, Parameter<Clock>) {
    (
        Switch::new(word::RATED, say!(name_rated), say!(about_rated)),
        Switch::new(word::NO_HINTS, say!(name_no_hints), say!(about_no_hints)),
        clock(),
    )
}

fn referee() -> Declaration {
    typed(Verb::Referee, word::VERB_REFEREE, say!(summary_referee))
        .takes(
            (Members, game(), side(say!(about_side_or_coin)), terms()),
            |(members, game, side, (rated, no_hints, clock))| {
                let [one, other] = members[..] else { return Err(CommandError::NeedsTwoMembers) };
                let wanted =
                    NewGame { game, level: None, side, private: false, rated, no_hints, clock };
                wanted.between(one, other)
            },
        )
        .slash(SlashForm::OptionOf("/nim challenge member: versus:"))
        .examples([])
}

/// With the bot named, `challenge` is `play`, and with a second member it is `referee`.
fn challenge() -> Declaration {
    let game = (somebody(say!(about_opponent)), game(), side(say!(about_side_or_coin)));
    let versus = Parameter::new(
        say!(name_versus),
        say!(about_versus),
        Input::Member,
        |piece, _| match piece {
            Piece::Option(_, OptionValue::Member(member), _) => Ok(Some(*member)),
            _ => Ok(None),
        },
    );
    let of_play = (level().typed_only(), Switch::typed_only(word::PRIVATE));
    typed(Verb::Challenge, word::VERB_CHALLENGE, say!(summary_challenge))
        .takes(
            (game, terms(), versus, of_play),
            |((named, game, side), (rated, no_hints, clock), versus, (level, private))| {
                let wanted = NewGame { game, level, side, private, rated, no_hints, clock };
                match (named, versus) {
                    (Some(Named::Member(one)), Some(other)) => wanted.between(one, other),
                    (_, Some(_)) => Err(CommandError::NeedsTwoMembers),
                    (Some(Named::Me(_)), None) => wanted.against_the_bot(),
                    (opponent, None) => wanted.against_a_member(opponent.and_then(Named::member)),
                }
            },
        )
        .examples([say!(example_challenge), word::RATED.into()])
        .details(say!(help_challenge))
}
