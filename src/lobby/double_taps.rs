//! Makes two quick taps on one button count as one.
//!
//! A stamp exposes a second tap only if the first has changed the board. A hint, a wrong try and
//! Share do not.

use std::time::Duration;

use dashmap::DashMap;

use super::{Delivery, inbox::Incoming};
use crate::{
    chat::{Answer, Event, Step, Via},
    command::Command,
    ids::{ChannelId, MemberId},
    time::Timestamp,
};

/// Too short to read an answer in, so whoever wants the next hint is not kept from it.
const ONE_GESTURE: Duration = Duration::from_secs(1);
/// A second tap may wait in its inbox long after it has arrived.
const KEPT_FOR: Duration = Duration::from_mins(1);

/// Each member's latest request in a channel, if it was a tap and was not refused.
#[derive(Default)]
pub(super) struct DoubleTaps(DashMap<(ChannelId, MemberId), Tap>);

struct Tap {
    command: Command,
    via: Via,
    arrived: Timestamp,
}

impl DoubleTaps {
    /// Notes a request that has been answered.
    pub fn note(&self, channel: ChannelId, incoming: &Incoming, answer: &Answer) {
        let Incoming { request, arrived, .. } = incoming;
        if request.via.is_tap() && !matches!(answer.events[..], [Event::Refused(_)]) {
            let tap = Tap { command: request.command.clone(), via: request.via, arrived: *arrived };
            self.0.insert((channel, request.member), tap);
        } else {
            self.0.remove(&(channel, request.member));
        }
    }

    /// A second tap may bring its message up to date, and do nothing else.
    pub fn rules_out(&self, incoming: &Incoming, step: &Step, answer: &Answer) -> bool {
        let Incoming { request, arrived, .. } = incoming;
        let is_repeated = |first: &Tap| {
            (&first.command, first.via) == (&request.command, request.via)
                && arrived.since(first.arrived) < ONE_GESTURE
        };
        let only_updates = || {
            step.writes.is_empty()
                && Delivery::of_answer(&answer.events, request, answer.audience).is_in_place
        };
        let first = self.0.get(&(step.channel.place.channel, request.member));
        first.is_some_and(|first| is_repeated(&first)) && !only_updates()
    }

    pub fn sweep(&self, now: Timestamp) {
        self.0.retain(|_, tap| now.since(tap.arrived) < KEPT_FOR);
    }
}
