//! What has to be stored when an arena changes.

use std::sync::Arc;

use crate::{
    ids::MemberId,
    referee::{Arena, ArenaResult, Entrant},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ArenaWrite {
    Opened(Arc<Arena>),
    Started { ends: Timestamp },
    GrewLarge,
    Closed,
    Result { result: Arc<ArenaResult>, is_owed: bool },
    Entrant(Entrant),
    EntrantLeft(MemberId),
    Kicked(MemberId),
}

impl ArenaWrite {
    /// Only the entrants who have changed are written, as a game changes two of perhaps 200.
    pub(in crate::chat) fn between(
        before: &Option<Arc<Arena>>,
        after: &Option<Arc<Arena>>,
    ) -> Vec<Self> {
        let (earlier, arena) = match (before, after) {
            (None, None) => return Vec::new(),
            (Some(earlier), Some(arena)) if Arc::ptr_eq(earlier, arena) => return Vec::new(),
            (None, Some(arena)) => return vec![Self::Opened(Arc::clone(arena))],
            (Some(_), None) => return vec![Self::Closed],
            (Some(earlier), Some(arena)) => (earlier, arena),
        };
        let mut writes = Vec::new();
        for entrant in &arena.entrants {
            if earlier.entrant(entrant.member) != Some(entrant) {
                writes.push(Self::Entrant(*entrant));
            }
        }
        let gone = earlier.members().filter(|member| arena.entrant(*member).is_none());
        writes.extend(gone.map(Self::EntrantLeft));
        writes.extend(arena.kicked.difference(&earlier.kicked).copied().map(Self::Kicked));
        if arena.has_started && !earlier.has_started {
            writes.push(Self::Started { ends: arena.closes });
        }
        if arena.is_large && !earlier.is_large {
            writes.push(Self::GrewLarge);
        }
        writes
    }
}
