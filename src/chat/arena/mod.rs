//! A channel's tournament.

mod commands;
mod seat;
mod timers;
mod writes;

pub(super) use commands::{
    end, has_seat_for, join, leave, open, recall, show_seat, start, tell_opponent,
};
pub(crate) use seat::{PrivateSeat, SeatVersion};
pub(super) use timers::{close_if_due, pair};
pub(crate) use writes::ArenaWrite;
