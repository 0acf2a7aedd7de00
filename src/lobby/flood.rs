//! The limit on one member's commands, counted by the minute from their first.

use std::{num::NonZeroU32, time::Duration};

use dashmap::DashMap;

use crate::{ids::MemberId, time::Timestamp};

const WINDOW: Duration = Duration::from_mins(1);

pub(super) struct Flood {
    limit: u64,
    windows: DashMap<MemberId, Window>,
}

#[derive(Default)]
struct Window {
    ends: Timestamp,
    commands: u64,
}

pub(super) enum Allowance {
    Allowed,
    /// The one that earns the notice.
    JustOver,
    Silenced,
}

impl Flood {
    pub fn new(limit: NonZeroU32) -> Self {
        Self { limit: limit.get().into(), windows: DashMap::new() }
    }

    pub fn count(&self, member: MemberId, now: Timestamp) -> Allowance {
        let mut window = self.windows.entry(member).or_default();
        if window.ends <= now {
            *window = Window { ends: now + WINDOW, commands: 0 };
        }
        window.commands += 1;
        match window.commands.saturating_sub(self.limit) {
            0 => Allowance::Allowed,
            1 => Allowance::JustOver,
            _ => Allowance::Silenced,
        }
    }

    pub fn has_silenced(&self, member: MemberId, now: Timestamp) -> bool {
        self.windows
            .get(&member)
            .is_some_and(|window| now < window.ends && window.commands > self.limit)
    }

    pub fn sweep(&self, now: Timestamp) {
        self.windows.retain(|_, window| now < window.ends);
    }
}
