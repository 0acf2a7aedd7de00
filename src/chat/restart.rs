//! What a channel may have missed when the bot stopped.

use std::sync::Arc;

use super::{Channel, Event, News};
use crate::time::Timestamp;

impl Channel {
    /// The notice that private seats no longer follow their games, if any were in use.
    pub fn lost_seats(&self, now: Timestamp) -> Option<Event> {
        self.arena
            .clone()
            .filter(|arena| arena.has_started && arena.closes > now)
            .map(Event::ArenaResumed)
    }

    /// The boards that went to the channel from a time on.
    pub fn posted_since(&self, since: Timestamp) -> Vec<Event> {
        let posted = self.public_games().filter(|game| game.posted && game.moved_at >= since);
        posted.map(|game| Event::Board(Arc::clone(game), News::Restarted)).collect()
    }
}
