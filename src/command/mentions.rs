//! Takes the mentions out of what has been typed.

use super::{CommandError, address::split_mention, spans::with_decimal_points};
use crate::{
    ids::MemberId,
    rules::{MAX_TEXT_BYTES, ParseError},
    words::{Token, tokens},
};

/// Who among a message's mentions is no human.
pub(crate) struct Bots<'a> {
    pub me: MemberId,
    /// Every bot that the message mentions.
    pub mentioned: &'a [MemberId],
}

/// Somebody whom a command names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Member(MemberId),
    Me(MemberId),
}

impl Bots<'_> {
    pub(super) fn identify(&self, id: MemberId) -> Result<Named, CommandError> {
        match id {
            _ if id == self.me => Ok(Named::Me(id)),
            _ if self.mentioned.contains(&id) => Err(CommandError::OtherBot),
            _ => Ok(Named::Member(id)),
        }
    }
}

impl Named {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(member) => Some(member),
            Self::Me(_) => None,
        }
    }
}

/// The words of a text, and the members that it mentions, each once.
pub(super) fn split(mut text: &str) -> Result<(Vec<Token>, Vec<MemberId>), CommandError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseError::too_long().into());
    }
    let mut plain = String::new();
    let mut mentioned = Vec::new();
    while let Some(at) = text.find("<@") {
        let (member, rest) = split_mention(&text[at..]).ok_or(CommandError::NotAMention)?;
        if !mentioned.contains(&member) {
            mentioned.push(member);
        }
        plain.extend([&text[..at], " "]);
        text = rest;
    }
    let words = tokens(&with_decimal_points(&(plain + text)));
    if words.contains(&Token::Mark('@')) {
        Err(CommandError::NotAMention)
    } else {
        Ok((words, mentioned))
    }
}
