//! Who sees an answer.

use crate::chat::{Event, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Channel,
    Asker,
}

impl Audience {
    /// Nobody else needs to see that a member was turned down.
    pub fn of_refusal(via: Via) -> Self {
        Self::Asker.by_way_of(via)
    }

    /// Who sees an answer that this audience was allowed, given the answer's last event.
    pub fn of_answer(self, last: Option<&Event>, via: Via) -> Self {
        match last {
            Some(
                Event::Refused(_)
                | Event::Refuted(..)
                | Event::Guessed { .. }
                | Event::WrongAnswer { .. },
            ) => Self::of_refusal(via),
            _ => self,
        }
    }

    /// Typed text can only be answered in its channel.
    pub(super) fn by_way_of(self, via: Via) -> Self {
        if via.is_typed() { Self::Channel } else { self }
    }

    pub(super) fn private_if(is_private: bool) -> Self {
        if is_private { Self::Asker } else { Self::Channel }
    }
}
