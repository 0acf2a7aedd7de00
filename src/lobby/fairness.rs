//! Nobody loses on time on a board that never arrived, or while the bot could not hear them.

use std::{collections::HashMap, ops::Range, time::Duration};

use tokio::time::Instant;

use super::Lobby;
use crate::{ids::Place, referee::Turn, settings::Clock, time::Timestamp};

/// A break this close to the end of a turn is unfair however short it is.
const LAST_MOMENTS: Duration = Duration::from_mins(1);
const STILL_AWAY: Timestamp = Timestamp(i64::MAX);

/// When each shard was not listening. A shard's first absence is all time until it first connected.
#[derive(Default)]
pub(super) struct Absences(HashMap<u32, Vec<Range<Timestamp>>>);

impl Absences {
    fn note(&mut self, shard: u32, is_connected: bool, at: Timestamp) {
        let breaks = self.0.entry(shard).or_insert_with(|| vec![Timestamp(0)..STILL_AWAY]);
        match breaks.last_mut().filter(|last| last.end == STILL_AWAY) {
            Some(open) if is_connected => open.end = at,
            None if !is_connected => breaks.push(at..STILL_AWAY),
            _ => {}
        }
        breaks.retain(|old| old.end + Clock::LONGEST > at);
    }

    /// Discord drops every connection a few times a day, for a moment. Were that to count, a clock
    /// of three days would never run out.
    fn spoil(&self, shard: u32, turn: Turn) -> bool {
        let spoils = |away: &Range<Timestamp>| {
            let overlaps = away.start < turn.ends() && turn.started < away.end;
            overlaps
                && (away.end.since(away.start) >= turn.limit / 100
                    || away.end + LAST_MOMENTS > turn.ends())
        };
        self.0.get(&shard).is_none_or(|breaks| breaks.iter().any(spoils))
    }
}

impl Lobby {
    /// Notes that a shard has been listening, or has not, since a time.
    pub fn note_connection(&self, shard: u32, is_connected: bool, since: Timestamp) {
        self.absences.lock().note(shard, is_connected, since);
    }

    /// Notes that a reply has reached its readers.
    pub fn note_delivery(&self, place: Place, turn: Option<Turn>, asked_at: Instant) {
        let waited = asked_at.elapsed();
        metrics::histogram!("nimbot_reply_seconds").record(waited);
        if let Some(turn) = turn.filter(|turn| waited < turn.limit / 5)
            && let Some(mut slot) = self.channels.get_mut(&place.channel)
            && let Some(entry) = slot.unshown.iter().position(|unshown| *unshown == turn)
        {
            slot.unshown.swap_remove(entry);
            slot.unshown.shrink_to_fit();
        }
    }

    pub(super) fn expect_showing(&self, place: Place, turn: Option<Turn>) {
        if let Some(turn) = turn {
            self.channels.entry(place.channel).and_modify(|slot| slot.unshown.push(turn));
        }
    }

    pub(super) fn was_shown(&self, place: Place, turn: Turn) -> bool {
        self.channels.get(&place.channel).is_some_and(|slot| !slot.unshown.contains(&turn))
    }

    pub(super) fn was_heard(&self, place: Place, turn: Turn) -> bool {
        let failed_at = self.channels.get(&place.channel).and_then(|slot| slot.failed_at);
        failed_at.is_none_or(|failure| failure < turn.started)
            && !self.absences.lock().spoil(self.setup.shards.of(place.server), turn)
    }
}
