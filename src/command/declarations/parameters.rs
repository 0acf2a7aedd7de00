//! The parameters that more than one mode has.

use strum::VariantArray;

use crate::{
    coach::Course,
    command::{
        CommandError,
        mentions::{Named, split},
        parameter::{Parameter, Piece, Rest, RestKind},
        slash::{Input, OptionValue},
        spans,
    },
    ids::MemberId,
    referee::Side,
    rules::{GameChoice, Presets},
    settings::{BadSetting, Clock, Scope},
    solver::Level,
    words::{Cursor, Text, Token, Word, say, word},
};

const SIDES: [(Word, Side); 2] =
    [(word::SIDE_FIRST, Side::First), (word::SIDE_SECOND, Side::Second)];

pub(super) fn game() -> Parameter<GameChoice> {
    game_as(say!(name_game), say!(about_game), Input::Suggested)
}

pub(super) fn game_as(name: Text, about: Text, input: Input) -> Parameter<GameChoice> {
    let game = Parameter::new(name, about, input, |piece, vocabulary| match piece {
        Piece::Rest(rest) => read_game(*rest, vocabulary.presets).map(Some),
        _ => Ok(None),
    });
    game.taking_rest(RestKind::Game)
}

pub(super) fn read_game(rest: Rest, presets: &Presets) -> Result<GameChoice, CommandError> {
    let resolve = |mut tokens: &[Token]| {
        while let [front @ .., Token::Mark(',')] = tokens {
            tokens = front;
        }
        presets.resolve(Cursor { rest: tokens, ..rest.words })
    };
    let whole = resolve(rest.words.rest);
    // The reading that got further knows the true fault.
    Ok(whole.or_else(|first| match resolve(rest.bare) {
        Err(second) if second.is_unknown_game() && !first.is_unknown_game() => Err(first),
        bare => bare,
    })?)
}

pub(super) fn level() -> Parameter<Level> {
    level_as(say!(about_level))
}

pub(super) fn level_as(about: Text) -> Parameter<Level> {
    Parameter::new(say!(name_level), about, levels(), |piece, _| {
        Ok(piece.choose(Level::VARIANTS.iter().map(|level| (level.word(), *level))))
    })
}

pub(super) fn levels() -> Input {
    one_of(Level::VARIANTS.iter().map(|level| level.word()))
}

pub(super) fn courses() -> Input {
    Input::Choice(
        Course::all().iter().map(|course| (course.title.clone(), course.name.into())).collect(),
    )
}

pub(super) fn side(about: Text) -> Parameter<Side> {
    let input = one_of(SIDES.map(|(word, _)| word));
    Parameter::new(say!(name_side), about, input, |piece, _| Ok(piece.choose(SIDES)))
}

pub(super) fn clock() -> Parameter<Clock> {
    Parameter::new(say!(name_clock), say!(about_clock), Input::Words, |piece, vocabulary| {
        match piece {
            Piece::Next(words) => words.skip(word::CLOCK).then(|| spans::clock(words)).transpose(),
            Piece::Option(_, OptionValue::Words(text), _) => {
                let (tokens, _) = split(text)?;
                let mut words = Cursor::new(&tokens, vocabulary.language);
                let clock = spans::clock(&mut words)?;
                if words.is_done() {
                    Ok(Some(clock))
                } else {
                    Err(CommandError::BadSetting(BadSetting::Clock))
                }
            }
            _ => Ok(None),
        }
    })
}

/// A member, or the bot itself.
pub(super) fn somebody(about: Text) -> Parameter<Named> {
    Parameter::new(say!(name_member), about, Input::Member, |piece, _| match piece {
        Piece::Mention(named) => Ok(Some(*named)),
        _ => Ok(None),
    })
}

pub(super) fn member(about: Text) -> Parameter<MemberId> {
    Parameter::new(say!(name_member), about, Input::Member, |piece, _| match piece {
        Piece::Mention(named) => named.member().map(Some).ok_or(CommandError::NamesTheBot),
        _ => Ok(None),
    })
}

/// `at 24`.
pub(super) fn at(about: Text) -> Parameter<u16> {
    Parameter::new(say!(name_at), about, Input::Number { least: 0 }, |piece, _| match piece {
        Piece::Next(words) => {
            Ok(words.attempt(|words| words.skip(word::AT).then(|| words.count())?))
        }
        _ => Ok(piece.number()),
    })
}

/// A number that only a slash command has.
pub(super) fn number(name: Text, about: Text) -> Parameter<u16> {
    Parameter::new(name, about, Input::Number { least: 1 }, |piece, _| Ok(piece.number()))
}

pub(super) fn scope(about: Text) -> Parameter<Scope> {
    let choices =
        vec![(say!(choice_server), "server".into()), (say!(choice_channel), "channel".into())];
    Parameter::new(say!(name_scope), about, Input::Choice(choices), |piece, _| match piece {
        Piece::Option(_, OptionValue::Words("server"), _) => Ok(Some(Scope::Server)),
        Piece::Option(_, OptionValue::Words("channel"), home) => Ok(Some(Scope::Channel(*home))),
        _ => Ok(None),
    })
}

pub(super) fn one_of(words: impl IntoIterator<Item = Word>) -> Input {
    Input::Choice(
        words.into_iter().map(|word| (word.into(), Text::from(word).in_english())).collect(),
    )
}
