//! How to phrase a command so that it works where the reader is.

use crate::{
    chat::{Audience, Medium, MissingPermission, Request},
    command::{
        Verb,
        slash::{Input, SlashOption},
    },
    ids::{MemberId, Place},
    referee::Game,
    rules::{Move, Position, Presets},
    settings::{BoardStyle, HouseRules},
    standing::{Award, Names},
    time::Timestamp,
    words::{Language, Text, say},
};

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub medium: Medium,
    pub speech: Speech,
    pub language: Language,
    pub place: Place,
    pub house: &'a HouseRules,
    pub presets: &'a Presets,
    pub awards: &'a [Award],
    /// The names of the members whom a message lists, as far as they are known.
    pub names: &'a Names,
    pub asker: Option<&'a Request>,
    pub audience: Audience,
    pub now: Timestamp,
    /// What keeps the bot from posting here, so that only taps are answered.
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
    /// The bot is a guest, and only the member who brought it may have its slash commands.
    Taps,
}

impl Reader<'_> {
    /// A command, in backticks.
    pub(super) fn command(&self, verb: Verb) -> Text {
        self.example(verb, Text::Nothing)
    }

    /// A command in backticks, with the words that follow its verb.
    pub(super) fn example(&self, verb: Verb, words: impl Into<Text>) -> Text {
        self.with_option(verb, verb.declaration().main_option(), words.into())
    }

    /// A command that names a member.
    pub(super) fn naming(&self, verb: Verb) -> Text {
        self.with_option(verb, verb.declaration().member_option(), say!(example_member))
    }

    /// A slash command has the words as the value of this option.
    fn with_option(&self, verb: Verb, option: Option<&SlashOption>, words: Text) -> Text {
        let declared = verb.declaration();
        let parts = match (self.speech, declared.word) {
            (Speech::Bare, Some(word)) => [Text::Nothing, word.into(), words],
            (Speech::Prefixed, Some(word)) => {
                [self.house.prefix.clone().into(), word.into(), words]
            }
            (Speech::Slash | Speech::Taps, _) | (_, None) => {
                let option = if words != Text::Nothing {
                    option.map(|option| {
                        let value =
                            if option.input == Input::Switch { "True".into() } else { words };
                        Text::joined(":", [option.english_name.clone().into(), value])
                    })
                } else {
                    None
                };
                [declared.slash_command().into(), option.into(), Text::Nothing]
            }
        };
        Text::spaced(parts).code()
    }

    /// One of the commands that a player may type with nothing before it.
    pub(super) fn aside(&self, verb: Verb) -> Text {
        if self.hears_bare_words() { verb.word().code() } else { self.command(verb) }
    }

    /// A move as it would be typed, or as its button has it.
    pub(super) fn typed(&self, position: &Position, play: Move) -> Text {
        match self.speech {
            _ if self.speech == Speech::Taps || self.was_tapped() => {
                position.table().label(play).bold()
            }
            Speech::Slash if play == Move::new(None, play.amount()) => {
                self.example(Verb::Take, play.amount())
            }
            _ => self.spelled_move(position.table().spell(play)),
        }
    }

    pub(super) fn spelled_move(&self, spelled: Text) -> Text {
        match self.speech {
            Speech::Slash | Speech::Taps => self.example(Verb::Take, spelled),
            _ if self.hears_bare_words() => spelled.code(),
            _ => Text::spaced([self.house.prefix.clone().into(), spelled]).code(),
        }
    }

    fn hears_bare_words(&self) -> bool {
        self.speech == Speech::Bare || (self.speech == Speech::Prefixed && self.house.unaddressed)
    }

    /// Whether the reader can be told to type anything but a slash command.
    pub(super) fn can_type(&self) -> bool {
        matches!(self.speech, Speech::Bare | Speech::Prefixed)
    }

    /// `accept`, `decline` or `cancel`, which have a button and no slash command.
    pub(super) fn answer(&self, verb: Verb) -> Text {
        if self.can_type() && !self.was_tapped() { self.aside(verb) } else { button_for(verb) }
    }

    /// A command that has a button too, which is named to whoever has tapped.
    pub(super) fn command_or_button(&self, verb: Verb) -> Text {
        if self.was_tapped() { button_for(verb) } else { self.command(verb) }
    }

    /// A private game cannot be typed at.
    pub(super) fn in_game(&self, game: &Game) -> Self {
        let stays_unseen = self.can_type() && game.is_private() && self.audience == Audience::Asker;
        Self { speech: if stays_unseen { Speech::Slash } else { self.speech }, ..*self }
    }

    /// A member in a list. A mention that pings nobody may show as an unknown user.
    pub(super) fn listed(&self, member: MemberId) -> Text {
        self.names
            .members
            .get(&member)
            .map_or(member.into(), |name| Text::Name(name.as_str().into()))
    }

    pub(super) fn in_register_order(
        &self,
        members: impl IntoIterator<Item = MemberId>,
    ) -> Vec<MemberId> {
        self.names.in_register_order(members, self.language)
    }

    /// Whether the bot can post here unasked, as an arena needs.
    pub(super) fn can_post(&self) -> bool {
        self.place.server.is_some() && !self.asker.is_some_and(Request::is_guest)
    }

    /// Whether there is anybody here to play or to share with.
    pub(super) fn has_others(&self) -> bool {
        self.place.server.is_some() || self.asker.is_some_and(Request::is_guest)
    }

    pub(super) fn has_emoji(&self) -> bool {
        self.medium == Medium::Discord && self.house.board == BoardStyle::Emoji
    }

    /// An emoji that only adorns, and so is left out of plain text.
    pub(super) fn icon(&self, emoji: &'static str) -> Option<&'static str> {
        self.has_emoji().then_some(emoji)
    }

    /// A line with an emoji before it.
    pub(super) fn adorned(&self, emoji: &'static str, line: Text) -> Text {
        Text::spaced([self.icon(emoji).into(), line])
    }

    /// Words that a button makes needless.
    pub(super) fn without_buttons(&self, words: Text) -> Text {
        if self.has_buttons() { Text::Nothing } else { words }
    }

    /// Words on what to type, which whoever taps has no use for.
    pub(super) fn unless_tapped(&self, words: Text) -> Text {
        if self.was_tapped() { Text::Nothing } else { words }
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

fn button_for(verb: Verb) -> Text {
    say!(the_button, label = verb.word().capitalised())
}
