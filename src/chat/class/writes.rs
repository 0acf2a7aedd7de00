//! The changes to what is stored of a class.

use crate::{
    ids::{EventId, MemberId},
    referee::{Assignment, Poll, PollId, Vote},
    standing::{Role, Try},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClassWrite {
    Role {
        member: MemberId,
        role: Role,
        at: Timestamp,
    },
    /// An assignment is new, or has been changed or withdrawn. Unless it `keeps_marks`, nobody has tried it now.
    Assigned {
        assignment: Box<Assignment>,
        keeps_marks: bool,
    },
    Tried(Try),
    /// A poll is new, or has been revealed.
    Polled(Box<Poll>),
    /// `post` is the poll's own message, which is to show when it has closed.
    Voted {
        poll: PollId,
        member: MemberId,
        vote: Vote,
        post: Option<EventId>,
        at: Timestamp,
    },
}
