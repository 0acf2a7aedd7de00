//! Public messages that are kept up to date: a poll, an arena's invitation, and a large arena's standings.
//!
//! Only the latest state of each waits to be shown, so a burst of changes costs one or two edits.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::time::Instant;
use tracing::{Instrument, warn};

use super::{Lobby, Screen, persist, replies::Replies};
use crate::{
    chat::{Event, Request},
    command::Command,
    ids::{ChannelId, Place},
    referee::Stamp,
};

const BETWEEN_EDITS: Duration = Duration::from_secs(2);
/// Discord lets an answer be changed for 15 minutes.
pub(super) const LIFE_OF_ANSWER: Duration = Duration::from_mins(14);
/// Longer than an invitation or an arena lasts.
pub(super) const LIFE_OF_POST: Duration = Duration::from_hours(25);
/// Longer than a post is tried for.
const WAIT_FOR_MESSAGE: Duration = Duration::from_mins(2);

#[derive(Default)]
pub(super) struct Notices(DashMap<(ChannelId, Stamp), Notice>);

struct Notice {
    place: Place,
    /// `None` until the message has arrived or, after a restart, has been tapped.
    screen: Option<Arc<dyn Screen>>,
    expires: Instant,
    unshown: Option<Event>,
    /// When it may next be edited. `None` while that is being done.
    rests_until: Option<Instant>,
}

impl Notices {
    fn change(&self, place: Place, stamp: Stamp, change: impl FnOnce(&mut Notice)) {
        let now = Instant::now();
        let new = || Notice {
            place,
            screen: None,
            expires: now + WAIT_FOR_MESSAGE,
            unshown: None,
            rests_until: Some(now),
        };
        change(&mut self.0.entry((place.channel, stamp)).or_insert_with(new));
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Lobby {
    /// Takes a way to edit a notice, unless one is known that lasts longer.
    pub fn keep_notice(
        self: &Arc<Self>,
        place: Place,
        stamp: Stamp,
        screen: Arc<dyn Screen>,
        life: Duration,
    ) {
        let expires = Instant::now() + life;
        self.notices.change(place, stamp, |notice| {
            if notice.screen.is_none() || notice.expires <= expires {
                (notice.screen, notice.expires) = (Some(screen), expires);
            }
        });
        self.edit_notice(place.channel, stamp);
    }

    /// A tap names its message, which is how a notice is found again after a restart.
    pub fn note_tap(
        self: &Arc<Self>,
        place: Place,
        request: &Request,
        screen: impl FnOnce() -> Option<Arc<dyn Screen>>,
    ) {
        use Command::{Join, Leave, Reveal, Vote};
        if matches!(request.command, Vote(_) | Reveal | Join | Leave)
            && !(request.via.is_on_private() || request.is_guest())
            && let Some((stamp, screen)) = request.via.stamp().zip(screen())
        {
            self.keep_notice(place, stamp, screen, LIFE_OF_ANSWER);
        }
    }

    pub(super) fn update_notice(self: &Arc<Self>, place: Place, event: Event) {
        if let Some(stamp) = event.notice() {
            self.notices.change(place, stamp, |notice| notice.unshown = Some(event));
            self.edit_notice(place.channel, stamp);
        }
    }

    /// Makes the edits that have had to wait, and forgets the notices that can no longer be edited.
    pub(super) fn tend_notices(self: &Arc<Self>) {
        let (now, mut waiting) = (Instant::now(), Vec::new());
        self.notices.0.retain(|key, notice| {
            waiting.extend(notice.unshown.is_some().then_some(*key));
            now < notice.expires || notice.rests_until.is_none()
        });
        waiting.into_iter().for_each(|(channel, stamp)| self.edit_notice(channel, stamp));
    }

    fn edit_notice(self: &Arc<Self>, channel: ChannelId, stamp: Stamp) {
        let due = self.notices.0.get_mut(&(channel, stamp)).and_then(|mut notice| {
            notice.rests_until.filter(|until| *until <= Instant::now())?;
            let due = (notice.place, notice.screen.clone()?, notice.unshown.take()?);
            notice.rests_until = None;
            Some(due)
        });
        let Some((place, screen, event)) = due else { return };
        let lobby = Arc::clone(self);
        let edit = async move {
            let reply = Replies::new(&lobby, place).with_names_for(&event).await.in_public(&event);
            let shown = persist(|| screen.show(&reply)).await;
            lobby.notices.change(place, stamp, |notice| {
                notice.rests_until = Some(Instant::now() + BETWEEN_EDITS);
                if let Err(error) = shown {
                    warn!(%error, "a message could not be brought up to date");
                    notice.screen.take_if(|known| Arc::ptr_eq(known, &screen) && !error.may_pass());
                    notice.unshown.get_or_insert(event);
                }
            });
        };
        self.senders.spawn(edit.instrument(super::span(place)));
    }
}
