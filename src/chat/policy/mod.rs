//! Who may do what, and who sees the answer.
//!
//! [`admit`] has a row for each command, and runs before any handler. Its [`Permit`] is the only
//! source of an answer's audience, and the only key to the solver.

mod admit;
mod arena;
mod audience;
mod conditions;
mod help;
mod permit;
mod polls;
mod privacy;
mod remarks;
mod secrets;
mod stale_taps;
mod starting;
#[cfg(test)]
mod tests;

pub(super) use admit::admit;
pub(super) use arena::goes_unanswered;
pub(crate) use audience::Audience;
pub(crate) use permit::GuardedSolver;
pub(super) use permit::Permit;
pub(super) use remarks::{afterword, caveat};
pub(super) use stale_taps::turn_down;
pub(super) use starting::may_accept;
