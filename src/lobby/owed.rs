//! Sees that each stored result arrives in its channel, also after a restart or an outage.

use std::{sync::Arc, time::Duration};

use tracing::{Instrument, debug};

use super::{Lobby, delivery::OwedResult, replies::Replies};
use crate::{
    chat::{Event, Revision},
    ids::Place,
    time::Timestamp,
};

/// Longer than a post is tried for, so that a result which is still on its way is left alone.
const OVERDUE_AFTER: Duration = Duration::from_mins(2);

impl Lobby {
    /// Takes note that a result's message has arrived, or has been refused for good. After an
    /// arrival, the next page follows.
    pub(super) fn settle(self: &Arc<Self>, place: Place, owed: &OwedResult, has_arrived: bool) {
        let (lobby, id, rest) =
            (Arc::clone(self), owed.id, owed.rest.clone().filter(|_| has_arrived));
        let settling = async move {
            let lines = rest.as_ref().map(|(_, lines)| *lines);
            if let Err(error) = lobby.store().note_posted(place.channel, id, lines).await {
                debug!(%error, "a result's arrival could not be stored, so it may be posted again");
            }
            if let Some((result, from)) = rest {
                lobby.post_result(place, Event::ArenaEnded { result, from });
            }
        };
        self.workers.spawn(settling.in_current_span());
    }

    pub(super) async fn post_overdue_results(self: &Arc<Self>) {
        self.post_owed_results(self.now() - OVERDUE_AFTER).await;
    }

    /// Posts what is owed of the results up to a time, in each channel that has nothing else to send.
    pub(super) async fn post_owed_results(self: &Arc<Self>, ended_by: Timestamp) {
        match self.store().owed_results(self.shards, ended_by).await {
            Ok(mut results) => {
                results.retain(|(place, _)| !self.outbox.is_sending(place.channel));
                results.into_iter().for_each(|(place, result)| self.post_result(place, result));
            }
            Err(error) => {
                debug!(%error, "cannot ask for the results that are owed, and will try again")
            }
        }
    }

    /// A result's nonce comes from its id, and needs no revision.
    fn post_result(self: &Arc<Self>, place: Place, result: Event) {
        Replies::new(self, place).announce(&[result], Revision::default(), None);
    }
}
