//! The ids of buttons and menus: `1|GAME|REVISION|COMMAND`.
//!
//! Old messages keep their buttons for ever, so this is a stored format. The 1 is its version.

use std::fmt;

use itertools::Itertools;

use super::{Bots, Command, CommandError, Parser, Span, contest};
use crate::{
    referee::{GameId, Stamp},
    rules::Presets,
    words::Language,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Button {
    pub stamp: Option<Stamp>,
    /// A command as it would be typed in English, or one of those that only buttons have.
    pub action: String,
}

impl Button {
    pub const ASK_TO_RESIGN: &str = "ask-to-resign";

    pub fn choose(game: &str) -> String {
        format!("choose {game}")
    }

    pub fn narrow(span: Span) -> String {
        format!("narrow {} {}", span.skip, span.len)
    }

    /// A menu's own action only makes its id unique: the option that was `picked` replaces it.
    pub fn read(id: &str, picked: Option<&str>) -> Option<Self> {
        let ("1", game, revision, action) = id.splitn(4, '|').collect_tuple()? else { return None };
        let stamp = match (game, revision) {
            ("", "") => None,
            _ => Some(Stamp { id: GameId(game.parse().ok()?), revision: revision.parse().ok()? }),
        };
        Some(Self { stamp, action: picked.unwrap_or(action).to_owned() })
    }

    pub fn command(&self, bots: &Bots, presets: &Presets) -> Command {
        let span = |numbers: &str| {
            let (skip, len) = numbers.split_once(' ')?;
            Some(Span { skip: skip.parse().ok()?, len: len.parse().ok()? })
        };
        let command = match self.action.split_once(' ') {
            Some(("choose", game)) => {
                presets.parse(game, Language::ENGLISH).ok().map(Command::Choose)
            }
            Some(("narrow", numbers)) => span(numbers).map(Command::Narrow),
            _ if self.action == Self::ASK_TO_RESIGN => Some(Command::AskToResign),
            _ if self.action.is_empty() => None,
            _ if let Some(command) = contest::tapped(&self.action) => Some(command),
            _ => {
                Some(Parser { bots, presets, language: Language::ENGLISH }.addressed(&self.action))
            }
        };
        match command {
            None | Some(Command::Unclear(_) | Command::Welcome) => {
                Command::Unclear(CommandError::UnknownButton)
            }
            Some(command) => command,
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stamp {
            Some(Stamp { id, revision }) => write!(f, "1|{}|{revision}|{}", id.0, self.action),
            None => write!(f, "1|||{}", self.action),
        }
    }
}
