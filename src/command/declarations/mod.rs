//! Each command's one declaration, in a file for each mode.

mod admin;
mod analysis;
mod arena;
mod class;
mod duel;
mod looking;
mod new_game;
mod parameters;
mod playing;
mod solo;

use std::sync::LazyLock;

use itertools::Itertools;

use super::{
    Verb,
    declaration::{Declaration, SlashForm},
    slash::{ADMIN, ARENA, Group, NIM, Subcommand},
};
use crate::words::{Cursor, Language, Renderer, Text, Token, Word, nearest, say, tokens};

/// Every declaration, in the order of the verbs.
pub(super) fn all() -> &'static [Declaration] {
    static ALL: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
        let modes = [
            looking::all,
            playing::all,
            solo::all,
            duel::all,
            arena::all,
            analysis::all,
            class::all,
            admin::all,
        ];
        modes.into_iter().flat_map(|all| all()).sorted_by_key(|it| it.verb as usize).collect()
    });
    &ALL
}

pub(crate) fn slash_groups() -> [Group; 3] {
    [(NIM, say!(about_nim)), (ARENA, say!(about_arenas)), (ADMIN, say!(about_admin))].map(
        |(own, about)| {
            let subcommands = all().iter().filter_map(|declared| match &declared.slash {
                SlashForm::Subcommand { group, name, .. } if *group == own => Some(Subcommand {
                    name: name.clone(),
                    about: declared.summary.clone(),
                    options: declared.options.clone(),
                }),
                _ => None,
            });
            Group { name: own, about, subcommands: subcommands.collect() }
        },
    )
}

impl Verb {
    /// A test finds one declaration for each verb.
    pub fn declaration(self) -> &'static Declaration {
        &all()[self as usize]
    }

    /// The verb as it is typed, or else its slash command.
    pub fn word(self) -> Text {
        let declared = self.declaration();
        declared.word.map_or_else(|| declared.slash_command().into(), Text::from)
    }

    /// Every verb that can be typed, with its word.
    pub fn typed() -> impl Iterator<Item = (Word, Self)> + Clone {
        all().iter().filter_map(|declared| Some((declared.word?, declared.verb)))
    }

    pub(super) fn read(words: &mut Cursor) -> Option<Self> {
        words.choose(Self::typed())
    }

    /// Reads the verb's first spelling, which is the one that its help shows.
    pub(super) fn read_main_spelling(self, words: &mut Cursor) -> bool {
        self.declaration().word.is_some_and(|word| words.entry_of(word) == Some(0))
    }

    /// The verb whose slash command has this name, such as `settings` or `arena start`, and no word of its own.
    pub(super) fn of_slash_name(words: Cursor) -> Option<Self> {
        let spelled = |text: &str| {
            tokens(text).into_iter().filter(|it| !matches!(it, Token::Mark(_))).join(" ")
        };
        let typed = spelled(&words.rest.iter().join(" "));
        let is_named = |declared: &&Declaration| {
            let SlashForm::Subcommand { group, name, .. } = &declared.slash else { return false };
            let before = declared.second_word.map(|(verb, _)| verb.word());
            let names = [
                Text::spaced([before.into(), name.clone()]),
                Text::spaced([(*group).into(), name.clone()]),
                Text::of(declared.verb),
            ];
            let spellings = names.iter().cartesian_product([words.language, Language::ENGLISH]);
            spellings
                .into_iter()
                .any(|(name, language)| spelled(&Renderer::plain(language).render(name)) == typed)
        };
        all()
            .iter()
            .filter(|declared| declared.word.is_none())
            .find(is_named)
            .map(|declared| declared.verb)
    }

    /// The verb that a word is most likely a slip for.
    pub(super) fn near(typed: &str, language: Language) -> Option<Self> {
        let spellings = |word: Word| word.spellings(language).filter(|known| known.len() > 3);
        let meant = nearest(typed, Self::typed().flat_map(|(word, _)| spellings(word)))?;
        Self::typed().find_map(|(word, verb)| spellings(word).contains(meant).then_some(verb))
    }
}
