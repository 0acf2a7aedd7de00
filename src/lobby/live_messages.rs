//! The messages that are kept up to date, and what each has yet to show.
//!
//! Only the latest state of each waits, so a burst of changes costs one or two edits, and no order
//! of taps and changes can leave one behind.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::time::Instant;

use super::{Screen, handling::Live};
use crate::{
    chat::{Channel, Event, SeatVersion},
    ids::{ChannelId, MemberId, Place},
    words::Language,
};

/// Discord lets an answer be changed for 15 minutes.
pub(super) const LIFE_OF_ANSWER: Duration = Duration::from_mins(14);
/// Longer than an invitation or an arena lasts.
pub(super) const LIFE_OF_POST: Duration = Duration::from_hours(25);
/// Longer than a post is tried for.
const WAIT_FOR_MESSAGE: Duration = Duration::from_mins(2);
/// Public edits count towards the channel's rate, and private ones do not.
const BETWEEN_PUBLIC_EDITS: Duration = Duration::from_secs(2);
/// Where no edit is taken, standings are then posted anew no more often than this.
const AFTER_A_REFUSAL: Duration = Duration::from_mins(1);
/// So many boards, and the moves between them, are about two screens on a phone.
const OUT_OF_SIGHT: usize = 8;

#[derive(Default)]
pub(super) struct LiveMessages(DashMap<ChannelId, InChannel>);

struct InChannel {
    place: Place,
    messages: BTreeMap<Live, Message>,
}

struct Message {
    /// `None` until the message has arrived or, after a restart, has been tapped.
    handle: Option<Handle>,
    forgotten_at: Instant,
    unshown: Option<Event>,
    /// How many messages the bot has posted in the channel since.
    posts_below: usize,
    /// What a seat shows or is about to, if that is known.
    seat: Option<SeatVersion>,
    /// When it may next be edited. `None` while that is being done.
    rests_until: Option<Instant>,
}

/// A way to edit a message.
#[derive(Clone)]
pub(super) struct Handle {
    pub screen: Arc<dyn Screen>,
    pub expires: Instant,
    /// Its reader's own, for a private message.
    pub language: Option<Language>,
}

pub(super) struct Edit {
    pub place: Place,
    pub live: Live,
    pub handle: Handle,
    pub event: Event,
}

pub(super) enum Edited {
    Shown,
    /// It is worth another try.
    Failed,
    /// The message cannot be kept up to date any longer.
    Expired,
    Refused,
}

impl LiveMessages {
    /// Takes over a message that has arrived. A seat takes the place of its member's last, while
    /// of two ways to edit a public message the one is kept that lasts longer.
    pub fn keep(&self, place: Place, live: Live, handle: Handle, seat: Option<SeatVersion>) {
        self.change(place, live, |message| {
            // A seat that expires before its arena starts needs no word, as the start pings everybody.
            let is_early = seat.is_some_and(|seat| !seat.has_started);
            message.forgotten_at =
                if is_early { handle.expires } else { Instant::now() + LIFE_OF_POST };
            if message.handle.as_ref().is_none_or(|known| known.expires <= handle.expires) {
                message.handle = Some(handle);
            }
            if seat.is_some() {
                // An edit that is on its way may yet land on top of this answer.
                message.seat = message.rests_until.and(seat);
                message.unshown = None;
            }
        });
    }

    pub fn update(&self, place: Place, live: Live, event: Event) {
        self.change(place, live, |message| message.unshown = Some(event));
    }

    pub fn note_post(&self, channel: ChannelId) {
        if let Some(mut here) = self.0.get_mut(&channel) {
            for message in here.messages.values_mut() {
                message.posts_below += 1;
            }
        }
    }

    pub fn is_out_of_sight(&self, channel: ChannelId, live: Live) -> bool {
        let Some(here) = self.0.get(&channel) else { return false };
        here.messages.get(&live).is_some_and(|message| message.posts_below >= OUT_OF_SIGHT)
    }

    pub fn has_any(&self, channel: ChannelId) -> bool {
        self.0.contains_key(&channel)
    }

    pub fn has_seat(&self, channel: ChannelId, member: MemberId) -> bool {
        self.0.get(&channel).is_some_and(|here| here.messages.contains_key(&Live::Seat(member)))
    }

