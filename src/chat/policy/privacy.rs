//! Who sees an answer that holds no secret.

use super::Audience;
use crate::{chat::situation::Situation, referee::Game};

impl Audience {
    /// A tap on a private message is answered in private.
    pub(super) fn as_asked(asked: Situation) -> Self {
        Self::private_if(asked.via.is_on_private())
    }

    /// Who sees a game's board.
    pub(super) fn of_board(game: &Game, asked: Situation) -> Self {
        // A server can make all of a guest's answers private, and only a private one can update those.
        let is_kept_private =
            asked.request.is_guest() && asked.via.is_on_private() && game.solo().is_some();
        Self::private_if(game.is_private() || game.has_private_seats() || is_kept_private)
    }

    /// Who sees a new game against the bot. With nobody else present, there is nothing to hide.
    pub(super) fn of_new_game(wants_privacy: bool, asked: Situation) -> Self {
        let is_kept_private = asked.request.is_guest() && asked.via.is_on_private();
        Self::private_if((wants_privacy && asked.is_shared()) || is_kept_private)
    }
}
