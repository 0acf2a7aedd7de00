//! Games by name.

use std::{cmp::Reverse, str::FromStr};

use itertools::Itertools;

use super::{Fresh, GameChoice, MAX_TEXT_BYTES, ParseError, Record};
use crate::{
    games::{Course, description, sums},
    words::{Cursor, Language, Renderer, Text, Token, tokens, word},
};

/// The words that the first release kept out of presets' names. The list can never grow, as an
/// operator may have used any other.
const RESERVED: &str = "rows row piles pile heaps heap matches match sticks cards card deck take misere after to x \
    random easy medium hard perfect first second rated nohints hints clock private vs against with anyone game please pls again";

#[derive(Clone, Debug)]
pub(crate) struct Preset {
    pub name: String,
    pub aliases: Vec<String>,
    pub title: Text,
    pub game: Record,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Built in from the first release, and offered first.
    Classic,
    /// Built in since, so an operator's own may have its name, and then hides it.
    Later,
    Operator,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Presets(Vec<Entry>);

#[derive(Clone, Debug)]
struct Entry {
    preset: Preset,
    names: Vec<Vec<Token>>,
    /// The preset's title in each language. A title gives way to any description that reads the same.
    titles: Vec<Vec<Token>>,
}

impl Preset {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.aliases).map(String::as_str)
    }
}

impl Presets {
    pub fn add(&mut self, preset: Preset) {
        let names = preset.names().map(spelling).collect_vec();
        let other_names = if preset.origin != Origin::Operator {
            Text::keyed(&format!("preset-{}-names", preset.name))
        } else {
            None
        };
        let titles = Language::all().flat_map(|language| {
            let render = |text| Renderer::plain(language).render(text);
            let others = other_names.as_ref().map(render).unwrap_or_default();
            others.split(',').chain([&*render(&preset.title)]).map(spelling).collect_vec()
        });
        let titles = titles.filter(|title| !title.is_empty()).collect();
        self.0.retain(|earlier| {
            earlier.preset.origin != Origin::Later || !names.contains(&earlier.names[0])
        });
        self.0.push(Entry { preset, names, titles });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Preset> + Clone {
        self.0.iter().map(|entry| &entry.preset)
    }

    /// Whether an operator's preset under this name would hide another game or a word of commands.
    pub fn is_taken(&self, name: &str) -> bool {
        let spelled = spelling(name);
        let is_its_name = |entry: &Entry| match entry.preset.origin {
            Origin::Classic => entry.names.contains(&spelled),
            Origin::Later => false,
            Origin::Operator => {
                entry.preset.names().any(|known| known.to_lowercase() == name.to_lowercase())
            }
        };
        self.0.iter().any(is_its_name)
            || spelled.first().and_then(Token::word).is_none()
            || spelled
                .iter()
                .filter_map(Token::word)
                .any(|word| RESERVED.split(' ').contains(&word))
    }

    /// The preset that this record is a game of.
    pub fn of(&self, record: &Record) -> Option<&Preset> {
        self.iter().find(|preset| {
            preset.game.start() == record.start() && record.moves().starts_with(preset.game.moves())
        })
    }

    /// How many of these tokens, from the front, are a preset's name or title.
    pub fn length_of_name(&self, typed: &[Token]) -> usize {
        let spellings = self.0.iter().flat_map(|entry| entry.names.iter().chain(&entry.titles));
        spellings
            .filter_map(|known| after(known, typed))
            .map(|rest| typed.len() - rest.len())
            .max()
            .unwrap_or(0)
    }

    pub fn parse(&self, text: &str, language: Language) -> Result<GameChoice, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ParseError::too_long());
        }
        self.resolve(Cursor::new(&tokens(text), language))
    }

    pub fn resolve(&self, typed: Cursor) -> Result<GameChoice, ParseError> {
        // `misere nim` is as natural as `nim misere`.
        let mut rest = typed;
        while rest.skip(word::MISERE) {}
        let in_order = [rest.rest, &typed.rest[..typed.rest.len() - rest.rest.len()]].concat();
        let words = Cursor::new(&in_order, typed.language);

        if let Some(named) = self.named(words, |entry| &entry.names) {
            return Ok(named?.into());
        }
        match Fresh::read(words, |game| self.record(game)) {
            // An operator's title may have `random` in it.
            Some(Err(error)) => Ok(self.record(words).map_err(|_| error)?.into()),
            Some(Ok(fresh)) => Ok(GameChoice::Random(fresh)),
            None => Ok(self.record(words)?.into()),
        }
    }

    /// A course goes by its own name, by its title, or by the name of its game.
    pub fn course(&self, name: Cursor) -> Option<&'static Course> {
        let by_game = || {
            let Ok(GameChoice::Fixed(game)) = self.resolve(name) else { return None };
            Course::all().iter().find(|it| it.lessons.last().is_some_and(|exam| exam.game == *game))
        };
        let is_its_title = |course: &Course| {
            tokens(&Renderer::plain(name.language).render(&course.title)) == name.rest
        };
        Course::all()
            .iter()
            .find(|course| name.is_just(course.typed_as) || is_its_title(course))
            .or_else(by_game)
    }

    fn record(&self, words: Cursor) -> Result<Record, ParseError> {
        if let Some(named) = self.named(words, |entry| &entry.names) {
            return named;
        }
        let described = if sums::is_described(words) {
            Some(sums::parse(words, |part| self.record(part)))
        } else {
            description::parse(words)
        };
        match described {
            Some(Ok(record)) => Ok(record),
            unread => self
                .named(words, |entry| &entry.titles)
                .or(unread)
                .unwrap_or_else(|| Err(self.unknown(words))),
        }
    }

    /// The longest name counts, and of two alike the later, which is the operator's.
    fn named(
        &self,
        words: Cursor,
        spellings: fn(&Entry) -> &Vec<Vec<Token>>,
    ) -> Option<Result<Record, ParseError>> {
        let found = self.0.iter().rev().flat_map(|entry| {
            spellings(entry)
                .iter()
                .filter_map(move |known| Some((entry, known.len(), after(known, words.rest)?)))
        });
        let mut found = found.sorted_by_key(|(_, length, _)| Reverse(*length));
        found.find_map(|(entry, _, rest)| {
            description::vary(&entry.preset.game, Cursor { rest, ..words })
        })
    }

    fn unknown(&self, words: Cursor) -> ParseError {
        match self.length_of_name(words.rest) {
            0 => description::unknown(
                words,
                self.iter().flat_map(Preset::names).chain(["random", "mixed"]),
            ),
            length => description::unexpected(Cursor { rest: &words.rest[length..], ..words }),
        }
    }
}

/// Reads what `Display` writes, which never needs a preset.
impl FromStr for GameChoice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Presets::default().parse(text, Language::ENGLISH)
    }
}

fn is_dash(token: &Token) -> bool {
    matches!(token, Token::Mark('-') | Token::Minus)
}

/// One spelling for `Game 2` and `game-2`.
fn spelling(name: &str) -> Vec<Token> {
    tokens(name).into_iter().filter(|token| !is_dash(token)).collect()
}

/// What follows a name, if the typed tokens start with it.
fn after<'a>(name: &[Token], typed: &'a [Token]) -> Option<&'a [Token]> {
    let mut rest = typed.iter();
    let matches = name
        .iter()
        .enumerate()
        .all(|(place, wanted)| rest.find(|token| place == 0 || !is_dash(token)) == Some(wanted));
    matches.then_some(rest.as_slice())
}
