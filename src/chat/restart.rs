//! What a channel may have missed when the bot stopped.

use std::sync::Arc;

use super::{Channel, Event, News};
use crate::time::Timestamp;

impl Channel {
    /// Says that private seats no longer follow their games. A large arena's standings need a new message too.
    pub fn lost_seats(&self, now: Timestamp) -> Vec<Event> {
        let running = self.arena.clone().filter(|arena| arena.has_started && arena.closes > now);
        let table = running.clone().filter(|arena| arena.is_large).map(Event::ArenaTable);
        running.map(Event::ArenaResumed).into_iter().chain(table).collect()
    }

    /// The boards that went to the channel from a time on.
    pub fn posted_since(&self, since: Timestamp) -> Vec<Event> {
        let posted = self.public_games().filter(|game| game.posted && game.moved_at >= since);
        posted.map(|game| Event::Board(Arc::clone(game), News::Restarted)).collect()
    }
}
