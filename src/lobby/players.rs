//! Where each member has a game, among the channels in memory.
//!
//! Every move against the bot has to know. A process that serves all shards need not ask the store.

use std::collections::HashSet;

use dashmap::DashMap;

use crate::{
    chat::Channel,
    ids::{ChannelId, MemberId},
};

#[derive(Default)]
pub(super) struct Players(DashMap<MemberId, Vec<ChannelId>>);

impl Players {
    pub fn channels_of(&self, member: MemberId) -> Vec<ChannelId> {
        self.0.get(&member).as_deref().cloned().unwrap_or_default()
    }

    pub fn follow(&self, before: Option<&Channel>, after: &Channel) {
        let earlier = || before.into_iter().flat_map(players);
        if earlier().eq(players(after)) {
            return;
        }
        let (earlier, later): (HashSet<_>, HashSet<_>) =
            (earlier().collect(), players(after).collect());
        let here = after.place.channel;
        for member in later.difference(&earlier) {
            // Most members play in one channel, and `push` would make room for four.
            self.0.entry(*member).or_insert_with(|| Vec::with_capacity(1)).push(here);
        }
        for member in earlier.difference(&later) {
            self.0.remove_if_mut(member, |_, channels| {
                channels.retain(|channel| *channel != here);
                channels.is_empty()
            });
        }
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn players(channel: &Channel) -> impl Iterator<Item = MemberId> {
    channel.games.iter().flat_map(|game| game.members())
}
