//! Private boards in an arena, which are changed in place and so cost the channel no message.
//!
//! Nothing is queued for them. Each remembers what it shows, and is changed whenever its member's
//! seat differs from that, so no order of taps and changes can leave one behind.

use std::{collections::HashMap, sync::Arc};

use dashmap::DashMap;
use tokio::time::Instant;

use super::Screen;
use crate::{
    chat::SeatVersion,
    ids::{ChannelId, MemberId},
    words::Language,
};

#[derive(Default)]
pub(super) struct Screens(pub DashMap<ChannelId, HashMap<MemberId, Kept>>);

#[derive(Clone)]
pub(super) struct Kept {
    pub screen: Arc<dyn Screen>,
    pub language: Language,
    pub expires: Instant,
    /// What the screen shows, if that is known.
    pub shows: Option<SeatVersion>,
    pub is_changing: bool,
}

impl Screens {
    pub fn has(&self, channel: ChannelId, member: MemberId) -> bool {
        self.0.get(&channel).is_some_and(|screens| screens.contains_key(&member))
    }

    /// An answer is about to show the member this.
    pub fn note_answer(&self, channel: ChannelId, member: MemberId, version: SeatVersion) {
        self.change(channel, |screens| {
            screens.get_mut(&member).map(|kept| kept.shows = Some(version))
        });
    }

    pub fn close(&self, channel: ChannelId, member: MemberId) {
        self.change(channel, |screens| screens.remove(&member));
    }

    pub fn change<T>(
        &self,
        channel: ChannelId,
        change: impl FnOnce(&mut HashMap<MemberId, Kept>) -> T,
    ) -> Option<T> {
        let mut result = None;
        self.0.remove_if_mut(&channel, |_, screens| {
            result = Some(change(screens));
            screens.is_empty()
        });
        result
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
