//! Who sees an answer. Each row of the policy gives a [`Privacy`], and only this file makes an audience of it.

use crate::{
    chat::{Event, Refusal, Reviewed, Via, situation::Situation},
    referee::Game,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Channel,
    Asker,
}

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

impl Audience {
    pub(in crate::chat) fn quiet(via: Via) -> Self {
        if via.is_typed() { Self::Channel } else { Self::Asker }
    }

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

    /// The same for what came of an analysis, whose subject the row has judged.
    pub(in crate::chat) fn after(self, event: &Event, via: Via) -> Self {
        match (self, content(event)) {
            (Self::Channel, Content::Corrects(_)) => Self::quiet(via),
            _ => self,
        }
    }
}

enum Content<'a> {
    Shows(&'a Game),
    /// Nobody else needs to see that a member was turned down, or asked what they meant.
    Corrects(Option<&'a Game>),
    /// It shows no game that could be private.
    Other,
}

#[deny(clippy::wildcard_enum_match_arm)]
fn content(event: &Event) -> Content<'_> {
    match event {
        // A private game that is ended for its player is named, and not shown.
        Event::Ended { finished, .. } if finished.outcome.winner().is_none() => Content::Other,
        Event::Ended { finished, .. } | Event::Rushed { finished, .. } => {
            Content::Shows(&finished.game)
        }
        Event::Reviewed(request, _) => match &request.subject {
            Reviewed::Game(finished) => Content::Shows(&finished.game),
            Reviewed::Record(_) => Content::Other,
        },
        Event::Board(game, _)
        | Event::Reminder(game)
        | Event::Warning(game)
        | Event::Hint(game, _)
        | Event::Outlook { game, .. }
        | Event::ConfirmResign(game) => Content::Shows(game),
        Event::Guessed { game, .. } | Event::WrongAnswer { game, .. } | Event::Refuted(game, _) => {
            Content::Corrects(Some(game))
        }
        Event::Refused(_) | Event::WhichGame(_) => Content::Corrects(None),
        Event::StartedInPrivate
        | Event::TakebackAsked(..)
        | Event::Offered { .. }
        | Event::OfferClosed(..)
        | Event::Unrated(..)
        | Event::ClockImposed
        | Event::ArenaOpened(..)
        | Event::ArenaCall(..)
        | Event::CalledToBoard(..)
        | Event::ArenaStandings { .. }
        | Event::ArenaTable(..)
        | Event::BoardsArePrivate(..)
        | Event::Kicked(..)
        | Event::PrivateSeat(..)
        | Event::PlayingElsewhere(..)
        | Event::Paired { .. }
        | Event::ArenaCalledOff(..)
        | Event::ArenaEnded { .. }
        | Event::ArenaRecalled { .. }
        | Event::Welcome
        | Event::Choose(..)
        | Event::Help(..)
        | Event::HelpOn(..)
        | Event::Rules(..)
        | Event::Record(..)
        | Event::Playing(..)
        | Event::Games { .. }
        | Event::CountsAsHint { .. }
        | Event::Solved(..)
        | Event::Counted(..)
        | Event::Explored(..)
        | Event::Courses(..)
        | Event::DailyPosted { .. }
        | Event::DailyDone(..)
        | Event::DailyShared(..)
        | Event::Stats(..)
        | Event::Leaderboard(..)
        | Event::Assigned(..)
        | Event::Progress { .. }
        | Event::Report(..)
        | Event::Polled { .. }
        | Event::Voted { .. }
        | Event::Revealed(..)
        | Event::PlayedOut(..)
        | Event::ConfirmResetRatings(..)
        | Event::RatingsReset
        | Event::ConfirmForget(..)
        | Event::Forgotten
        | Event::Settings { .. } => Content::Other,
    }
}
