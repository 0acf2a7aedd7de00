//! Posts each day's puzzle in the channels that want it, one at a time and slowly.
//!
//! A post is claimed before it is sent, so that no channel ever gets it twice.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use tokio::time::sleep;
use tracing::{Instrument, debug, warn};

use super::{Lobby, Nonce, SendError, replies::Replies};
use crate::{
    chat::Event,
    ids::{ChannelId, Place, ServerId},
    settings::{DailyPost, Scope, Setting, SettingsChange},
    store::{self, Gone},
};

/// The pause for each request. That leaves four fifths of Discord's rate to moves.
const PACE: Duration = Duration::from_millis(100);
const SOLVERS_LISTED: usize = 10;

impl Lobby {
    pub(super) async fn post_dailies(self: &Arc<Self>) {
        match self.store().awaiting_daily(self.shards, self.now().day()).await {
            Ok(channels) => {
                for (server, channel) in channels {
                    // A stop waits for a post that has been claimed.
                    let requests =
                        self.workers.track_future(self.post_daily(server, channel)).await;
                    sleep(PACE * requests).await;
                }
            }
            Err(error) => {
                debug!(%error, "cannot ask where the daily puzzle is due, and will try again")
            }
        }
    }

    /// For a channel that has just asked for it.
    pub(super) fn post_daily_now(self: &Arc<Self>, server: ServerId, channel: ChannelId) {
        let lobby = Arc::clone(self);
        self.workers.spawn(async move { lobby.post_daily(server, channel).await });
    }

    /// Returns the most requests that it can have made.
    async fn post_daily(self: &Arc<Self>, server: ServerId, channel: ChannelId) -> u32 {
        let place = Place { channel, server: Some(server), parent: None };
        let posted = self.try_to_post_daily(server, place).instrument(super::span(place)).await;
        posted.unwrap_or_else(|error| {
            warn!(%error, "the database failed, so a daily puzzle may not have been posted");
            1
        })
    }

    async fn try_to_post_daily(
        self: &Arc<Self>,
        server: ServerId,
        place: Place,
    ) -> store::Result<u32> {
        let (channel, day, house) =
            (place.channel, self.now().day(), self.decider.rules.house(place));
        if !(house.enabled && house.daily == DailyPost::On) || self.is_stopping.load(Relaxed) {
            return Ok(0);
        }
        let Some(mut solvers) = self.store().claim_daily(server, channel, day).await? else {
            return Ok(0);
        };
        let count = solvers.len();
        solvers.truncate(SOLVERS_LISTED);
        let requests = 1 + solvers.len() as u32;
        let event = Event::DailyPosted { solvers, count };
        let reply = Replies::new(self, place).with_names_for(&event).await.in_public(&event);
        match self.outbox.courier.post(channel, &reply, Nonce::of((channel, day.0))).await {
            Ok(()) => {}
            Err(SendError::ChannelGone) => self.clear(Gone::Channel(place)),
            // The next round comes while Discord still knows the nonce.
            Err(SendError::Passing(_) | SendError::Limited(_)) => {
                self.store().release_daily(server, channel, None).await?
            }
            Err(error @ SendError::Blocked(_)) => {
                warn!(%error, "the daily puzzle did not get through, and will be tried again");
                self.store().release_daily(server, channel, None).await?
            }
            Err(error @ SendError::Refused(_)) => warn!(%error, "today's puzzle was refused"),
            Err(error @ SendError::Barred(why, _)) => {
                warn!(%error, "the channel takes no posts, so the daily puzzle stops there");
                let stop = SettingsChange {
                    scope: Scope::Channel(channel),
                    reset: false,
                    settings: vec![Setting::Daily(DailyPost::Stopped { at: self.now(), why })],
                };
                self.store().release_daily(server, channel, Some(stop.clone())).await?;
                self.decider.rules.apply(server, &stop);
            }
        }
        Ok(requests)
    }
}
