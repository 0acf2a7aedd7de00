//! Takes input in. Nothing here awaits, so a channel's inbox keeps the order of the calls.

use std::sync::Arc;

use tokio::{sync::oneshot, time::Instant};
use tracing::Instrument;

use super::{
    Lobby, Outgoing,
    inbox::{Incoming, Job, Queued},
    worker::Worker,
};
use crate::{
    chat::{Refusal, Request, Via},
    command::{self, Action, Bots, Button, Parser},
    ids::{ChannelId, EventId, MemberId, Place},
    referee::Stamp,
    time::Timestamp,
};

/// A message that a member has typed.
pub(crate) struct Heard<'a> {
    pub event: EventId,
    pub member: MemberId,
    pub text: &'a str,
    pub bots: Bots<'a>,
    pub is_my_role: &'a dyn Fn(u64) -> bool,
    /// The buttons and menus of the bot's message that this replies to.
    pub replied_to: &'a dyn Fn() -> Vec<Button>,
}

impl Lobby {
    /// Takes any message. Most are ordinary chat, and cost three lookups. Returns whether it was
    /// addressed to the bot.
    pub fn hear(self: &Arc<Self>, place: Place, heard: &Heard) -> bool {
        let &Heard { event, member, text, ref bots, .. } = heard;
        let house = self.decider.rules.house(place);
        let addressed = command::addressed_part(text, &house.prefix, bots.me, heard.is_my_role);
        let addressed = addressed.or(place.server.is_none().then_some(text));
        if addressed.is_none() && !(house.unaddressed && self.may_be_playing(place.channel, member))
        {
            return false;
        }
        let language = self.languages.spoken(place, &house, None);
        let parser = Parser { bots, presets: &self.settings().presets, language };
        let buttons = (heard.replied_to)();
        let request = if let Some(stamp) = sole_stamp(&buttons, |action| *action == Action::Accept)
            && let Some(answer) = parser.answer_to_offer(addressed.unwrap_or(text))
        {
            let via = Via::Reply { stamp, is_addressed: addressed.is_some() };
            Request::new(event, member, answer, via)
        } else {
            let (command, via) = match addressed {
                Some(text) => (parser.addressed(text), Via::Addressed),
                None if let Some(command) = parser.overheard(text) => (command, Via::Overheard),
                None => return false,
            };
            let replies_to =
                sole_stamp(&buttons, Action::is_on_a_game).map(|stamp| stamp.id.into());
            Request { replies_to, ..Request::new(event, member, command, via) }
        };
        let now = self.now();
        if (house.enabled || request.command.works_where_disabled())
            && !self.flood.has_silenced(member, now)
        {
            self.submit(place, request, None, now);
        }
        addressed.is_some()
    }

    /// Takes a request whose answer the caller shows. A repeated one gets no answer.
    pub fn ask(self: &Arc<Self>, place: Place, request: Request) -> oneshot::Receiver<Outgoing> {
        self.note_tap(place, &request);
        let (reply_to, reply) = oneshot::channel();
        self.submit(place, request, Some(reply_to), self.now());
        reply
    }

    /// While a channel is busy, anybody's game may be about to start.
    fn may_be_playing(&self, channel: ChannelId, member: MemberId) -> bool {
        self.inboxes.is_busy(channel)
            || self.committer.last_known(channel).is_some_and(|known| known.involves(member))
    }

    fn submit(
        self: &Arc<Self>,
        place: Place,
        request: Request,
        reply_to: Option<oneshot::Sender<Outgoing>>,
        arrived: Timestamp,
    ) {
        if request.only_looks() {
            if !self.inboxes.note_look(request.event) {
                return;
            }
            // A look never waits for the store itself, so this is a job that it can overtake.
            let trusted = self.committer.trusted(place.channel);
            if trusted.is_none_or(|channel| self.needs_tick(&channel, arrived, arrived)) {
                self.nudge(place.channel, Job::Wake(arrived));
            }
        }
        let incoming = Incoming { request, reply_to, arrived, asked_at: Instant::now() };
        self.queue(place, Job::Answer(Box::new(incoming)));
    }

    /// Gives a channel a job of the lobby's own, unless nothing is going on there.
    pub(super) fn nudge(self: &Arc<Self>, channel: ChannelId, job: Job) {
        if let Some(known) = self.committer.last_known(channel) {
            self.queue(known.place, job);
        }
    }

    /// Loads a channel again that has been changed in the store by anything but its own step.
    pub(super) fn reload(self: &Arc<Self>, channel: ChannelId) {
        self.nudge(channel, Job::Reload);
        self.nudge(channel, Job::Wake(self.now()));
    }

    fn queue(self: &Arc<Self>, place: Place, job: Job) {
        let is_look = matches!(&job, Job::Answer(incoming) if incoming.request.only_looks());
        let worker = Worker::new(Arc::clone(self), place);
        match self.inboxes.push(place.channel, job) {
            Queued::First(job) => {
                self.workers.spawn(worker.run(job).instrument(super::span(place)));
            }
            Queued::Waiting if is_look => {
                tokio::spawn(worker.overtake_if_stalled().instrument(super::span(place)));
            }
            Queued::Waiting => {}
            Queued::Full(mut incoming) => worker.turn_away(&mut incoming, Refusal::Busy),
        }
    }
}

/// What a message is about, if its first button is of a kind and no other names anything else.
fn sole_stamp(buttons: &[Button], is_of_kind: impl Fn(&Action) -> bool) -> Option<Stamp> {
    let stamp = buttons.first().filter(|first| is_of_kind(&first.action))?.stamp?;
    if buttons.iter().filter_map(|button| button.stamp).all(|other| other == stamp) {
        Some(stamp)
    } else {
        None
    }
}
