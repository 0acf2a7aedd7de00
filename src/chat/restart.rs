//! What a channel may have missed when the bot stopped.

use std::sync::Arc;

use super::{Channel, Event, News, Occasion, arena};
use crate::{referee::Round, time::Timestamp};

impl Channel {
    /// Pings an arena's players, whose private seats no longer follow their games.
    pub fn lost_seats(&self, now: Timestamp) -> Vec<Event> {
        match &self.arena {
            Some(arena) if arena.has_started && arena.closes > now => {
                let call = Event::ArenaCall(Arc::clone(arena), Occasion::Resumed);
                [vec![call], arena::calls_to_the_rest(arena)].concat()
            }
            _ => Vec::new(),
        }
    }

    /// What the message of a result shows, which in a match is the next game too.
    pub fn with_sequel(&self, result: Event) -> Vec<Event> {
        let Event::Ended { finished, .. } = &result else { return vec![result] };
        let sequel = self.games.iter().find(|game| {
            matches!(game.round(), Round::Return { .. })
                && game.members().all(|member| finished.game.side_of(member).is_some())
        });
        let board = sequel.map(|game| Event::Board(Arc::clone(game), News::Restarted));
        [result].into_iter().chain(board).collect()
    }

    /// The boards that went to the channel from a time on.
    pub fn posted_since(&self, since: Timestamp) -> Vec<Event> {
        let posted = self.public_games().filter(|game| game.posted && game.moved_at >= since);
        posted.map(|game| Event::Board(Arc::clone(game), News::Restarted)).collect()
    }
}
