//! Takes input in. Nothing here awaits, so a channel's inbox keeps the order of the calls.

use std::{collections::VecDeque, sync::Arc};

use tokio::{sync::oneshot, time::Instant};
use tracing::Instrument;

use super::{
    Lobby,
    slot::{Job, Question, Slot},
};
use crate::{
    chat::{Refusal, Request, Via},
    command::{self, Cast},
    ids::{ChannelId, EventId, MemberId, Place},
    view::Reply,
};

const INBOX_DEPTH: usize = 256;

impl Lobby {
    /// Takes any message that a member has typed. Most are ordinary chat, and cost two lookups.
    pub fn hear(
        self: &Arc<Self>,
        place: Place,
        event: EventId,
        member: MemberId,
        text: &str,
        cast: &Cast,
    ) {
        let house = self.house(place);
        if !house.enabled {
            return;
        }
        let addressed = command::addressed_part(text, &house.prefix, cast.me);
        let (command, via) = match addressed.or(place.server.is_none().then_some(text)) {
            Some(text) => (command::parse(text, cast, &self.settings().presets), Via::Addressed),
            None if house.unaddressed && self.may_be_playing(place.channel, member) => {
                match command::overheard(text) {
                    Some(command) => (command, Via::Overheard),
                    None => return,
                }
            }
            None => return,
        };
        if !self.flood.has_silenced(member, self.now()) {
            self.submit(place, Request::new(event, member, command, via), None);
        }
    }

    /// Takes a request whose answer the caller shows. A repeated one gets no answer.
    pub fn ask(self: &Arc<Self>, place: Place, request: Request) -> oneshot::Receiver<Reply> {
        let (reply_to, reply) = oneshot::channel();
        self.submit(place, request, Some(reply_to));
        reply
    }

    /// While a channel is busy, anybody's game may be about to start.
    fn may_be_playing(&self, channel: ChannelId, member: MemberId) -> bool {
        self.channels
            .get(&channel)
            .is_some_and(|slot| slot.inbox.is_some() || slot.channel.involves(member))
    }

    fn submit(
        self: &Arc<Self>,
        place: Place,
        request: Request,
        reply_to: Option<oneshot::Sender<Reply>>,
    ) {
        let question = Question { request, reply_to, asked_at: Instant::now() };
        let mut slot = self.channels.entry(place.channel).or_insert_with(|| Slot::new(place));
        if slot.inbox.as_ref().is_none_or(|inbox| inbox.len() < INBOX_DEPTH) {
            return self.queue(&mut slot, Job::Answer(Box::new(question)));
        }
        if question.request.is_for_the_bot(&slot.channel) {
            slot.failed_at = Some(self.now());
            drop(slot);
            self.refuse(place, question, Refusal::Busy);
        }
    }

    /// Gives a channel a job of the lobby's own, unless it has left the map.
    pub(super) fn nudge(self: &Arc<Self>, channel: ChannelId, job: Job) {
        if let Some(mut slot) = self.channels.get_mut(&channel) {
            self.queue(&mut slot, job);
        }
    }

    fn queue(self: &Arc<Self>, slot: &mut Slot, job: Job) {
        metrics::gauge!("nimbot_queue_depth", "queue" => "inbox").increment(1);
        if let Some(inbox) = &mut slot.inbox {
            return inbox.push_back(job);
        }
        slot.inbox = Some(VecDeque::from([job]));
        let place = slot.channel.place;
        self.workers.spawn(Arc::clone(self).work(place.channel).instrument(super::span(place)));
    }
}
