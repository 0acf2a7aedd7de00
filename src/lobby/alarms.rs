//! When each channel next needs looking at. An alarm carries nothing, so a stale one does no harm.

use std::collections::{BTreeSet, HashMap};

use parking_lot::Mutex;

use crate::{ids::ChannelId, time::Timestamp};

#[derive(Default)]
pub(super) struct Alarms(Mutex<Indexes>);

#[derive(Default)]
struct Indexes {
    by_time: BTreeSet<(Timestamp, ChannelId)>,
    by_channel: HashMap<ChannelId, Timestamp>,
}

impl Alarms {
    pub fn set(&self, channel: ChannelId, at: Option<Timestamp>) {
        let Indexes { by_time, by_channel } = &mut *self.0.lock();
        let old = match at {
            Some(at) => by_channel.insert(channel, at),
            None => by_channel.remove(&channel),
        };
        if let Some(old) = old {
            by_time.remove(&(old, channel));
        }
        by_time.extend(at.map(|at| (at, channel)));
    }

    /// Takes the earliest alarm, if it is due.
    pub fn take_due(&self, now: Timestamp) -> Option<ChannelId> {
        let (_, channel) = self.first().filter(|(at, _)| *at <= now)?;
        self.set(channel, None);
        Some(channel)
    }

    pub fn first(&self) -> Option<(Timestamp, ChannelId)> {
        self.0.lock().by_time.first().copied()
    }
}
