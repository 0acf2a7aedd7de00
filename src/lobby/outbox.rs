//! Posts messages, with no channel waiting for another.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use dashmap::DashMap;
use futures_util::FutureExt;
use metrics::Gauge;
use tokio::time::{Instant, sleep_until};
use tracing::warn;

use super::{
    Courier, Delivery, Fairness, Screen, SendError,
    courier::persist_with_try_at,
    handling::Owed,
    send_queue::{Batch, Next, QueuedPost, SendQueue},
};
use crate::ids::ChannelId;

pub(super) struct Outbox {
    pub courier: Arc<dyn Courier>,
    queues: DashMap<ChannelId, SendQueue>,
    senders: AtomicUsize,
    depth: Gauge,
}

impl Outbox {
    pub fn new(courier: Arc<dyn Courier>) -> Self {
        let depth = metrics::gauge!("nimbot_queue_depth", "queue" => "outbox");
        Self { courier, queues: DashMap::new(), senders: AtomicUsize::new(0), depth }
    }

    /// Whether the caller has to run [`Self::send_all`], because nobody is doing so.
    pub fn add(&self, channel: ChannelId, post: QueuedPost) -> bool {
        let is_first = self.change(channel, |queue| queue.add(post));
        self.senders.fetch_add(usize::from(is_first), Relaxed);
        is_first
    }

    /// `settle` is told what became of each post that was owed. `keep` is given each that is kept up to date.
    pub async fn send_all(
        &self,
        channel: ChannelId,
        fairness: &Fairness,
        when_gone: impl Fn(),
        settle: impl Fn(&Owed, Result<(), &SendError>),
        keep: impl Fn(&Delivery, Arc<dyn Screen>),
    ) {
        loop {
            let batch = match self.change(channel, |queue| queue.next(Instant::now())) {
                Next::Send(batch) => batch,
                Next::WaitUntil(time) => {
                    sleep_until(time).await;
                    continue;
                }
                Next::Stop => break,
            };
            let sent = self.send(channel, &batch).await;
            for owed in batch.parts.iter().filter_map(|part| part.delivery.owed.as_deref()) {
                settle(owed, sent.as_ref().map(drop));
            }
            match sent {
                Ok(screen) => {
                    if let Some((delivery, screen)) = batch.live().zip(screen) {
                        keep(delivery, screen);
                    }
                    self.change(channel, |queue| queue.note_sent(&batch, Instant::now()));
                    for part in &batch.parts {
                        fairness.note_posted(
                            channel,
                            &part.delivery.turns,
                            part.asked_at.elapsed(),
                        );
                    }
                }
                Err(SendError::ChannelGone) => when_gone(),
                Err(error) => {
                    warn!(%error, "a message could not be posted. Its game goes on");
                    if error.is_refusal() {
                        for turn in batch.parts.iter().flat_map(|part| &part.delivery.turns) {
                            fairness.note_refused(channel, *turn);
                        }
                    }
                }
            }
        }
        self.senders.fetch_sub(1, Relaxed);
    }

    async fn send(
        &self,
        channel: ChannelId,
        batch: &Batch,
    ) -> Result<Option<Arc<dyn Screen>>, SendError> {
        let courier = &self.courier;
        let message = batch.message();
        let nonce = batch.nonce();
        let post = || async {
            match batch.live() {
                Some(_) => Arc::clone(courier).post_to_edit(channel, message, nonce).await,
                None => courier.post(channel, message, nonce).await.map(|()| None),
            }
        };
        let sent = AssertUnwindSafe(persist_with_try_at(batch.has_room_at, post)).catch_unwind();
        sent.await.unwrap_or_else(|_| {
            Err(SendError::Passing("sending panicked, which is a bug".to_owned()))
        })
    }

    pub fn is_sending(&self, channel: ChannelId) -> bool {
        self.queues.get(&channel).is_some_and(|queue| queue.has_sender)
    }

    /// How many channels have something to send.
    pub fn busy_channels(&self) -> usize {
        self.senders.load(Relaxed)
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.queues.retain(|_, queue| !queue.is_idle(now));
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    fn change<T>(&self, channel: ChannelId, change: impl FnOnce(&mut SendQueue) -> T) -> T {
        let mut queue = self.queues.entry(channel).or_default();
        let before = queue.len();
        let result = change(&mut queue);
        self.depth.increment(queue.len() as f64 - before as f64);
        result
    }
}
