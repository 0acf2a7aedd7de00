//! How a reply travels: to whom, in place of what, and what depends on its arrival.

use std::sync::Arc;

use crate::{
    chat::{Audience, Event, News, Refusal, Request, SeatVersion},
    command::Command,
    ids::MemberId,
    referee::{ArenaResult, GameId, Stamp, Turn},
    view::Reply,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outgoing {
    pub reply: Reply,
    pub delivery: Delivery,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Delivery {
    pub audience: Audience,
    /// Whether the reply takes the place of the message that was tapped.
    pub is_in_place: bool,
    /// Whether the tap is only acknowledged, and the reply not shown.
    pub is_silent: bool,
    /// A review is read at leisure, however short it is, so boards may pass it.
    pub is_review: bool,
    /// The member whom the reply answers.
    pub addressee: Option<MemberId>,
    /// The game that the reply shows. A later board of that game makes the reply needless.
    pub board_of: Option<GameId>,
    /// The timed turn that the reply opens or warns of. The turn is fair only if the reply arrives.
    pub turn: Option<Turn>,
    /// Whether the reply is merged with those behind it, even if the channel has room for each.
    pub shares_post: bool,
    /// What the reply shows of a private seat, which is then kept up to date.
    pub seat: Option<Box<SeatVersion>>,
    /// Set for a public message that is kept up to date.
    pub notice: Option<Stamp>,
    /// The result that the reply gives, which stays owed in the store until the reply has arrived.
    pub owed: Option<Box<OwedResult>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwedResult {
    pub id: GameId,
    /// An arena's standings, and the line at which their next page starts.
    pub rest: Option<(Arc<ArenaResult>, usize)>,
}

impl OwedResult {
    fn given_by(event: &Event) -> Option<Box<Self>> {
        Some(Box::new(match event {
            Event::Ended { finished, .. } | Event::Rushed { finished, .. }
                if finished.is_owed() =>
            {
                Self { id: finished.game.id, rest: None }
            }
            Event::ArenaEnded { result, from } => Self {
                id: result.id,
                rest: result.next_page(*from).map(|next| (Arc::clone(result), next)),
            },
            _ => return None,
        }))
    }
}

impl Delivery {
    /// The delivery of a message that nobody asked for.
    pub fn of_announcement(event: Option<&Event>) -> Self {
        use News::{FreshLimit, Moved, Restarted, Started, TimeBack, Undone};
        let (board, turn) = match event {
            Some(
                Event::Board(
                    game,
                    Started | Moved(_) | Undone(_) | FreshLimit | TimeBack | Restarted,
                )
                | Event::Paired { game, .. },
            ) => (Some(game.id), game.turn()),
            Some(Event::Board(game, _) | Event::Reminder(game)) => (Some(game.id), None),
            Some(Event::Ended { finished, .. }) => (Some(finished.game.id), None),
            Some(Event::Warning(game)) => (None, game.turn_with_any_clock()),
            _ => (None, None),
        };
        Self {
            audience: Audience::Channel,
            is_in_place: false,
            is_silent: false,
            is_review: false,
            addressee: None,
            board_of: board,
            turn,
            shares_post: matches!(event, Some(Event::Paired { .. })),
            seat: None,
            notice: event.and_then(Event::notice),
            owed: event.and_then(OwedResult::given_by),
        }
    }

    /// The delivery of an answer, which its last event decides.
    pub fn of_answer(events: &[Event], request: &Request, audience: Audience) -> Self {
        let (last, is_private) = (events.last(), audience == Audience::Asker);
        let seat = match last {
            Some(Event::PrivateSeat(seat)) if is_private && seat.stays_in_view() => {
                Some(seat.version().into())
            }
            _ => None,
        };
        // An update cannot change who sees a message.
        let is_refreshed = matches!(last, Some(Event::Board(_, News::Refreshed { .. })));
        let is_in_place = (is_refreshed || deals_with_its_message(request))
            && last.is_some_and(is_new_state)
            && request.via.is_on_private() == is_private;
        Self {
            audience,
            is_in_place,
            is_silent: last == Some(&Event::Refused(Refusal::TappedTwice)),
            is_review: matches!(last, Some(Event::Reviewed(..))),
            addressee: Some(request.member),
            seat,
            owed: events.iter().find_map(OwedResult::given_by),
            ..Self::of_announcement(last)
        }
    }

    pub fn is_private(&self) -> bool {
        self.audience == Audience::Asker
    }
}

/// Whether a tap has dealt with the message that it was on, as a move has and a rematch has not.
fn deals_with_its_message(request: &Request) -> bool {
    use Command::{
        Accept, Answer, Board, Cancel, Decline, Forget, Games, Help, HelpOn, Join, Leave, Narrow,
        ResetRatings, Resign, Take, TurnReview, Undo,
    };
    request.via.is_tap()
        && match request.command {
            Take(..) | Answer(_) | Narrow(_) | Board(_) | Undo | Resign | Accept(_)
            | Decline(_) | Cancel => request.via.stamp().is_some(),
            Forget(_) | ResetRatings(_) | Join | Leave | TurnReview(..) => true,
            Games { .. } | Help(_) | HelpOn(_) => request.via.is_on_private(),
            _ => false,
        }
}

/// Whether an event says how the tapped thing now stands, where a refusal only remarks on it.
fn is_new_state(event: &Event) -> bool {
    use Event::{
        Board, Ended, Forgotten, Games, Help, HelpOn, OfferClosed, PrivateSeat, RatingsReset,
        Reviewed, Rushed,
    };
    matches!(
        event,
        Board(..)
            | Ended { .. }
            | Rushed { .. }
            | PrivateSeat(_)
            | OfferClosed(..)
            | RatingsReset
            | Forgotten
            | Reviewed(..)
            | Games { .. }
            | Help(_)
            | HelpOn(_)
    )
}
