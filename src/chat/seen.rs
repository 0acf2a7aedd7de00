use crate::ids::EventId;

/// Events arrive a little out of order, but never by this many in one channel.
const REMEMBERED: usize = 64;

/// The events that a channel has acted on, so that a repeat counts once.
///
/// The latest are remembered singly, which lets a late tap through. Anything older than all of
/// those counts as seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seen(Vec<EventId>);

impl Seen {
    pub fn contains(&self, event: EventId) -> bool {
        match self.0.binary_search(&event) {
            Ok(_) => true,
            Err(place) => place == 0 && self.0.len() >= REMEMBERED,
        }
    }

    pub fn insert(&mut self, event: EventId) {
        if self.contains(event) {
            return;
        }
        if self.0.len() >= REMEMBERED {
            self.0.remove(0);
        }
        self.0.reserve_exact(1);
        self.0.insert(self.0.partition_point(|earlier| *earlier < event), event);
    }

    /// In rising order.
    pub fn events(&self) -> &[EventId] {
        &self.0
    }
}

impl FromIterator<EventId> for Seen {
    fn from_iter<I: IntoIterator<Item = EventId>>(events: I) -> Self {
        let mut events: Vec<EventId> = events.into_iter().collect();
        events.sort_unstable();
        events.shrink_to_fit();
        Self(events)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_event_is_new_and_a_repeat_is_seen_however_old() {
        let mut seen = Seen::default();
        for event in (10..1_000).step_by(2).map(EventId) {
            assert!(!seen.contains(event));
            seen.insert(event);
        }
        assert!((10..1_000).step_by(2).all(|event| seen.contains(EventId(event))));
        assert!(!seen.contains(EventId(951)));
        assert_eq!(seen.events().len(), REMEMBERED);
    }
}
