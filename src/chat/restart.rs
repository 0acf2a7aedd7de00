//! What a channel may have missed when the bot stopped.

use std::sync::Arc;

use super::{Channel, Event, News};
use crate::{referee::Game, time::Timestamp};

impl Channel {
    /// The notice that private seats no longer follow their games, if any were in use.
    pub fn lost_seats(&self, now: Timestamp) -> Option<Event> {
        self.arena
            .clone()
            .filter(|arena| arena.has_started && arena.closes > now)
            .map(Event::ArenaResumed)
    }

    /// The latest results and boards that went to the channel from a time on.
    pub fn posted_since(&self, since: Timestamp) -> Vec<Event> {
        let was_posted = |game: &Game| game.posted && !game.is_private();
        let is_latest = |game: &Game| game.members().all(|member| self.game_of(member).is_none());
        let results = (self.just_ended.iter())
            .filter(|ended| was_posted(&ended.game) && ended.at >= since && is_latest(&ended.game))
            .map(|ended| Event::ended(Arc::clone(ended)));
        let boards = (self.games.iter())
            .filter(|game| was_posted(game) && game.moved_at >= since)
            .map(|game| Event::Board(Arc::clone(game), News::Restarted));
        results.chain(boards).collect()
    }
}
