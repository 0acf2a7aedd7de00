//! Commands that ask the solver about a whole game.

use super::parameters::{at, game, game_as, member};
use crate::{
    command::{
        Command, CommandError, Verb,
        declaration::{Declaration, SlashForm, typed},
        mentions::split,
        parameter::{Parameter, Piece, Switch},
        slash::{Input, OptionValue},
    },
    explore::Hypothesis,
    games::Condition,
    words::{Cursor, Text, say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    vec![
        typed(Verb::Solve, word::VERB_SOLVE, say!(summary_solve))
            .takes(game(), |game| Ok(Command::Solve(game)))
            .examples(["31".into(), say!(example_position), say!(example_own_game)]),
        count(),
        keys(),
        typed(Verb::List, word::VERB_LIST, say!(summary_list))
            .takes((game(), Switch::typed_only(word::BEST)), |(game, best)| {
                Ok(Command::List { game, best })
            })
            .slash(SlashForm::OptionOf("/nim count list:all"))
            .examples(["13".into(), Text::spaced(["13".into(), Text::from(word::BEST)])]),
        review(),
    ]
}

/// `/nim` has room for 25 subcommands, so `list` is an option of this one.
fn count() -> Declaration {
    let kinds =
        vec![(say!(choice_every_game), "all".into()), (say!(choice_best_play), "best".into())];
    let lists_best =
        Parameter::new(say!(name_list), say!(about_list), Input::Choice(kinds), |piece, _| {
            match piece {
                Piece::Option(_, OptionValue::Words("all"), _) => Ok(Some(false)),
                Piece::Option(_, OptionValue::Words("best"), _) => Ok(Some(true)),
                _ => Ok(None),
            }
        });
    typed(Verb::Count, word::VERB_COUNT, say!(summary_count))
        .takes((game(), lists_best), |(game, lists_best)| match lists_best {
            Some(best) => Ok(Command::List { game, best }),
            None => Ok(Command::Count(game)),
        })
        .examples(["13".into()])
}

fn keys() -> Declaration {
    typed(Verb::Keys, word::VERB_KEYS, say!(summary_keys))
        .takes((game(), at(say!(about_at)), condition()), |(game, at, condition)| {
            match (at, condition) {
                (None, Some(_)) => Err(CommandError::ConditionWithoutNumber),
                (at, condition) => Ok(Command::Keys {
                    game,
                    at: at.map(|number| Hypothesis { number, condition }),
                }),
            }
        })
        .examples(["31".into(), say!(example_keys), say!(example_condition)])
        .details(Text::spaced([say!(help_keys), say!(unclear_condition)]))
}

/// `if a 5 is left`. The slash option needs no `if`.
fn condition() -> Parameter<Condition> {
    Parameter::new(say!(name_if), say!(about_if), Input::Words, |piece, vocabulary| {
        let read = match piece {
            Piece::Next(words) if words.is_at(word::IF) => {
                words.skip(word::IF);
                Condition::read(words)
            }
            Piece::Option(_, OptionValue::Words(text), _) => {
                let (tokens, _) = split(text)?;
                let mut words = Cursor::new(&tokens, vocabulary.language);
                words.skip(word::IF);
                words.all_of_it(Condition::read)
            }
            _ => return Ok(None),
        };
        read.map(Some).ok_or(CommandError::BadCondition)
    })
}

fn review() -> Declaration {
    let record = game_as(say!(name_record), say!(about_record), Input::Words);
    typed(Verb::Review, word::VERB_REVIEW, say!(summary_review))
        .takes((member(say!(about_whose)), record), |given| match given {
            (whose, None) => Ok(Command::Review(whose)),
            (None, Some(record)) => Ok(Command::ReviewRecord(record)),
            (Some(_), Some(_)) => Err(CommandError::Contradiction),
        })
        .ignoring([word::AFTER_VERB, word::ME])
        .examples([Text::Nothing, say!(example_position)])
}
