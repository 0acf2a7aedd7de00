//! Sees that each result and each daily post arrives in its channel, also after a restart or an outage.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tracing::{Instrument, debug};

use super::{Lobby, SendError, handling::Owed, persist, replies::Replies};
use crate::{
    chat::{Audience, Event},
    ids::{ChannelId, Place},
    store::{self, OwedResult},
    time::Timestamp,
};

/// Longer than a post is tried for, so that one which is still on its way is left alone.
pub(super) const OVERDUE_AFTER: Duration = Duration::from_mins(2);

/// Posts that have arrived while the store took no write, and so still has them as owed.
#[derive(Default)]
pub(super) struct Unnoted(DashMap<ChannelId, Vec<Owed>>);

impl Lobby {
    /// Clears a debt whose message has arrived, or has been refused for good.
    pub(super) fn settle(
        self: &Arc<Self>,
        place: Place,
        owed: &Owed,
        sent: Result<(), &SendError>,
    ) {
        if sent.is_err_and(|error| !error.is_refusal()) {
            return;
        }
        let lobby = Arc::clone(self);
        let owed = owed.clone();
        let refusal = sent.err().cloned();
        let settling = async move {
            let has_arrived = refusal.is_none();
            if let Err(error) = lobby.clear_debt(place, owed.clone(), refusal).await {
                debug!(%error, "a post's arrival could not be stored, and that will be tried again");
                if has_arrived && !matches!(owed, Owed::Result { rest: Some(_), .. }) {
                    lobby.unnoted.0.entry(place.channel).or_default().push(owed);
                }
            }
        };
        self.workers.spawn(settling.in_current_span());
    }

    /// Tries again to clear a debt whose post is known to have arrived. Returns whether this is one.
    pub(super) fn settle_if_arrived(self: &Arc<Self>, place: Place, owed: &Owed) -> bool {
        let mut has_arrived = false;
        self.unnoted.0.remove_if_mut(&place.channel, |_, arrived| {
            has_arrived = arrived.contains(owed);
            arrived.retain(|other| other != owed);
            arrived.is_empty()
        });
        if has_arrived {
            self.settle(place, owed, Ok(()));
        }
        has_arrived
    }

    async fn clear_debt(
        self: &Arc<Self>,
        place: Place,
        owed: Owed,
        refusal: Option<SendError>,
    ) -> store::Result<()> {
        match owed {
            Owed::Daily(day) => self.settle_daily(place, day, refusal).await,
            // The next page follows, once this one has arrived.
            Owed::Result { id, rest: Some((result, from)) } if refusal.is_none() => {
                let noted = self.store().note_posted(place.channel, id, Some(from)).await;
                Replies::new(self, place).announce_afresh(&[Event::ArenaEnded { result, from }]);
                noted
            }
            Owed::Result { id, .. } => self.store().note_posted(place.channel, id, None).await,
        }
    }

    pub(super) async fn post_overdue_results(self: &Arc<Self>) {
        self.post_owed_results(self.now() - OVERDUE_AFTER).await;
    }

    /// Shows what is owed of the results up to a time, in each channel that has nothing else to send.
    pub(super) async fn post_owed_results(self: &Arc<Self>, ended_by: Timestamp) {
        match self.store().owed_results(self.shards, ended_by).await {
            Ok(mut results) => {
                results.retain(|owed| !self.outbox.is_sending(owed.place.channel));
                for owed in results {
                    self.show_result(owed);
                }
            }
            Err(error) => {
                debug!(%error, "cannot ask for the results that are owed, and will try again");
            }
        }
    }

    /// The answer to a tap has no nonce. So its edit is made again, which does no harm if it had arrived.
    fn show_result(self: &Arc<Self>, OwedResult { place, id, result, message }: OwedResult) {
        if self.settle_if_arrived(place, &Owed::Result { id, rest: None }) {
            return;
        }
        let courier = Arc::clone(&self.outbox.courier);
        let Some(screen) = message.and_then(|message| courier.message(place.channel, message))
        else {
            return Replies::new(self, place).announce_afresh(&[result]);
        };
        let lobby = Arc::clone(self);
        let editing = async move {
            let replies = Replies::new(&lobby, place);
            let events = lobby.committer.last_known_or_empty(place).with_sequel(result.clone());
            let reply = replies.unasked(&events, Audience::Channel);
            match persist(|| screen.show(&reply)).await {
                Ok(()) => lobby.settle(place, &Owed::Result { id, rest: None }, Ok(())),
                Err(_) => replies.announce_afresh(&[result]),
            }
        };
        self.senders.spawn(editing.instrument(super::span(place)));
    }
}
