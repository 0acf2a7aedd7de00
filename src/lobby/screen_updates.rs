//! Keeps each private board in step with its member's seat.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, timeout};
use tracing::{Instrument, warn};

use super::{LIFE_OF_ANSWER, Lobby, Outgoing, Screen, persist, replies::Replies, screens::Kept};
use crate::{
    chat::{Channel, PrivateSeat, SeatVersion},
    ids::{MemberId, Place},
    view::Reply,
};

/// After this the board goes to the channel, while its player still has most of their time.
const PATIENCE: Duration = Duration::from_secs(4);

impl Lobby {
    /// Takes over an answer that has arrived, if it is a notice or, in place of the member's last, a private board.
    pub fn keep_screen(
        self: &Arc<Self>,
        place: Place,
        member: MemberId,
        answer: &Outgoing,
        screen: Arc<dyn Screen>,
    ) {
        if let Some(stamp) = answer.delivery.notice {
            return self.keep_notice(place, stamp, screen, LIFE_OF_ANSWER);
        }
        let Some(&version) = answer.delivery.seat.as_deref() else { return };
        {
            let mut screens = self.screens.0.entry(place.channel).or_default();
            // A change that is on its way may yet land on top of this answer.
            let is_changing = screens.get(&member).is_some_and(|kept| kept.is_changing);
            let (language, expires) = (answer.reply.language, Instant::now() + LIFE_OF_ANSWER);
            let shows = Some(version).filter(|_| !is_changing);
            screens.insert(member, Kept { screen, language, expires, shows, is_changing });
        }
        self.note_seat_shown(place, version);
        self.refresh_screens(place);
    }

    pub(super) fn refresh_screens(self: &Arc<Self>, place: Place) {
        if !self.screens.0.contains_key(&place.channel) {
            return;
        }
        let channel = self
            .committer
            .last_known(place.channel)
            .unwrap_or_else(|| Arc::new(Channel::new(place)));
        let outdated = self.screens.change(place.channel, |screens| {
            let idle = screens.iter_mut().filter(|(_, kept)| !kept.is_changing);
            let seats = idle.map(|(member, kept)| (channel.private_seat(*member), kept));
            let take_on = |(seat, kept): (PrivateSeat, &mut Kept)| {
                kept.is_changing = kept.shows != Some(seat.version());
                kept.is_changing.then(|| (seat, kept.clone()))
            };
            seats.filter_map(take_on).collect::<Vec<_>>()
        });
        for (seat, kept) in outdated.into_iter().flatten() {
            self.senders
                .spawn(Arc::clone(self).change_screen(channel.place, seat, kept).in_current_span());
        }
    }

    async fn change_screen(self: Arc<Self>, place: Place, seat: PrivateSeat, used: Kept) {
        let replies = Replies::new(&self, place);
        let reply = Reply { language: used.language, ..replies.seat(&seat) };
        let is_shown = Instant::now() < used.expires
            && match timeout(PATIENCE, persist(|| used.screen.show(&reply))).await {
                Ok(Ok(())) => true,
                failure => {
                    warn!(
                        ?failure,
                        "a private board could not be changed, so its game goes to the channel"
                    );
                    false
                }
            };
        let mut is_lost = false;
        self.screens.change(place.channel, |screens| {
            let Some(kept) = screens.get_mut(&seat.member) else { return };
            kept.is_changing = false;
            if !Arc::ptr_eq(&kept.screen, &used.screen) {
                return;
            }
            (kept.shows, is_lost) = (Some(seat.version()), !is_shown);
            if is_lost || seat.entrant().is_none() {
                screens.remove(&seat.member);
            }
        });
        if is_shown {
            self.note_seat_shown(place, seat.version());
        }
        if let Some(channel) = self.committer.last_known(place.channel).filter(|_| is_lost) {
            replies.post_seat(&channel.private_seat(seat.member));
        }
        self.refresh_screens(place);
    }

    fn note_seat_shown(&self, place: Place, version: SeatVersion) {
        if let Some(turn) = version.turn {
            self.fairness.note_shown(place.channel, turn, self.now().since(turn.started));
        }
    }
}
