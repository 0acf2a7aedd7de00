//! Each row of the policy gives a [`Privacy`]. Only this file makes an audience of it.

use super::{
    Audience, Permit,
    audience::{Content, content},
    permit::Ruling,
};
use crate::{
    chat::{Event, Refusal, situation::Situation},
    referee::Game,
};

#[derive(Clone, Debug)]
pub(super) enum Privacy {
    Public,
    /// It is private where that can be done. Typed text can only be answered in its channel.
    Quiet,
    /// It is private, or else gets this refusal.
    Secret(Refusal),
}

impl Privacy {
    pub fn quiet_if(is_quiet: bool) -> Self {
        if is_quiet { Self::Quiet } else { Self::Public }
    }

    pub fn secret_if(is_secret: bool, refusal: Refusal) -> Self {
        if is_secret { Self::Secret(refusal) } else { Self::Public }
    }

    /// A tap on a private message is answered in private.
    pub fn as_asked(asked: Situation) -> Self {
        Self::quiet_if(asked.via.is_on_private())
    }

    /// That of anything which shows a game.
    pub fn of_game(game: &Game, asked: Situation) -> Self {
        let is_live = asked.channel.game(game.id).is_some();
        let pointer = if is_live { Refusal::PrivateBoard } else { Refusal::PrivateResult };
        Self::secret_if(game.is_private(), pointer)
    }

    pub fn of_board(game: &Game, asked: Situation) -> Self {
        // A server can make all of a guest's answers private, and only a private one can update those.
        let is_kept_private =
            asked.request.is_guest() && asked.via.is_on_private() && game.solo().is_some();
        Self::of_game(game, asked).and(Self::quiet_if(game.has_private_seats() || is_kept_private))
    }

    /// The stricter of the two, and of two secrets the first.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (secret @ Self::Secret(_), _) | (_, secret @ Self::Secret(_)) => secret,
            (Self::Quiet, _) | (_, Self::Quiet) => Self::Quiet,
            (Self::Public, Self::Public) => Self::Public,
        }
    }

    pub fn audience(self, asked: Situation) -> Result<Audience, Refusal> {
        match self {
            Self::Public => Ok(Audience::Channel),
            Self::Secret(refusal) if asked.via.is_typed() && asked.is_shared() => Err(refusal),
            Self::Quiet | Self::Secret(_) => Ok(Audience::quiet(asked.via)),
        }
    }
}

impl Permit {
    pub(super) fn new(privacy: Privacy, asked: Situation) -> Ruling {
        Ok(Self::to(privacy.audience(asked)?))
    }
}

impl Audience {
    /// Narrows what a row has allowed to what the answer holds, so that no row can show a private game.
    pub(in crate::chat) fn of_events(
        self,
        events: &[Event],
        asked: Situation,
    ) -> Result<Self, Refusal> {
        let mut privacy = Privacy::quiet_if(self == Self::Asker);
        for event in events {
            privacy = privacy.and(match content(event) {
                Content::Shows(game) => Privacy::of_game(game, asked),
                Content::Corrects(Some(game)) => Privacy::of_game(game, asked).and(Privacy::Quiet),
                Content::Corrects(None) => Privacy::Quiet,
                Content::Other => Privacy::Public,
            });
        }
        privacy.audience(asked)
    }
}
