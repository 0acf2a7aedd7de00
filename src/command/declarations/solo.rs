//! Commands that start something against the bot.

use super::{
    new_game::NewGame,
    parameters::{clock, courses, game, level, number, read_game, side, somebody},
};
use crate::{
    coach::Course,
    command::{
        Command, CommandError, Verb,
        declaration::{Declaration, typed},
        mentions::Named,
        parameter::{Parameter, Piece, RestKind, Switch},
        slash::Input,
    },
    games::{KINDS, Kind},
    rules::Presets,
    words::{Cursor, Text, Token, say, word},
};

pub(super) fn all() -> Vec<Declaration> {
    let rush = Switch::new(word::RUSH, say!(name_rush), say!(about_rush));
    vec![
        play(),
        learn(),
        typed(Verb::Puzzle, word::VERB_PUZZLE, say!(summary_puzzle))
            .takes((rush, family()), |(is_rush, family)| {
                let family = family.flatten();
                Ok(if is_rush { Command::Rush(family) } else { Command::Puzzle(family) })
            })
            .examples([Text::Nothing, word::RUSH.into()])
            .details(say!(help_puzzle)),
        typed(Verb::Daily, word::VERB_DAILY, say!(summary_daily)).means(Command::Daily),
        typed(Verb::Retry, word::VERB_RETRY, say!(summary_retry)).means(Command::Retry(None)),
    ]
}

/// With a member named, `play` is a challenge.
fn play() -> Declaration {
    let private = Switch::new(word::PRIVATE, say!(name_private), say!(about_private));
    let own = (game(), level(), side(say!(about_side)), private);
    let opponent = somebody(say!(about_opponent)).typed_only();
    let of_a_challenge = (
        opponent,
        Switch::typed_only(word::RATED),
        Switch::typed_only(word::NO_HINTS),
        clock().typed_only(),
    );
    typed(Verb::Play, word::VERB_PLAY, say!(summary_play))
        .takes(
            (own, of_a_challenge),
            |((game, level, side, private), (named, rated, no_hints, clock))| {
                let wanted = NewGame { game, level, side, private, rated, no_hints, clock };
                match named.and_then(Named::member) {
                    None => wanted.against_the_bot(),
                    opponent => wanted.against_a_member(opponent),
                }
            },
        )
        .examples([Text::Nothing, say!(example_play), say!(example_own_game)])
        .details(say!(help_play))
}

/// A family goes by its own word, or by any game of it. `mixed` names none.
fn family() -> Parameter<Option<&'static Kind>> {
    let family = Parameter::new(
        say!(name_game),
        say!(about_puzzle_game),
        Input::Suggested,
        |piece, vocabulary| {
            let Piece::Rest(rest) = piece else { return Ok(None) };
            let bare = Cursor { rest: rest.bare, ..rest.words };
            match (
                read_game(*rest, vocabulary.presets),
                KINDS.iter().find(|kind| bare.is_just(kind.word)),
            ) {
                (Ok(game), _) => Ok(Some(game.family())),
                (Err(_), Some(kind)) => Ok(Some(Some(*kind))),
                (Err(error), None) => Err(error),
            }
        },
    );
    family.taking_rest(RestKind::Game)
}

fn learn() -> Declaration {
    let course =
        Parameter::new(say!(name_course), say!(about_course), courses(), |piece, vocabulary| {
            match piece {
                Piece::Rest(rest) => course_and_lesson(rest.words, vocabulary.presets)
                    .map(Some)
                    .ok_or(CommandError::UnknownCourse),
                _ => Ok(None),
            }
        });
    let lesson = number(say!(name_lesson), say!(about_lesson));
    typed(Verb::Learn, word::VERB_LEARN, say!(summary_learn))
        .takes((course.taking_rest(RestKind::Other), lesson), |(course, picked)| {
            let (course, typed) =
                course.map_or((None, None), |(course, lesson)| (Some(course), lesson));
            match (course, typed.or(picked).map(usize::from)) {
                _ if typed.zip(picked).is_some_and(|(typed, picked)| typed != picked) => {
                    Err(CommandError::Contradiction)
                }
                (None, Some(_)) => Err(CommandError::UnknownCourse),
                (Some(course), Some(lesson)) if !(1..=course.lessons.len()).contains(&lesson) => {
                    Err(CommandError::NoSuchLesson(course))
                }
                (course, lesson) => {
                    Ok(Command::Learn { course, step: lesson.map(|lesson| lesson - 1) })
                }
            }
        })
        .examples([Text::Nothing, "13".into()])
        .details(say!(help_learn))
}

/// A course, and perhaps a lesson's number after it.
fn course_and_lesson(words: Cursor, presets: &Presets) -> Option<(&'static Course, Option<u16>)> {
    if let Some(course) = presets.course(words) {
        return Some((course, None));
    }
    let [front @ .., Token::Number(lesson)] = words.rest else { return None };
    let is_label = |from: &usize| Cursor { rest: &front[*from..], ..words }.is_just(word::LESSON);
    let name = &front[..(0..front.len()).find(is_label).unwrap_or(front.len())];
    Some((presets.course(Cursor { rest: name, ..words })?, Some(*lesson)))
}
