use std::fmt;

use itertools::Itertools;

use super::{GameChoice, Preset, Presets, Record};
use crate::words::{Language, Text};

/// A game, with the words that name it in a command or on a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameName {
    words: String,
    game: GameChoice,
}

impl GameName {
    /// A preset's name, or else the game written out.
    pub fn of(game: impl Into<GameChoice>, presets: &Presets) -> Self {
        let game = game.into();
        let is_it =
            |preset: &&Preset| matches!(&game, GameChoice::Fixed(game) if **game == preset.game);
        presets.iter().find(is_it).map_or_else(|| Self::written_out(game.clone()), Self::of_preset)
    }

    pub fn of_preset(preset: &Preset) -> Self {
        Self { words: preset.name.clone(), game: preset.game.clone().into() }
    }

    /// The name of a record's start and then its moves, so that more of them fit on a button.
    pub fn of_position(record: &Record, presets: &Presets) -> Self {
        let start = Self::of(record.rewound(0), presets);
        match record.moves() {
            [] => start,
            moves => Self {
                words: format!("{start} after {}", moves.iter().format(" ")),
                game: record.clone().into(),
            },
        }
    }

    pub fn written_out(game: impl Into<GameChoice>) -> Self {
        let game = game.into();
        Self { words: game.to_string(), game }
    }

    /// Reads what `Display` writes.
    pub fn read(words: &str, presets: &Presets) -> Option<Self> {
        Some(Self { game: presets.parse(words, Language::ENGLISH).ok()?, words: words.to_owned() })
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl From<GameName> for GameChoice {
    fn from(name: GameName) -> Self {
        name.game
    }
}

impl From<&GameName> for Text {
    fn from(name: &GameName) -> Self {
        Self::of(name)
    }
}
