//! Edits the messages that are kept up to date, and makes up for one that is lost.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, timeout};
use tracing::{Instrument, warn};

use super::{
    Delivery, Lobby, Outgoing, Screen,
    handling::{Handling, Live},
    live_messages::{Edit, Edited, Handle, LIFE_OF_ANSWER, LIFE_OF_POST},
    persist,
    replies::Replies,
};
use crate::{
    chat::{Audience, Event, Request, SeatVersion},
    command::Subject,
    ids::Place,
};

/// After this a seat's player is called in the channel, while they still have most of their time.
const PATIENCE_WITH_A_SEAT: Duration = Duration::from_secs(4);

impl Lobby {
    /// Takes over an answer that has arrived, if it is to be kept up to date.
    pub fn keep_answer(self: &Arc<Self>, place: Place, answer: &Outgoing, screen: Arc<dyn Screen>) {
        let Some(live) = answer.delivery.live else { return };
        self.remember_poll(place, &answer.delivery, &screen);
        let language = answer.delivery.is_private().then_some(answer.reply.language);
        let handle = Handle { screen, expires: Instant::now() + LIFE_OF_ANSWER, language };
        let seat = answer.delivery.seat.as_deref().copied();
        self.live.keep(place, live, handle, seat);
        if let Some(version) = seat {
            self.note_seat_shown(place, version);
        }
        self.edit_what_is_due(place);
    }

    pub(super) fn keep_post(
        self: &Arc<Self>,
        place: Place,
        delivery: &Delivery,
        screen: Arc<dyn Screen>,
    ) {
        let Some(live) = delivery.live else { return };
        self.remember_poll(place, delivery, &screen);
        let handle = Handle { screen, expires: Instant::now() + LIFE_OF_POST, language: None };
        self.live.keep(place, live, handle, None);
        self.edit_what_is_due(place);
    }

    /// A tap names its message, which is how a notice is found again after a restart.
    pub(super) fn note_tap(&self, place: Place, request: &Request) {
        if request.command.traits().subject == Subject::Notice
            && let Some(stamp) = request.via.stamp()
            && let Some(message) = request.tapped
            && let Some(screen) = Arc::clone(&self.outbox.courier).message(place.channel, message)
        {
            let handle =
                Handle { screen, expires: Instant::now() + LIFE_OF_ANSWER, language: None };
            self.live.keep(place, Live::Notice(stamp), handle, None);
        }
    }

    pub(super) fn update(self: &Arc<Self>, place: Place, event: Event) {
        let handling = Handling::of(&event, place.channel);
        let Some(live) = handling.live else { return };
        if handling.stays_in_view && self.live.is_out_of_sight(place.channel, live) {
            self.live.forget(place.channel, live);
            Replies::new(self, place).announce_afresh(&[event]);
        } else {
            self.live.update(place, live, event);
        }
    }

    pub(super) fn edit_what_is_due(self: &Arc<Self>, place: Place) {
        if !self.live.has_any(place.channel) {
            return;
        }
        for edit in self.live.take_due(&self.committer.last_known_or_empty(place)) {
            self.senders.spawn(Arc::clone(self).edit(edit).instrument(super::span(place)));
        }
    }

    async fn edit(self: Arc<Self>, edit: Edit) {
        let place = edit.place;
        let outcome = self.try_to_edit(&edit).await;
        let is_lost = self.live.finish(&edit, &outcome);
        if let (Edited::Shown, Some(seat)) =
            (outcome, Handling::of(&edit.event, place.channel).seat)
        {
            self.note_seat_shown(place, seat.version());
        }
        if is_lost {
            self.make_up_for(&edit);
        }
        self.edit_what_is_due(place);
    }

    async fn try_to_edit(self: &Arc<Self>, Edit { place, live, handle, event }: &Edit) -> Edited {
        if Instant::now() >= handle.expires {
            return Edited::Expired;
        }
        let is_seat = matches!(live, Live::Seat(_));
        let replies = Replies::new(self, *place).with_names_for(event).await;
        let audience = if is_seat { Audience::Asker } else { Audience::Channel };
        let mut reply = replies.unasked(std::slice::from_ref(event), audience);
        reply.language = handle.language.unwrap_or(reply.language);
        let patience = if is_seat { PATIENCE_WITH_A_SEAT } else { LIFE_OF_ANSWER };
        match timeout(patience, persist(|| handle.screen.show(&reply))).await {
            Ok(Ok(())) => Edited::Shown,
            failure => {
                warn!(?failure, "a message could not be brought up to date");
                let may_pass = matches!(failure, Ok(Err(error)) if error.may_pass());
                if may_pass && !is_seat { Edited::Failed } else { Edited::Refused }
            }
        }
    }

    fn make_up_for(self: &Arc<Self>, lost: &Edit) {
        let channel = self.committer.last_known_or_empty(lost.place);
        let replies = Replies::new(self, lost.place);
        match (lost.live, &channel.arena) {
            (Live::Seat(member), _) => replies.call(&channel.private_seat(member)),
            (Live::Notice(stamp), Some(arena)) if stamp == arena.stamp_of_table() => {
                replies.announce_afresh(&[Event::ArenaTable(Arc::clone(arena))]);
            }
            // The next tap on it names its message again.
            (Live::Notice(_), _) => {}
        }
    }

    fn note_seat_shown(&self, place: Place, version: SeatVersion) {
        if let Some(turn) = version.turn {
            self.fairness.note_shown(place.channel, turn, self.now().since(turn.started));
        }
    }
}
