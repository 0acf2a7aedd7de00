//! The commands of an arena.

use std::time::Duration;

use super::parameters::{clock, game, member};
use crate::{
    command::{
        ArenaTerms, Command, CommandError, Verb,
        declaration::{Declaration, SlashForm, slash_only, typed},
        mentions::split,
        parameter::{Parameter, Piece},
        slash::{ARENA, Input, OptionValue},
        spans::span,
    },
    words::{Cursor, Text, Word, say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    vec![
        typed(Verb::Arena, word::VERB_ARENA, say!(summary_arena))
            .takes((game(), length(), clock()), |(game, length, clock)| {
                Ok(Command::OpenArena(ArenaTerms { game, length, clock }))
            })
            .slash(SlashForm::named(ARENA, say!(name_open)))
            .examples([say!(example_arena)])
            .details(say!(help_arena)),
        slash_only(Verb::StartArena, ARENA, say!(name_start), say!(about_start))
            .means(Command::StartArena)
            .also_after(Verb::Arena, word::ARENA_START),
        slash_only(Verb::EndArena, ARENA, say!(name_end), say!(about_end_arena))
            .means(Command::EndArena)
            .also_after(Verb::Arena, word::ARENA_END),
        slash_only(Verb::Kick, ARENA, word::ARENA_KICK.into(), say!(about_kick))
            .takes(member(say!(about_kicked)).required(), |whom| {
                whom.map(Command::Kick).ok_or(CommandError::NobodyNamed)
            })
            .also_after(Verb::Arena, word::ARENA_KICK),
        entrants_own(Verb::Join, word::VERB_JOIN, say!(summary_join), Command::Join),
        entrants_own(Verb::Leave, word::VERB_LEAVE, say!(summary_leave), Command::Leave),
    ]
}

/// `join`, `join the arena` and `arena join` are one command.
fn entrants_own(verb: Verb, word: Word, summary: Text, command: Command) -> Declaration {
    typed(verb, word, summary)
        .means(command)
        .slash(SlashForm::named(ARENA, word.into()))
        .also_after(Verb::Arena, word)
        .ignoring([word::THE, word::VERB_ARENA])
}

/// `for 10m`, or just `10 minutes`.
fn length() -> Parameter<Duration> {
    Parameter::new(say!(name_length), say!(about_length), Input::Words, |piece, vocabulary| {
        match piece {
            Piece::Next(words) => {
                if words.skip(word::LASTING) {
                    span(words).map(Some).ok_or(CommandError::BadLength)
                } else {
                    Ok(span(words))
                }
            }
            Piece::Option(_, OptionValue::Words(text), _) => {
                let (tokens, _) = split(text)?;
                let mut words = Cursor::new(&tokens, vocabulary.language);
                words.all_of_it(span).map(Some).ok_or(CommandError::BadLength)
            }
            _ => Ok(None),
        }
    })
}
