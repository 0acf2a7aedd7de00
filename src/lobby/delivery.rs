//! How a reply travels: to whom, in place of what, and what depends on its arrival.

use super::handling::{Company, Effort, Handling, Live, OnTap, Owed};
use crate::{
    chat::{Answer, Audience, Request, SeatVersion},
    command::WhenTapped,
    ids::{ChannelId, MemberId},
    referee::{GameId, PollId, Turn},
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
    /// The timed turns that the reply opens or warns of. They are fair only if the reply arrives.
    pub turns: Vec<Turn>,
    pub company: Company,
    /// What the message is kept up to date as, once it has arrived.
    pub live: Option<Live>,
    /// The poll that the reply puts, whose closing it must show.
    pub poll: Option<PollId>,
    /// What the reply shows, if it is a private seat.
    pub seat: Option<Box<SeatVersion>>,
    /// What stays owed in the store until the reply has arrived.
    pub owed: Option<Box<Owed>>,
}

impl Delivery {
    /// The delivery of a message that nobody asked for.
    pub(super) fn of_announcement(handling: &Handling) -> Self {
        Self {
            audience: Audience::Channel,
            is_in_place: false,
            is_silent: false,
            is_review: handling.effort == Effort::Review,
            addressee: None,
            board_of: handling.board_of,
            turns: handling.turns.clone(),
            company: handling.company,
            live: handling.live,
            poll: handling.poll,
            seat: None,
            owed: handling.owed.clone().map(Box::new),
        }
    }

    /// The delivery of an answer, which its last event decides.
    pub(super) fn of_answer(answer: &Answer, request: &Request, channel: ChannelId) -> Self {
        let mut handlings = answer.events.iter().rev().map(|event| Handling::of(event, channel));
        let last = handlings.next().unwrap_or_default();
        let mut delivery = Self::of_announcement(&last);
        delivery.audience = answer.audience();
        delivery.addressee = Some(request.member);
        delivery.is_silent = last.on_tap == OnTap::Ignores;
        // An update cannot change who sees a message.
        delivery.is_in_place = replaces_the_tapped(&last, request)
            && request.via.is_on_private() == delivery.is_private();
        if delivery.owed.is_none() {
            delivery.owed = handlings.find_map(|earlier| earlier.owed).map(Box::new);
        }
        if let Some(seat) = last.seat
            && delivery.is_private()
            && seat.entrant().is_some()
        {
            delivery.live = Some(Live::Seat(seat.member));
            delivery.seat = Some(seat.version().into());
        }
        delivery
    }

    #[cfg(test)]
    pub fn plain() -> Self {
        Self::of_announcement(&Handling::default())
    }

    pub fn is_private(&self) -> bool {
        self.audience == Audience::Asker
    }
}

fn replaces_the_tapped(handling: &Handling, request: &Request) -> bool {
    let via = request.via;
    match handling.on_tap {
        OnTap::Remarks | OnTap::Ignores => false,
        OnTap::Refreshes => true,
        OnTap::Follows => match request.command.traits().tap {
            WhenTapped::Stays => false,
            WhenTapped::Changes => via.is_tap(),
            WhenTapped::IfStamped => via.is_tap() && via.stamp().is_some(),
            WhenTapped::IfPrivate => via.is_on_private(),
        },
    }
}
