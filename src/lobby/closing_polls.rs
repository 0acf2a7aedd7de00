//! Shows a question as closed once it is, though nobody taps it then.

use std::sync::Arc;

use tracing::debug;

use super::{Delivery, Lobby, Screen, persist, replies::Replies};
use crate::{
    chat::{Audience, Event},
    ids::Place,
    store::{self, ClosedPoll},
};

impl Lobby {
    /// Stores which message has put a poll. If that fails, the first vote names it.
    pub(super) fn remember_poll(
        self: &Arc<Self>,
        place: Place,
        delivery: &Delivery,
        screen: &Arc<dyn Screen>,
    ) {
        let Some(poll) = delivery.poll else { return };
        let lobby = Arc::clone(self);
        let screen = Arc::clone(screen);
        self.senders.spawn(async move {
            if let Some(post) = screen.id().await
                && let Err(error) = lobby.store().note_post_of(place.channel, poll, post).await
            {
                debug!(%error, "cannot store which message a question is");
            }
        });
    }

    pub(super) async fn close_polls(self: &Arc<Self>) {
        if let Err(error) = self.try_to_close_polls().await {
            debug!(%error, "cannot ask which questions have closed, and will try again");
        }
    }

    async fn try_to_close_polls(self: &Arc<Self>) -> store::Result<()> {
        for ClosedPoll { place, poll, voters, post } in
            self.store().closed_polls(self.shards, self.now()).await?
        {
            let id = poll.id;
            if let Some(screen) = Arc::clone(&self.outbox.courier).message(place.channel, post) {
                let closed = [Event::Polled { poll: poll.into(), voters }];
                let reply = Replies::new(self, place).unasked(&closed, Audience::Channel);
                if persist(|| screen.show(&reply)).await.is_err_and(|error| error.may_pass()) {
                    // The rest would fail too, and all are still there in the next round.
                    return Ok(());
                }
            }
            self.store().note_shown_as_closed(place.channel, id).await?;
        }
        Ok(())
    }
}
