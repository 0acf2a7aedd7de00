//! One game between two seats: turns, offers, clocks and the outcome.

mod game;
mod offer;
mod outcome;
mod seats;
mod timing;

pub(crate) use game::{Aid, Game, GameId, Stamp};
pub(crate) use offer::{Offer, Series};
pub(crate) use outcome::{Finished, Outcome, Victory, Voided};
pub(crate) use seats::{BySide, Duel, Mode, Player, Purpose, Side, Solo, Stakes, Terms};
pub(crate) use timing::{Due, Turn};
