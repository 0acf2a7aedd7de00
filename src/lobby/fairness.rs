//! Nobody loses on time on a board that never arrived.

use std::time::Duration;

use dashmap::DashMap;

use crate::{chat::Channel, ids::ChannelId, referee::Turn};

#[derive(Default)]
pub(super) struct Fairness {
    /// What has yet to arrive in each channel, if anything has.
    showings: DashMap<ChannelId, Showings>,
}

#[derive(Default, PartialEq)]
struct Showings {
    /// One entry for each board or warning of a running turn that has not arrived in good time.
    unshown: Vec<Turn>,
    /// Boards on their way that were only asked for. None is owed, or asking would stop a clock.
    extra: Vec<Turn>,
    /// Turns whose position has been shown in answer to a tap or a slash command.
    answered: Vec<Turn>,
    has_named_permission: bool,
}

impl Fairness {
    pub fn expect_showing(&self, channel: ChannelId, turns: &[Turn]) {
        for turn in turns {
            self.showings.entry(channel).or_default().unshown.push(*turn);
        }
    }

    pub fn expect_extra_showing(&self, channel: ChannelId, turns: &[Turn]) {
        for turn in turns {
            self.showings.entry(channel).or_default().extra.push(*turn);
        }
    }

    pub fn note_posted(&self, channel: ChannelId, turns: &[Turn], waited: Duration) {
        metrics::histogram!("nimbot_reply_seconds").record(waited);
        for turn in turns {
            self.note_shown(channel, *turn, waited);
        }
    }

    pub fn note_shown(&self, channel: ChannelId, turn: Turn, waited: Duration) {
        if waited < turn.limit / 5 {
            self.change(channel, |showings| {
                remove_one(&mut showings.unshown, turn);
            });
        }
    }

    pub fn note_answered(&self, channel: ChannelId, turns: &[Turn], waited: Duration) {
        let mut owed = Vec::new();
        for &turn in turns {
            self.change(channel, |showings| {
                if !showings.has_answered(turn) {
                    showings.answered.push(turn);
                }
                if !remove_one(&mut showings.extra, turn) {
                    owed.push(turn);
                }
            });
        }
        self.note_posted(channel, &owed, waited);
    }

    /// Where posts are refused, a board that was shown to a tap is all that the players can get.
    /// Were its warning still owed, whoever is losing could stall for a day.
    pub fn note_refused(&self, channel: ChannelId, turn: Turn) {
        self.change(channel, |showings| {
            if showings.has_answered(turn) {
                remove_one(&mut showings.unshown, turn);
            }
        });
    }

    /// Whether a permission is missing that the channel has not yet been told of.
    pub fn note_permission(&self, channel: ChannelId, is_missing: bool) -> bool {
        if !is_missing {
            self.change(channel, |showings| showings.has_named_permission = false);
            return false;
        }
        !std::mem::replace(
            &mut self.showings.entry(channel).or_default().has_named_permission,
            true,
        )
    }

    pub fn forget_past_turns(&self, channel: &Channel) {
        let running =
            |turn: &Turn| channel.game(turn.game).and_then(|game| game.turn_with_any_clock());
        self.change(channel.place.channel, |showings| {
            showings.unshown.retain(|turn| running(turn) == Some(*turn));
            showings.extra.retain(|turn| running(turn) == Some(*turn));
            showings.answered.retain(|turn| running(turn).is_some_and(|now| now.repeats(*turn)));
            showings.has_named_permission &= channel.deadline().is_some();
        });
    }

    pub fn unshown(&self, channel: ChannelId) -> Vec<Turn> {
        self.showings.get(&channel).map(|showings| showings.unshown.clone()).unwrap_or_default()
    }

    pub fn all_unshown(&self) -> Vec<(ChannelId, Turn)> {
        let mut all = Vec::new();
        for channel in &self.showings {
            all.extend(channel.unshown.iter().map(|turn| (*channel.key(), *turn)));
        }
        all
    }

    fn change(&self, channel: ChannelId, change: impl FnOnce(&mut Showings)) {
        self.showings.remove_if_mut(&channel, |_, showings| {
            change(showings);
            *showings == Showings::default()
        });
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.showings.is_empty()
    }
}

impl Showings {
    fn has_answered(&self, turn: Turn) -> bool {
        self.answered.iter().any(|answered| turn.repeats(*answered))
    }
}

fn remove_one(turns: &mut Vec<Turn>, turn: Turn) -> bool {
    turns.iter().position(|entry| *entry == turn).map(|entry| turns.swap_remove(entry)).is_some()
}
