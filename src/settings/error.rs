//! Why a value cannot be a setting.

use std::fmt;

use crate::{
    games::write_as_clause,
    rules::ParseError,
    words::{Language, Text, say},
};

pub(super) const AUTOMATIC: &str = "auto";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadSetting {
    Switch,
    Prefix,
    Game(ParseError),
    FinishedGame,
    Level,
    Clock,
    Language,
    Board,
    Zone,
}

impl BadSetting {
    pub fn text(&self) -> Text {
        match self {
            Self::Switch => say!(bad_switch),
            Self::Prefix => say!(bad_prefix),
            Self::Game(error) => error.text(),
            Self::FinishedGame => say!(bad_finished_game),
            Self::Level => say!(bad_level),
            Self::Board => say!(bad_board),
            Self::Zone => say!(bad_zone),
            Self::Clock => say!(bad_clock),
            Self::Language => {
                let codes = Language::all().map(Language::code).chain([AUTOMATIC]);
                say!(bad_language, codes = Text::one_of(codes.map(|code| Text::from(code).code())))
            }
        }
    }
}

impl fmt::Display for BadSetting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_as_clause(&self.text(), f)
    }
}

impl std::error::Error for BadSetting {}
