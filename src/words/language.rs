//! A language is a folder of `locales/`, read the first time that it is needed.

use std::{
    borrow::Cow,
    cmp::Reverse,
    collections::HashSet,
    fmt,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use icu_decimal::DecimalFormatter;
use icu_list::{
    ListFormatter,
    options::{ListFormatterOptions, ListLength},
};
use icu_locale_core::Locale;

use super::{
    Renderer, Token, Word,
    catalogue::{LOCALES, WORD_IDS},
    say, tokens,
};

const CHECKED: &str = "a test loads every language";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(u8);

type Bundle = FluentBundle<Arc<FluentResource>>;

/// How numbers and lists are written.
pub(super) struct Formats {
    pub numbers: DecimalFormatter,
    pub all_of: ListFormatter,
    pub one_of: ListFormatter,
}

/// One way to type a word. `entry` is its place among those that commas separate.
pub(super) struct Spelling {
    pub tokens: Vec<Token>,
    pub entry: usize,
    /// False for an English spelling in another language.
    pub is_own: bool,
}

/// Builds a value once for each language.
macro_rules! once {
    ($language:expr, $kind:ty, $build:expr) => {{
        static BUILT: [OnceLock<$kind>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];
        BUILT[usize::from($language.0)].get_or_init($build)
    }};
}

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LOCALES.len() as u8).map(Self)
    }

    pub fn code(self) -> &'static str {
        LOCALES[usize::from(self.0)].0
    }

    /// Discord's codes for it.
    pub fn discord_locales(self) -> &'static [String] {
        let read = || {
            Renderer::plain(self)
                .render(&say!(language_on_discord))
                .split_whitespace()
                .map(str::to_owned)
                .collect()
        };
        once!(self, Vec<String>, read)
    }

    pub fn on_discord(locale: &str) -> Option<Self> {
        Self::all().find(|language| language.discord_locales().iter().any(|own| own == locale))
    }

    /// Adds a message to `out`. Returns whether this language has it.
    pub(super) fn write(
        self,
        id: &str,
        arguments: Option<&FluentArgs>,
        is_marked_up: bool,
        out: &mut String,
    ) -> bool {
        let bundle = if is_marked_up {
            once!(self, Bundle, || self.bundle(None))
        } else {
            once!(self, Bundle, || self.bundle(Some(without_bold)))
        };
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        pattern.is_some_and(|it| bundle.write_pattern(out, it, arguments, &mut Vec::new()).is_ok())
    }

    fn bundle(self, transform: Option<fn(&str) -> Cow<str>>) -> Bundle {
        let resource = once!(self, Arc<FluentResource>, || {
            let resource = FluentResource::try_new(LOCALES[usize::from(self.0)].1.to_owned());
            Arc::new(resource.unwrap_or_else(|(readable_part, _)| readable_part))
        });
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect(CHECKED)]);
        // Invisible marks around arguments would break mentions and records.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        bundle.add_resource_overriding(Arc::clone(resource));
        bundle
    }

    pub(super) fn with_formats(self, work: impl FnOnce(&Formats)) {
        thread_local!(static FORMATS: Vec<Formats> = Language::all().map(Formats::new).collect());
        FORMATS.with(|formats| work(&formats[usize::from(self.0)]));
    }

    /// The list as its file has it.
    fn written(self, word: Word) -> String {
        let mut list = String::new();
        self.write(WORD_IDS[word.index()], None, false, &mut list);
        list
    }

    pub(super) fn first_spelling(self, word: Word) -> String {
        self.written(word).split([',', '/']).next().unwrap_or_default().trim().to_owned()
    }

    /// Whether a typed word is part of any spelling, whatever its meaning.
    pub fn knows(self, word: &str) -> bool {
        let all = || {
            let in_chat = Word::all().filter(|word| !word.is_never_in_chat());
            let spellings = in_chat.flat_map(|word| self.spellings(word));
            spellings.flat_map(|spelling| &spelling.tokens).filter_map(Token::word).collect()
        };
        once!(self, HashSet<&str>, all).contains(word)
    }

    /// A word's spellings in this language and in English, longest first.
    pub(super) fn spellings(self, word: Word) -> &'static [Spelling] {
        let read = |word| {
            let mut found = Vec::new();
            for language in itertools::Itertools::dedup([self, Self::ENGLISH].into_iter()) {
                for (entry, variants) in language.written(word).split(',').enumerate() {
                    found.extend(variants.split('/').map(|text| Spelling {
                        tokens: tokens(text),
                        entry,
                        is_own: language == self,
                    }));
                }
            }
            found.retain(|spelling| !spelling.tokens.is_empty());
            found.sort_by_key(|spelling| Reverse(spelling.tokens.len()));
            found
        };
        &once!(self, Vec<Vec<Spelling>>, || Word::all().map(read).collect())[word.index()]
    }
}

impl Formats {
    fn new(language: Language) -> Self {
        let locale: Locale =
            Renderer::plain(language).render(&say!(language_formats)).parse().expect(CHECKED);
        let wide = ListFormatterOptions::default().with_length(ListLength::Wide);
        Self {
            numbers: DecimalFormatter::try_new((&locale).into(), Default::default())
                .expect(CHECKED),
            all_of: ListFormatter::try_new_and((&locale).into(), wide).expect(CHECKED),
            one_of: ListFormatter::try_new_or((&locale).into(), wide).expect(CHECKED),
        }
    }
}

fn without_bold(words: &str) -> Cow<'_, str> {
    if words.contains('*') { words.replace("**", "").into() } else { words.into() }
}

impl FromStr for Language {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let code = code.trim().replace('_', "-");
        Self::all().find(|language| language.code().eq_ignore_ascii_case(&code)).ok_or(())
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}
