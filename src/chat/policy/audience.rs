//! Who sees an answer, and what an event holds that bears on that.

use crate::{
    chat::{Event, Reviewed, Via},
    referee::Game,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Channel,
    Asker,
}

impl Audience {
    pub(in crate::chat) fn quiet(via: Via) -> Self {
        if via.is_typed() { Self::Channel } else { Self::Asker }
    }

    /// Narrows it to what came of an analysis, whose subject its row has judged.
    pub(in crate::chat) fn after(self, event: &Event, via: Via) -> Self {
        match (self, content(event)) {
            (Self::Channel, Content::Corrects(_)) => Self::quiet(via),
            _ => self,
        }
    }
}

pub(super) enum Content<'a> {
    Shows(&'a Game),
    /// Nobody else needs to see that a member was turned down, or asked what they meant.
    Corrects(Option<&'a Game>),
    /// It shows no game that could be private.
    Other,
}

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn content(event: &Event) -> Content<'_> {
    match event {
        // A private game that is ended for its player is named, and not shown.
        Event::Ended { finished, .. } if finished.outcome.winner().is_none() => Content::Other,
        Event::Ended { finished, .. } | Event::Answered { finished, .. } => {
            Content::Shows(&finished.game)
        }
        Event::Reviewed(request, _) => match &request.subject {
            Reviewed::Game(finished) => Content::Shows(&finished.game),
            Reviewed::Record(_) => Content::Other,
        },
        Event::Board(game, _)
        | Event::Caveat(game, _)
        | Event::Reminder(game)
        | Event::Warning(game)
        | Event::Hint { game, .. }
        | Event::Outlook { game, .. }
        | Event::ConfirmResign(game) => Content::Shows(game),
        Event::Guessed { game, .. } | Event::WrongAnswer { game, .. } | Event::Refuted(game, _) => {
            Content::Corrects(Some(game))
        }
        Event::Refused(_) | Event::WhichGame(_) => Content::Corrects(None),
        Event::StartedInPrivate(_)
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
        | Event::Paired(..)
        | Event::ArenaCalledOff(..)
        | Event::ArenaEnded { .. }
        | Event::ArenaRecalled { .. }
        | Event::Welcome { .. }
        | Event::PickFriend(_)
        | Event::MyGames(_)
        | Event::ToldOfResult(..)
        | Event::Choose(..)
        | Event::Help(..)
        | Event::HelpOn(..)
        | Event::Rules { .. }
        | Event::Record(..)
        | Event::Playing(..)
        | Event::Games { .. }
        | Event::CountsAsHint { .. }
        | Event::Solved(..)
        | Event::Counted(..)
        | Event::Explored(..)
        | Event::Courses(..)
        | Event::DailyPosted { .. }
        | Event::DailyDone { .. }
        | Event::DailyShared(..)
        | Event::Stats { .. }
        | Event::Leaderboard(..)
        | Event::Assigned(..)
        | Event::Preview
        | Event::OwnProgress(..)
        | Event::Progress(..)
        | Event::Tasks { .. }
        | Event::ConfirmWithdraw(..)
        | Event::Withdrawn(..)
        | Event::Class { .. }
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