    /// An answer is about to show the member their seat like this.
    pub fn note_answer(&self, channel: ChannelId, member: MemberId, version: SeatVersion) {
        if let Some(mut here) = self.0.get_mut(&channel)
            && let Some(message) = here.messages.get_mut(&Live::Seat(member))
        {
            message.seat = Some(version);
            message.unshown = None;
        }
    }

    pub fn forget(&self, channel: ChannelId, live: Live) {
        if let Some(mut here) = self.0.get_mut(&channel) {
            here.messages.remove(&live);
        }
    }

    /// Brings the seats into step with the channel, and takes the edits that can be made now.
    pub fn take_due(&self, channel: &Channel) -> Vec<Edit> {
        let Some(mut here) = self.0.get_mut(&channel.place.channel) else { return Vec::new() };
        let place = here.place;
        let now = Instant::now();
        let mut due = Vec::new();
        for (&live, message) in &mut here.messages {
            if message.rests_until.is_none_or(|until| now < until) {
                continue;
            }
            if let Live::Seat(member) = live {
                message.follow_seat(channel, member);
            }
            if let Some(handle) = &message.handle
                && let Some(event) = message.unshown.take()
            {
                message.rests_until = None;
                due.push(Edit { place, live, handle: handle.clone(), event });
            }
        }
        due
    }

    /// Returns whether the message is lost, and no newer one has taken its place meanwhile.
    pub fn finish(&self, edit: &Edit, outcome: &Edited) -> bool {
        let Some(mut here) = self.0.get_mut(&edit.place.channel) else { return false };
        let Some(message) = here.messages.get_mut(&edit.live) else { return false };
        let is_seat = matches!(edit.live, Live::Seat(_));
        let rest = match outcome {
            _ if is_seat => Duration::ZERO,
            Edited::Refused => AFTER_A_REFUSAL,
            Edited::Shown | Edited::Failed | Edited::Expired => BETWEEN_PUBLIC_EDITS,
        };
        message.rests_until = Some(Instant::now() + rest);
        if !is_seat && !matches!(outcome, Edited::Shown) {
            message.unshown.get_or_insert_with(|| edit.event.clone());
        }
        let is_used = |handle: &mut Handle| Arc::ptr_eq(&handle.screen, &edit.handle.screen);
        let is_lost = matches!(outcome, Edited::Expired | Edited::Refused)
            && message.handle.take_if(is_used).is_some();
        if is_seat && (is_lost || message.forgotten_at <= Instant::now()) {
            here.messages.remove(&edit.live);
        }
        is_lost
    }

    /// Forgets the messages that have had their day, and returns the places where an edit is waiting.
    pub fn sweep(&self) -> Vec<Place> {
        let now = Instant::now();
        let mut waiting = Vec::new();
        self.0.retain(|_, here| {
            here.messages.retain(|_, it| now < it.forgotten_at || it.rests_until.is_none());
            if here.messages.values().any(|message| message.unshown.is_some()) {
                waiting.push(here.place);
            }
            !here.messages.is_empty()
        });
        waiting
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn change(&self, place: Place, live: Live, change: impl FnOnce(&mut Message)) {
        let new = || InChannel { place, messages: BTreeMap::new() };
        let mut here = self.0.entry(place.channel).or_insert_with(new);
        change(here.messages.entry(live).or_insert_with(Message::awaited));
    }
}

impl Message {
    fn awaited() -> Self {
        let now = Instant::now();
        Self {
            handle: None,
            forgotten_at: now + WAIT_FOR_MESSAGE,
            unshown: None,
            posts_below: 0,
            seat: None,
            rests_until: Some(now),
        }
    }

    fn follow_seat(&mut self, channel: &Channel, member: MemberId) {
        let seat = channel.private_seat(member);
        let version = seat.version();
        if self.seat == Some(version) {
            return;
        }
        self.seat = Some(version);
        if seat.entrant().is_none() {
            // This edit is its last.
            self.forgotten_at = Instant::now();
        } else if version.has_started {
            self.forgotten_at = Instant::now() + LIFE_OF_POST;
        }
        self.unshown = Some(Event::PrivateSeat(seat));
    }
}
