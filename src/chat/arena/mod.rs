//! A channel's tournament.

mod commands;
mod notices;
mod seat;
mod timers;
mod writes;

pub(super) use commands::{
    end, has_seat_for, join, kick, leave, open, recall, show_seat, start, tell_opponent,
};
pub(super) use notices::{calls_to_the_rest, follow_changes, note_typist, tell_typists_if_due};
pub(crate) use seat::{PrivateSeat, SeatVersion};
pub(super) use timers::{close_if_due, pair};
pub(crate) use writes::ArenaWrite;
