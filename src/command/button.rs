//! The ids of buttons and menus: `1|GAME|REVISION|ACTION`.
//!
//! Old messages keep their buttons for ever, so this is a stored format. The 1 is its version.

use std::fmt;

use itertools::Itertools;

use super::Action;
use crate::{
    ids::MemberId,
    referee::{Serial, Stamp},
    rules::Presets,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    pub stamp: Option<Stamp>,
    pub action: Action,
}

impl Button {
    /// The option that was `picked` from a menu is an action on the menu's own game, or else a whole id.
    pub fn read(id: &str, picked: Option<&str>, presets: &Presets) -> Option<Self> {
        if let Some(whole) = picked.filter(|picked| picked.starts_with("1|")) {
            return Self::read(whole, None, presets);
        }
        let ("1", game, revision, action) = id.splitn(4, '|').collect_tuple()? else { return None };
        let stamp = match (game, revision) {
            ("", "") => None,
            _ => Some(Stamp { id: Serial(game.parse().ok()?), revision: revision.parse().ok()? }),
        };
        let action = match (Action::read(action, presets), picked) {
            (Some(Action::Invite { game, .. }), Some(id)) => {
                Action::Invite { game, member: Some(MemberId(id.parse().ok()?)) }
            }
            (_, Some(picked)) => Action::read(picked, presets)?,
            (own, None) => own?,
        };
        Some(Self { stamp, action })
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
