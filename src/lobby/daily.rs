//! Posts each day's puzzle in the channels that want it. A post is owed until it has arrived.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use dashmap::DashMap;
use tokio::time::{Instant, MissedTickBehavior, interval};
use tracing::{Instrument, debug, warn};

use super::{
    Lobby, Nonce, SendError,
    handling::Owed,
    owed::OVERDUE_AFTER,
    replies::{Replies, TO_FIND_NAMES},
};
use crate::{
    chat::Event,
    ids::{ChannelId, Place, ServerId},
    settings::{DailyPost, Scope, Setting, SettingsChange},
    store,
    time::Day,
};

/// About 36 a second, which leaves a fifth of the bot's requests to moves.
const PACE: Duration = Duration::from_millis(28);
/// By then a shard's servers have said which languages they speak.
const AFTER_CONNECTING: Duration = Duration::from_secs(5);
/// With more channels to go, asking for names would take the rate that their posts need.
const MOST_WITH_NAMES: usize = 100;

/// When each channel's post was last sent on its way.
#[derive(Default)]
pub(super) struct DailyTries(DashMap<ChannelId, Instant>);

impl Lobby {
    pub(super) async fn post_dailies(self: &Arc<Self>) {
        let tries = &self.daily_tries.0;
        tries.retain(|_, at| at.elapsed() < OVERDUE_AFTER);
        let day = self.now().day();
        let mut awaiting = self.awaiting_daily(day).await;
        awaiting.retain(|(server, channel)| {
            !tries.contains_key(channel) && self.is_up_for(AFTER_CONNECTING, *server)
        });
        let patience =
            if awaiting.len() <= MOST_WITH_NAMES { TO_FIND_NAMES } else { Duration::ZERO };
        let mut pace = interval(PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for (server, channel) in awaiting {
            pace.tick().await;
            self.post_daily(server, channel, day, patience);
        }
    }

    /// For a channel that has just asked for it.
    pub(super) fn post_daily_now(self: &Arc<Self>, server: ServerId, channel: ChannelId) {
        let lobby = Arc::clone(self);
        self.workers.spawn(async move {
            let day = lobby.now().day();
            if lobby.awaiting_daily(day).await.contains(&(server, channel)) {
                lobby.post_daily(server, channel, day, TO_FIND_NAMES);
            }
        });
    }

    async fn awaiting_daily(&self, day: Day) -> Vec<(ServerId, ChannelId)> {
        self.store().awaiting_daily(self.shards, day).await.unwrap_or_else(|error| {
            debug!(%error, "cannot ask where the daily puzzle is due, and will try again");
            Vec::new()
        })
    }

    fn post_daily(
        self: &Arc<Self>,
        server: ServerId,
        channel: ChannelId,
        day: Day,
        patience: Duration,
    ) {
        let place = Place { channel, server: Some(server), parent: None };
        let house = self.decider.rules.house(place);
        if !(house.enabled && house.daily == DailyPost::On) || self.is_stopping.load(Relaxed) {
            return;
        }
        self.daily_tries.0.insert(channel, Instant::now());
        if self.settle_if_arrived(place, &Owed::Daily(day)) {
            return;
        }
        let lobby = Arc::clone(self);
        let posting = async move {
            let store = lobby.store();
            let (ladder, news) = match tokio::try_join!(
                lobby.decider.ladder(store, place, day),
                store.daily_news(server, day)
            ) {
                Ok((Some(ladder), news)) => (ladder, news),
                Ok((None, _)) => {
                    return warn!("the day's ladder cannot be read, so its post will be late");
                }
                Err(error) => {
                    return warn!(%error, "the database failed, so a daily puzzle will be late");
                }
            };
            let replies = Replies::new(&lobby, place);
            let names = replies.names_within(patience, news.winners.clone()).await;
            let event = Event::DailyPosted { day, game: ladder.game().into(), news };
            replies.with_names(names).send(&event, Nonce::of((channel, day.0)));
        };
        self.workers.spawn(posting.instrument(super::span(place)));
    }

    pub(super) async fn settle_daily(
        &self,
        place: Place,
        day: Day,
        refusal: Option<SendError>,
    ) -> store::Result<()> {
        let Some(server) = place.server else { return Ok(()) };
        let Some(SendError::Barred(why, _)) = refusal else {
            return self.store().note_daily_posted(server, place.channel, day).await;
        };
        warn!("the channel takes no posts, so the daily puzzle stops there");
        let stop = SettingsChange {
            scope: Scope::Channel(place.channel),
            reset: false,
            settings: vec![Setting::Daily(DailyPost::Stopped { at: self.now(), why })],
        };
        self.store().change_settings(server, stop.clone()).await?;
        self.decider.rules.apply(server, &stop);
        Ok(())
    }
}
