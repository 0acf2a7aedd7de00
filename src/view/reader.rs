//! How to phrase a command so that it works where the reader is.

use crate::{
    chat::{Medium, MissingPermission, Request},
    command::Verb,
    ids::{MemberId, Place},
    referee::Game,
    rules::{Move, Presets},
    settings::HouseRules,
    standing::Award,
    time::Timestamp,
};

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub medium: Medium,
    pub speech: Speech,
    pub place: Place,
    pub house: &'a HouseRules,
    pub presets: &'a Presets,
    pub awards: &'a [Award],
    pub asker: Option<&'a Request>,
    pub now: Timestamp,
    /// Set where the bot cannot post, so that only taps are answered.
    pub missing_permission: Option<MissingPermission>,
    /// Whether a board says which permission that is.
    pub names_permission: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speech {
    /// Every line is for the bot, as in a terminal or a direct message.
    Bare,
    Prefixed,
    /// The bot cannot hear ordinary messages, or the reader wants to stay unseen.
    Slash,
}

impl Reader<'_> {
    /// A command, in backticks.
    pub(super) fn command(&self, text: &str) -> String {
        match self.speech {
            Speech::Bare => format!("`{text}`"),
            Speech::Prefixed => format!("`{} {text}`", self.house.prefix),
            Speech::Slash => {
                let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
                let option = verb.parse().ok().and_then(Verb::main_option);
                match option {
                    _ if rest.starts_with('@') => format!("`/nim {verb} member:{rest}`"),
                    Some(option) if !rest.is_empty() => format!("`/nim {verb} {option}:{rest}`"),
                    _ => format!("`/nim {verb}`"),
                }
            }
        }
    }

    /// One of the commands that a player may type with nothing before it.
    pub(super) fn aside(&self, text: &str) -> String {
        match self.speech {
            Speech::Prefixed if self.house.unaddressed => format!("`{text}`"),
            _ => self.command(text),
        }
    }

    /// A move as it would be typed.
    pub(super) fn typed(&self, play: Move) -> String {
        match (play.row(), self.speech) {
            (Some(row), Speech::Slash) => {
                self.command(&format!("take row {row} take {}", play.amount()))
            }
            (Some(row), _) => self.aside(&format!("row {row} take {}", play.amount())),
            (None, _) => self.aside(&format!("take {}", play.amount())),
        }
    }

    /// `accept`, `decline` or `cancel`, which have a button and no slash command.
    pub(super) fn answer(&self, verb: Verb) -> String {
        match self.speech {
            Speech::Slash => format!("the {} button", super::words::capital(verb.name())),
            _ => self.aside(verb.name()),
        }
    }

    /// Typing in a private game would show it to the channel.
    pub(super) fn in_game(&self, game: &Game) -> Self {
        let stays_unseen =
            game.is_private() && self.asker.is_none_or(|asker| !asker.via.is_typed());
        Self { speech: if stays_unseen { Speech::Slash } else { self.speech }, ..*self }
    }

    pub(super) fn has_buttons(&self) -> bool {
        self.medium == Medium::Discord
    }

    pub(super) fn is_asker(&self, member: MemberId) -> bool {
        self.asker.is_some_and(|asker| asker.member == member)
    }

    pub(super) fn was_tapped(&self) -> bool {
        self.asker.is_some_and(|asker| asker.via.is_tap())
    }
}
