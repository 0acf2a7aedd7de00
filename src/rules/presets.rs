//! Games by name, and `random`.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use rand::{Rng, RngExt, seq::index};

use super::{
    Ending, GameError, MAX_TEXT_BYTES, ParseError, Record, Rows, Table, description,
    words::{Token, nearest, tokens},
};

#[derive(Clone, Debug)]
pub(crate) struct Preset {
    pub name: String,
    pub aliases: Vec<String>,
    pub title: String,
    pub game: Record,
}

impl Preset {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.aliases).map(String::as_str)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Presets {
    all: Vec<Preset>,
    /// Every name, as [`spelling`] gives it, with its place in `all`.
    spellings: Vec<(String, usize)>,
}

/// A game as somebody asked for it. Random rows are drawn only when play starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameChoice {
    Fixed(Box<Record>),
    Random(Ending),
}

impl Presets {
    pub fn add(&mut self, preset: Preset) {
        let place = self.all.len();
        self.spellings.extend(preset.names().map(|name| (spelling(&tokens(name)), place)));
        self.all.push(preset);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Preset> {
        self.all.iter()
    }

    /// Whether a new preset under this name would hide another game or a word of descriptions.
    pub fn is_taken(&self, name: &str) -> bool {
        let name = tokens(name);
        self.named(&name).is_some()
            || name.first().and_then(Token::word).is_none()
            || description::vocabulary()
                .chain(["random"])
                .any(|word| name.iter().any(|t| t.is(word)))
    }

    /// The preset that this record is a game of.
    pub fn of(&self, record: &Record) -> Option<&Preset> {
        self.all.iter().find(|preset| {
            preset.game.start() == record.start() && record.moves().starts_with(preset.game.moves())
        })
    }

    pub fn parse(&self, text: &str) -> Result<GameChoice, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(GameError::TooLong.into());
        }
        self.resolve(&tokens(text))
    }

    pub fn resolve(&self, typed: &[Token]) -> Result<GameChoice, ParseError> {
        // `misere nim` is as natural as `nim misere`.
        let lead = typed.iter().take_while(|token| token.is("misere")).count();
        let typed = [&typed[lead..], &typed[..lead]].concat();
        let record = match description::split(&typed) {
            ([random], details) if random.is("random") => {
                return match details {
                    [] => Ok(GameChoice::Random(Ending::Normal)),
                    [word] if word.is("misere") => Ok(GameChoice::Random(Ending::Misere)),
                    _ => Err(GameError::RandomWithDetails.into()),
                };
            }
            (head, details) => match self.named(head) {
                Some(preset) => description::vary(&preset.game, details),
                None => description::parse(&typed).map_err(|flaw| self.explain(flaw, head)),
            },
        };
        Ok(record?.into())
    }

    fn named(&self, name: &[Token]) -> Option<&Preset> {
        let wanted = spelling(name);
        let (_, place) = self.spellings.iter().find(|(known, _)| *known == wanted)?;
        self.all.get(*place)
    }

    /// Sharpens "no such game" with what only the presets can tell.
    fn explain(&self, flaw: GameError, head: &[Token]) -> GameError {
        let GameError::UnknownGame { word, .. } = flaw else { return flaw };
        let named_part = (1..head.len().min(4)).rfind(|end| self.named(&head[..*end]).is_some());
        if let Some(end) = named_part {
            return description::unexpected(&head[end]);
        }
        let known = self.all.iter().flat_map(Preset::names).chain(["random", "rows", "cards"]);
        let nearest = word.word().and_then(|typed| nearest(typed, known)).map(str::to_owned);
        GameError::UnknownGame { word, nearest }
    }
}

/// One spelling for `thirty-one` and `Thirty One`.
fn spelling(name: &[Token]) -> String {
    name.iter().filter(|token| **token != Token::Mark('-')).join(" ")
}

impl GameChoice {
    pub fn draw(&self, dice: &mut impl Rng) -> Record {
        match self {
            Self::Fixed(record) => Record::clone(record),
            Self::Random(ending) => {
                let count = dice.random_range(3..=4);
                let sizes = index::sample(dice, 9, count).into_iter().map(|size| size as u16 + 1);
                Rows::new(&sizes.sorted().collect_vec(), None)
                    .and_then(|rows| Record::new(Table::Rows(rows), *ending))
                    .expect("three or four rows of 1 to 9 are within the limits")
            }
        }
    }
}

impl From<Record> for GameChoice {
    fn from(record: Record) -> Self {
        Self::Fixed(Box::new(record))
    }
}

/// Reads what `Display` writes, which never needs a preset.
impl FromStr for GameChoice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Presets::default().parse(text)
    }
}

impl fmt::Display for GameChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(record) => record.fmt(f),
            Self::Random(Ending::Normal) => f.write_str("random"),
            Self::Random(Ending::Misere) => f.write_str("random misere"),
        }
    }
}
