//! The words of `play` and `challenge`, which may come in any order around the game.

use super::{Challenge, CommandError, Play};
use crate::{
    ids::MemberId,
    referee::Side,
    rules::{GameChoice, Presets, words::Token},
    settings::Clock,
    solver::Level,
};

/// No preset can have one of these in its name.
pub(crate) const OPTION_WORDS: &[&str] = &[
    "easy", "medium", "hard", "perfect", "first", "second", "rated", "nohints", "hints", "clock",
    "private", "vs", "against", "with", "anyone", "game", "please", "pls", "again",
];

const UNITS: &[&str] = &[
    "s", "sec", "secs", "seconds", "m", "min", "mins", "minute", "minutes", "h", "hr", "hrs",
    "hour", "hours", "d", "day", "days",
];

#[derive(Default)]
pub(super) struct Options {
    game: Option<GameChoice>,
    level: Option<Level>,
    side: Option<Side>,
    clock: Option<Clock>,
    rated: bool,
    no_hints: bool,
    private: bool,
}

impl Options {
    pub fn read(mut tokens: &[Token], presets: &Presets) -> Result<Self, CommandError> {
        let mut options = Self::default();
        let mut game = Vec::new();
        while let Some((token, mut rest)) = tokens.split_first() {
            match token.word().unwrap_or_default() {
                "first" => set(&mut options.side, Side::First)?,
                "second" => set(&mut options.side, Side::Second)?,
                "clock" => set(&mut options.clock, clock(&mut rest)?)?,
                "rated" => options.rated = true,
                "private" => options.private = true,
                "nohints" => options.no_hints = true,
                "no" if let Some(at) = rest.iter().take(2).position(|next| next.is("hints")) => {
                    (options.no_hints, rest) = (true, &rest[at + 1..]);
                }
                "vs" | "against" | "with" | "anyone" | "game" => {}
                "to" | "a" | "of" if game.is_empty() => {}
                word if let Ok(level) = word.parse() => set(&mut options.level, level)?,
                _ if game.is_empty() && *token == Token::Mark(',') => {}
                _ => game.push(token.clone()),
            }
            tokens = rest;
        }
        while game.pop_if(|last| *last == Token::Mark(',')).is_some() {}
        options.game = (!game.is_empty()).then(|| presets.resolve(&game)).transpose()?;
        Ok(options)
    }

    pub fn against_the_bot(self) -> Result<Play, CommandError> {
        if self.rated || self.no_hints || self.clock.is_some() {
            return Err(CommandError::OnlyBetweenMembers);
        }
        let side = self.side.unwrap_or(Side::First);
        Ok(Play { game: self.game, level: self.level, side, private: self.private })
    }

    pub fn against(self, opponent: Option<MemberId>) -> Result<Challenge, CommandError> {
        if self.level.is_some() || self.private {
            return Err(CommandError::OnlyAgainstTheBot);
        }
        let Self { game, side, rated, no_hints, clock, .. } = self;
        Ok(Challenge { opponent, game, side, rated, hints: !no_hints, clock })
    }
}

fn set<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> Result<(), CommandError> {
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(CommandError::Contradiction) }
}

fn clock(rest: &mut &[Token]) -> Result<Clock, CommandError> {
    let mut text = String::new();
    if let [word @ Token::Word(_), after @ ..] = *rest {
        (text, *rest) = (word.to_string(), after);
    } else {
        while let [Token::Number(count), unit, after @ ..] = *rest
            && unit.is_any(UNITS)
        {
            text += &format!("{count}{unit} ");
            *rest = after;
        }
    }
    text.parse().map_err(CommandError::BadSetting)
}
