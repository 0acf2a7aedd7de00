//! Makes two quick taps on one button count as one.
//!
//! A button's stamp cannot show that a tap is the second where the first left its message as it
//! was, as a hint, a wrong try or Share does.

use std::time::Duration;

use dashmap::DashMap;

use super::{Delivery, inbox::Incoming};
use crate::{
    chat::{Answer, Audience, Request, Step, Via},
    command::Command,
    ids::{ChannelId, MemberId},
    time::Timestamp,
};

/// Too short to read an answer in, so whoever wants the next hint is not kept from it.
const ONE_GESTURE: Duration = Duration::from_secs(1);
/// A second tap may wait in its inbox long after it has arrived.
const KEPT_FOR: Duration = Duration::from_mins(1);

/// Each member's latest request in a channel, if it was a tap that must not count twice.
#[derive(Default)]
pub(super) struct DoubleTaps(DashMap<(ChannelId, MemberId), Tap>);

struct Tap {
    command: Command,
    via: Via,
    arrived: Timestamp,
}

impl DoubleTaps {
    /// Notes a request that has been carried out.
    pub fn note(&self, incoming: &Incoming, step: &Step, answer: &Answer) {
        let Incoming { request, arrived, .. } = incoming;
        let key = (step.channel.place.channel, request.member);
        if request.via.is_tap() && would_count_twice(request, step, answer) {
            let (command, via) = (request.command.clone(), request.via);
            self.0.insert(key, Tap { command, via, arrived: *arrived });
        } else {
            self.0.remove(&key);
        }
    }

    pub fn is_second(&self, channel: ChannelId, incoming: &Incoming) -> bool {
        let Incoming { request, arrived, .. } = incoming;
        self.0.get(&(channel, request.member)).is_some_and(|first| {
            (&first.command, first.via) == (&request.command, request.via)
                && arrived.since(first.arrived) < ONE_GESTURE
        })
    }

    pub fn sweep(&self, now: Timestamp) {
        self.0.retain(|_, tap| now.since(tap.arrived) < KEPT_FOR);
    }
}

/// Whether a tap has stored or posted something, and left its button there to be pressed again.
fn would_count_twice(request: &Request, step: &Step, answer: &Answer) -> bool {
    (!step.writes.is_empty() || answer.audience == Audience::Channel)
        && !Delivery::of_answer(&answer.events, request, answer.audience).is_in_place
}
