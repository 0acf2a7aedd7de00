//! What may follow a verb. A parameter is offered each piece of a command, and takes those that are its own.

use super::{
    CommandError,
    mentions::Named,
    slash::{Input, OptionValue, SlashOption},
};
use crate::{
    ids::{ChannelId, MemberId},
    rules::Presets,
    words::{Cursor, Language, Text, Token, Word, word},
};

/// One piece of a command.
pub(super) enum Piece<'a, 'w> {
    /// The words that are next. A parameter reads its own from their front, as `hard` or `clock 2m`.
    Next(&'a mut Cursor<'w>),
    /// All the words that no parameter has read as they came.
    Rest(Rest<'a>),
    Mention(Named),
    /// A slash option, under its English name. Only the parameter of that name is offered it.
    Option(&'a str, OptionValue<'a>, ChannelId),
}

#[derive(Clone, Copy)]
pub(super) struct Rest<'a> {
    pub words: Cursor<'a>,
    /// The same words without those that people put around a game, such as `a game of`.
    pub bare: &'a [Token],
}

/// What words are read against.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary<'a> {
    pub presets: &'a Presets,
    pub language: Language,
}

/// One parameter, or a tuple of them.
pub(super) trait Parameters: Send + Sync + 'static {
    type Values: Default;

    fn slash_options(&self) -> Vec<SlashOption>;

    /// What takes the words that are left over, if anything does.
    fn takes_rest(&self) -> Option<RestKind> {
        None
    }

    /// Returns whether the piece was taken.
    fn take(
        &self,
        piece: &mut Piece,
        vocabulary: Vocabulary,
        values: &mut Self::Values,
    ) -> Result<bool, CommandError>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RestKind {
    Game,
    Other,
}

type Reader<T> = fn(&mut Piece, Vocabulary) -> Result<Option<T>, CommandError>;

/// A parameter with at most one value.
pub(super) struct Parameter<T> {
    option: Option<SlashOption>,
    rest: Option<RestKind>,
    read: Reader<T>,
}

impl<T> Parameter<T> {
    pub fn new(name: Text, about: Text, input: Input, read: Reader<T>) -> Self {
        Self { option: Some(SlashOption::new(name, about, input)), rest: None, read }
    }

    pub fn taking_rest(self, kind: RestKind) -> Self {
        Self { rest: Some(kind), ..self }
    }

    pub fn required(self) -> Self {
        Self {
            option: self.option.map(|option| SlashOption { is_required: true, ..option }),
            ..self
        }
    }

    /// Leaves the parameter out of the slash command.
    pub fn typed_only(self) -> Self {
        Self { option: None, ..self }
    }
}

impl<T: PartialEq + 'static> Parameters for Parameter<T> {
    type Values = Option<T>;

    fn slash_options(&self) -> Vec<SlashOption> {
        Vec::from_iter(self.option.clone())
    }

    fn takes_rest(&self) -> Option<RestKind> {
        self.rest
    }

    fn take(
        &self,
        piece: &mut Piece,
        vocabulary: Vocabulary,
        kept: &mut Option<T>,
    ) -> Result<bool, CommandError> {
        if !piece.may_go_to(self.option.as_ref()) {
            return Ok(false);
        }
        match ((self.read)(piece, vocabulary)?, &kept) {
            (None, _) => return Ok(false),
            (Some(value), Some(earlier)) if value != *earlier => {
                return Err(CommandError::Contradiction);
            }
            (value, _) => *kept = value,
        }
        Ok(true)
    }
}

/// A parameter that is on when its word is typed.
pub(super) struct Switch {
    word: Word,
    option: Option<SlashOption>,
}

impl Switch {
    pub fn new(word: Word, name: Text, about: Text) -> Self {
        Self { word, option: Some(SlashOption::new(name, about, Input::Switch)) }
    }

    pub fn typed_only(word: Word) -> Self {
        Self { word, option: None }
    }
}

impl Parameters for Switch {
    type Values = bool;

    fn slash_options(&self) -> Vec<SlashOption> {
        Vec::from_iter(self.option.clone())
    }

    fn take(
        &self,
        piece: &mut Piece,
        _: Vocabulary,
        is_on: &mut bool,
    ) -> Result<bool, CommandError> {
        let is_own = piece.may_go_to(self.option.as_ref());
        let given = match piece {
            Piece::Next(words) => words.skip(self.word).then_some(true),
            Piece::Option(_, OptionValue::Switch(given), _) if is_own => Some(*given),
            _ => None,
        };
        *is_on |= given == Some(true);
        Ok(given.is_some())
    }
}

/// Every member who is mentioned, in order.
pub(super) struct Members;

impl Parameters for Members {
    type Values = Vec<MemberId>;

    fn slash_options(&self) -> Vec<SlashOption> {
        Vec::new()
    }

    fn take(
        &self,
        piece: &mut Piece,
        _: Vocabulary,
        members: &mut Vec<MemberId>,
    ) -> Result<bool, CommandError> {
        match piece {
            Piece::Mention(named) => members.push(named.member().ok_or(CommandError::NamesTheBot)?),
            // The `and` of `@ann and @bob`.
            Piece::Next(words) => return Ok(members.len() > 1 && words.skip(word::SPAN_JOINT)),
            Piece::Rest(_) | Piece::Option(..) => return Ok(false),
        }
        Ok(true)
    }
}

impl Piece<'_, '_> {
    /// Reads one of some words, if it is next.
    pub fn choose<T>(&mut self, meanings: impl IntoIterator<Item = (Word, T)>) -> Option<T> {
        if let Self::Next(words) = self { words.choose(meanings) } else { None }
    }

    /// The value of a slash option that is a number.
    pub fn number(&self) -> Option<u16> {
        if let Self::Option(_, OptionValue::Number(number), _) = self {
            Some(*number)
        } else {
            None
        }
    }

    fn may_go_to(&self, option: Option<&SlashOption>) -> bool {
        match self {
            Self::Option(name, ..) => option.is_some_and(|option| option.english_name == *name),
            Self::Next(_) | Self::Rest(_) | Self::Mention(_) => true,
        }
    }
}

impl Parameters for () {
    type Values = ();

    fn slash_options(&self) -> Vec<SlashOption> {
        Vec::new()
    }

    fn take(&self, _: &mut Piece, _: Vocabulary, (): &mut ()) -> Result<bool, CommandError> {
        Ok(false)
    }
}

/// A tuple offers each piece to its parameters in turn.
macro_rules! tuples {
    ($(($($part:ident $place:tt),*))*) => {$(
        impl<$($part: Parameters),*> Parameters for ($($part,)*) {
            type Values = ($($part::Values,)*);

            fn slash_options(&self) -> Vec<SlashOption> {
                [$(self.$place.slash_options()),*].concat()
            }

            fn takes_rest(&self) -> Option<RestKind> {
                None$(.or(self.$place.takes_rest()))*
            }

            fn take(
                &self,
                piece: &mut Piece,
                vocabulary: Vocabulary,
                values: &mut Self::Values,
            ) -> Result<bool, CommandError> {
                Ok($(self.$place.take(piece, vocabulary, &mut values.$place)?)||*)
            }
        }
    )*};
}

tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
}
