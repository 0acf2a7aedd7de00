//! What is waiting for each channel's worker. A channel has an inbox while, and only while, one runs.

use std::{
    collections::{BTreeSet, VecDeque},
    time::Duration,
};

use dashmap::{DashMap, Entry};
use metrics::Gauge;
use parking_lot::Mutex;
use tokio::{sync::oneshot, time::Instant};

use super::Outgoing;
use crate::{
    chat::{Channel, Request},
    ids::{ChannelId, EventId},
    time::Timestamp,
};

/// A job that has run for this long no longer keeps those waiting who only want to look.
pub(super) const STALLED_AFTER: Duration = Duration::from_millis(500);
const DEPTH: usize = 256;
const LOOKS_REMEMBERED: usize = 4_096;

pub(super) struct Inboxes {
    busy: DashMap<ChannelId, Inbox>,
    /// The latest requests that only looked. They are never stored, so a repeat is caught here.
    looks: Mutex<BTreeSet<EventId>>,
    depth: Gauge,
}

struct Inbox {
    waiting: VecDeque<Job>,
    job_began: Instant,
}

pub(super) enum Job {
    Answer(Box<Incoming>),
    /// Sees to whatever was due at this time.
    Wake(Timestamp),
    /// Loads the channel again, ahead of all other jobs.
    Reload,
}

pub(super) struct Incoming {
    pub request: Request,
    /// The caller that will show the answer. With none, the answer is posted in the channel.
    pub reply_to: Option<oneshot::Sender<Outgoing>>,
    /// Clocks are read as of this, however long the request then waits.
    pub arrived: Timestamp,
    pub asked_at: Instant,
}

pub(super) enum Queued {
    /// The channel was idle, and this is the first job of the worker that it now needs.
    First(Job),
    Waiting,
    Full(Box<Incoming>),
}

impl Incoming {
    /// A repeat needs no answer, and nor does chat that turns out not to be for the bot.
    pub fn needs_answer(&self, channel: &Channel) -> bool {
        !channel.seen.contains(self.request.event) && self.request.is_for_the_bot(channel)
    }
}

impl Inboxes {
    pub fn new() -> Self {
        let depth = metrics::gauge!("nimbot_queue_depth", "queue" => "inbox");
        Self { busy: DashMap::new(), looks: Mutex::default(), depth }
    }

    pub fn is_busy(&self, channel: ChannelId) -> bool {
        self.busy.contains_key(&channel)
    }

    pub fn busy_channels(&self) -> usize {
        self.busy.len()
    }

    /// Whether this is the first time that the event has come.
    pub fn note_look(&self, event: EventId) -> bool {
        let mut looks = self.looks.lock();
        if looks.len() >= LOOKS_REMEMBERED {
            looks.pop_first();
        }
        looks.insert(event)
    }

    pub fn push(&self, channel: ChannelId, job: Job) -> Queued {
        let mut inbox = match self.busy.entry(channel) {
            Entry::Occupied(entry) => entry.into_ref(),
            Entry::Vacant(entry) => {
                entry.insert(Inbox { waiting: VecDeque::new(), job_began: Instant::now() });
                return Queued::First(job);
            }
        };
        match job {
            // The running job counts.
            Job::Answer(incoming) if inbox.waiting.len() + 1 >= DEPTH => {
                return Queued::Full(incoming);
            }
            Job::Reload => inbox.waiting.push_front(job),
            Job::Answer(_) | Job::Wake(_) => inbox.waiting.push_back(job),
        }
        self.depth.increment(1);
        Queued::Waiting
    }

    /// The next job. With none left, the inbox closes, and no other worker can start until `rest` has run.
    pub fn next(&self, channel: ChannelId, rest: impl FnOnce()) -> Option<Job> {
        let Entry::Occupied(mut entry) = self.busy.entry(channel) else { return None };
        let Some(job) = entry.get_mut().waiting.pop_front() else {
            rest();
            entry.remove();
            return None;
        };
        entry.get_mut().job_began = Instant::now();
        self.depth.decrement(1);
        Some(job)
    }

    /// When the running job will count as stalled, if it keeps a look waiting.
    pub fn stalls_at(&self, channel: ChannelId) -> Option<Instant> {
        let inbox = self.busy.get(&channel)?;
        let is_look = |job: &Job| matches!(job, Job::Answer(next) if next.request.only_looks());
        if inbox.waiting.iter().any(is_look) { Some(inbox.job_began + STALLED_AFTER) } else { None }
    }

    /// Takes some requests out of turn.
    pub fn take(&self, channel: ChannelId, is_wanted: impl Fn(&Request) -> bool) -> Vec<Incoming> {
        let Some(mut inbox) = self.busy.get_mut(&channel) else { return Vec::new() };
        let mut taken = Vec::new();
        for job in std::mem::take(&mut inbox.waiting) {
            match job {
                Job::Answer(incoming) if is_wanted(&incoming.request) => taken.push(*incoming),
                other => inbox.waiting.push_back(other),
            }
        }
        self.depth.decrement(taken.len() as f64);
        taken
    }
}
