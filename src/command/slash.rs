//! Slash commands, as they are registered and as they arrive. Discord sends back the English names.

use crate::{
    ids::{ChannelId, MemberId},
    words::Text,
};

pub(crate) const NIM: &str = "nim";
pub(crate) const ARENA: &str = "nim-arena";
pub(crate) const ADMIN: &str = "nim-admin";

pub(crate) struct Group {
    pub name: &'static str,
    pub about: Text,
    pub subcommands: Vec<Subcommand>,
}

pub(crate) struct Subcommand {
    pub name: Text,
    pub about: Text,
    pub options: Vec<SlashOption>,
}

#[derive(Clone)]
pub(crate) struct SlashOption {
    pub name: Text,
    pub english_name: String,
    pub about: Text,
    pub input: Input,
    pub is_required: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Input {
    Words,
    /// Words, with suggestions as they are typed.
    Suggested,
    Switch,
    Member,
    Number {
        least: u16,
    },
    /// Each label, and the English words that it stands for.
    Choice(Vec<(Text, String)>),
}

/// A slash command as it was sent.
pub(crate) struct Invocation<'a> {
    pub group: &'a str,
    pub subcommand: &'a str,
    pub options: Vec<(&'a str, OptionValue<'a>)>,
    /// The channel whose settings apply where it was sent.
    pub home: ChannelId,
}

#[derive(Clone, Copy)]
pub(crate) enum OptionValue<'a> {
    Words(&'a str),
    Switch(bool),
    Member(MemberId),
    Number(u16),
}

impl SlashOption {
    pub(super) fn new(name: Text, about: Text, input: Input) -> Self {
        Self { english_name: name.in_english(), name, about, input, is_required: false }
    }
}
