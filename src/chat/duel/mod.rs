//! Games between two members, and whatever needs the other's consent.

mod answers;
mod matches;
mod offers;
mod takebacks;
mod timers;

pub(super) use answers::{accept, cancel, decline, start};
pub(super) use matches::continue_match;
pub(super) use offers::{challenge, offer_rematch, set_up};
pub(super) use takebacks::ask_to_undo;
pub(super) use timers::{expire_offers, run_clocks, tell_the_absent};
