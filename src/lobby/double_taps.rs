//! Makes two quick taps count as one.
//!
//! A tap repeats its member's last if it is on the same message and comes before they can have read
//! the answer. If it is the same button, or one that the first has made stale, it may bring that message up to date and no more.

use std::time::Duration;

use dashmap::DashMap;

use super::{Delivery, inbox::Incoming};
use crate::{
    chat::{Answer, Request, Step, Via},
    command::{Command, WhenTapped},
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
    answered: Timestamp,
}

impl DoubleTaps {
    pub fn note(&self, channel: ChannelId, request: &Request, answer: &Answer, now: Timestamp) {
        if request.via.is_tap() && !answer.is_refusal() {
            let tap = Tap { command: request.command.clone(), via: request.via, answered: now };
            self.0.insert((channel, request.member), tap);
        } else {
            self.0.remove(&(channel, request.member));
        }
    }

    pub fn rules_out(&self, incoming: &Incoming, step: &Step, answer: &Answer) -> bool {
        let Incoming { request, arrived, .. } = incoming;
        let Some(first) = self.0.get(&(step.channel.place.channel, request.member)) else {
            return false;
        };
        let is_repeat = first.via == request.via && *arrived < first.answered + ONE_GESTURE;
        let is_other_choice =
            first.command.traits().tap == WhenTapped::IfStamped && answer.is_refusal();
        if !(is_repeat && (first.command == request.command || is_other_choice)) {
            return false;
        }
        let is_in_place =
            Delivery::of_answer(answer, request, step.channel.place.channel).is_in_place;
        !(is_in_place && step.writes.is_empty())
    }

    pub fn sweep(&self, now: Timestamp) {
        self.0.retain(|_, tap| now.since(tap.answered) < KEPT_FOR);
    }
}
