//! Turns what has been stored into replies, and hands them on.

use std::{sync::Arc, time::Duration};

use itertools::Itertools;
use tokio::time::Instant;

use super::{Lobby, Nonce, slot::Question, worker::Done};
use crate::{
    chat::{Channel, Event, Medium, News, Refusal},
    ids::Place,
    referee::Game,
    standing::Award,
    time::Timestamp,
    view::{self, Reader, Reply, Speech},
};

/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(2);
/// How long before the last stored step a message may still have been waiting to go out.
const IN_FLIGHT: Duration = Duration::from_secs(15);
/// Channels. At Discord's 50 requests a second, more would hold up those who are playing now.
const MOST_REPEATED: usize = 200;

impl Lobby {
    pub(super) fn reply(self: &Arc<Self>, place: Place, question: Question, done: &Done) {
        let Question { request, reply_to, asked_at } = question;
        let reply =
            self.say(place, &done.awards, |reader| view::answer(&done.events, &request, reader));
        match reply_to {
            Some(caller) => drop(caller.send(reply)),
            None => {
                let nonce = done.events.last().and_then(|event| first_showing(place, event));
                self.post(
                    place,
                    reply,
                    nonce.unwrap_or_else(|| Nonce::of(request.event)),
                    asked_at,
                );
            }
        }
    }

    pub(super) fn refuse(self: &Arc<Self>, place: Place, question: Question, refusal: Refusal) {
        self.reply(place, question, &refusal.into());
    }

    pub(super) fn announce(
        self: &Arc<Self>,
        channel: &Channel,
        events: &[Event],
        awards: &[Award],
    ) {
        let place = channel.place;
        for (index, event) in events.iter().enumerate() {
            let reply = self.say(place, awards, |reader| view::announce(event, reader));
            let nonce = first_showing(place, event)
                .unwrap_or_else(|| Nonce::of((place.channel, channel.revision, index)));
            self.post(place, reply, nonce, Instant::now());
        }
    }

    /// Posts again what was stored just before the last stop. Discord drops all that had arrived.
    pub fn repeat_last_words(self: &Arc<Self>) {
        let channels = self.channels.iter().map(|slot| Arc::clone(&slot.channel));
        let channels = channels.k_largest_by_key(MOST_REPEATED, |channel| channel.revision);
        let channels = channels.collect_vec();
        let last_step = Timestamp(channels.first().map_or(0, |latest| latest.revision.0));
        let since = (last_step - IN_FLIGHT).max(self.now() - NONCE_LIFE);
        for channel in &channels {
            let is_players_latest =
                |game: &Game| game.members().all(|member| channel.game_of(member).is_none());
            let results = (channel.just_ended.iter())
                .filter(|ended| {
                    ended.game.posted && ended.at >= since && is_players_latest(&ended.game)
                })
                .map(|ended| Event::Ended { finished: Arc::clone(ended), new_moves: 0 });
            let boards = (channel.games.iter())
                .filter(|game| game.posted && game.moved_at >= since)
                .map(|game| Event::Board(Arc::clone(game), News::Restarted));
            self.announce(channel, &results.chain(boards).collect_vec(), &[]);
        }
    }

    fn say(&self, place: Place, awards: &[Award], words: impl FnOnce(&Reader) -> Reply) -> Reply {
        let medium = self.setup.medium;
        let speech = match (medium, place.server) {
            (Medium::Terminal, _) | (_, None) => Speech::Bare,
            _ if self.setup.hears_chat => Speech::Prefixed,
            _ => Speech::Slash,
        };
        let (house, presets) = (&self.house(place), &self.settings().presets);
        let reply = words(&Reader {
            medium,
            speech,
            place,
            house,
            presets,
            awards,
            asker: None,
            missing_permission: None,
            names_permission: false,
            now: self.now(),
        });
        self.expect_showing(place, reply.turn);
        reply
    }
}

/// The message that first shows a position or a result has a nonce that a restart can work out again.
fn first_showing(place: Place, event: &Event) -> Option<Nonce> {
    let (game, has_ended) = match event {
        Event::Board(game, News::Started | News::Moved(_) | News::Undone(_) | News::Restarted) => {
            (&**game, false)
        }
        Event::Ended { finished, .. } => (&finished.game, true),
        _ => return None,
    };
    Some(Nonce::of((place.channel, game.id, game.revision, has_ended)))
}
