use super::{GameId, Side};
use crate::{rules::GameChoice, solver::Level};

/// A game that a teacher has set, for each member to try in private.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub id: GameId,
    pub game: GameChoice,
    pub level: Level,
    /// The members' side. `None` gives them the one that can win.
    pub side: Option<Side>,
}
