//! Who is in a class, which is a channel with its threads.

use std::{collections::BTreeMap, time::Duration};

use crate::{ids::MemberId, time::Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Pupil,
    /// A teacher has taken them out, and playing does not bring them back.
    Removed,
    /// `granted_at` is when they last used the admins' command, if that is all that they have.
    Manager {
        granted_at: Option<Timestamp>,
    },
}

/// Everybody who has been seen in a class in the past year.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Class(pub BTreeMap<MemberId, Role>);

impl Role {
    /// From when somebody was last seen.
    pub const LASTS: Duration = Duration::from_hours(365 * 24);
    /// Discord does not say when it takes a grant away.
    const GRANT_LASTS: Duration = Duration::from_hours(7 * 24);

    /// A tap does not tell whether its member may use the admins' command, so a recent use has to.
    pub fn has_grant(self, now: Timestamp) -> bool {
        matches!(self, Self::Manager { granted_at: Some(at) } if now < at + Self::GRANT_LASTS)
    }
}

impl Class {
    pub fn pupils(&self) -> impl Iterator<Item = MemberId> {
        self.0.iter().filter(|(_, role)| **role == Role::Pupil).map(|(member, _)| *member)
    }

    pub fn others(&self) -> impl Iterator<Item = MemberId> {
        self.0.iter().filter(|(_, role)| **role != Role::Pupil).map(|(member, _)| *member)
    }
}
