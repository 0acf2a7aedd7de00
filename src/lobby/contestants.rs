//! Who has a game in a match or an arena, among the channels in memory.
//!
//! Every move against the bot has to know. A process that serves all shards need not ask the store.

use dashmap::DashMap;

use crate::{chat::Channel, ids::MemberId};

/// How many such games each has.
#[derive(Default)]
pub(super) struct Contestants(DashMap<MemberId, u32>);

impl Contestants {
    pub fn contains(&self, member: MemberId) -> bool {
        self.0.contains_key(&member)
    }

    /// Adds before it takes away, so that whoever plays on is never missing.
    pub fn follow(&self, before: Option<&Channel>, after: &Channel) {
        players(after).for_each(|member| *self.0.entry(member).or_default() += 1);
        for member in before.into_iter().flat_map(players) {
            self.0.remove_if_mut(&member, |_, games| {
                *games -= 1;
                *games == 0
            });
        }
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn players(channel: &Channel) -> impl Iterator<Item = MemberId> {
    channel.games.iter().filter(|game| game.is_contest()).flat_map(|game| game.members())
}
