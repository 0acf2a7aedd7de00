//! Posts messages: in order within a channel, and with no channel waiting for another.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use dashmap::DashMap;
use futures_util::FutureExt;
use tokio::time::{Instant, sleep_until};
use tracing::{Instrument, warn};

use super::{
    Lobby, Nonce, SendError,
    courier::persist_with_try_at,
    tray::{Letter, Next, Parcel, Tray},
};
use crate::{
    ids::{ChannelId, Place},
    store::Gone,
    view::Reply,
};

#[derive(Default)]
pub(super) struct Outbox {
    trays: DashMap<ChannelId, Tray>,
    senders: AtomicUsize,
}

impl Outbox {
    /// How many channels have something to send.
    pub fn busy_channels(&self) -> usize {
        self.senders.load(Relaxed)
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.trays.retain(|_, tray| !tray.is_idle(now));
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.trays.is_empty()
    }

    fn change<T>(&self, channel: ChannelId, change: impl FnOnce(&mut Tray) -> T) -> T {
        let mut tray = self.trays.entry(channel).or_default();
        let before = tray.len();
        let result = change(&mut tray);
        if tray.len() != before {
            metrics::gauge!("nimbot_queue_depth", "queue" => "outbox")
                .increment(tray.len() as f64 - before as f64);
        }
        result
    }
}

impl Lobby {
    pub fn post(self: &Arc<Self>, place: Place, reply: Reply, nonce: Nonce, asked_at: Instant) {
        let had_sender = self.outbox.change(place.channel, |tray| {
            tray.add(Letter { reply, nonce, asked_at });
            std::mem::replace(&mut tray.has_sender, true)
        });
        if !had_sender {
            self.outbox.senders.fetch_add(1, Relaxed);
            self.senders.spawn(Arc::clone(self).empty_tray(place).in_current_span());
        }
    }

    async fn empty_tray(self: Arc<Self>, place: Place) {
        loop {
            match self.outbox.change(place.channel, |tray| tray.next(Instant::now())) {
                Next::Send(parcel) => self.deliver(place, parcel).await,
                Next::WaitUntil(time) => sleep_until(time).await,
                Next::Stop => break,
            }
        }
        self.outbox.senders.fetch_sub(1, Relaxed);
    }

    async fn deliver(self: &Arc<Self>, place: Place, parcel: Parcel) {
        let post = || self.setup.courier.post(place.channel, parcel.message(), parcel.nonce());
        let sending = persist_with_try_at(parcel.has_room_at, post);
        let sent = AssertUnwindSafe(sending).catch_unwind().await;
        match sent.unwrap_or_else(|_| {
            Err(SendError::Refused("sending panicked, which is a bug".to_owned()))
        }) {
            Ok(()) => {
                self.outbox.change(place.channel, |tray| tray.note_sent(&parcel, Instant::now()));
                for letter in parcel.letters {
                    self.note_delivery(place, letter.reply.turn, letter.asked_at);
                }
            }
            // It may have been deleted while the bot was away.
            Err(SendError::ChannelGone) => self.clear(Gone::Channel(place)),
            Err(error) => warn!(%error, "a message could not be posted. Its game goes on"),
        }
    }
}
