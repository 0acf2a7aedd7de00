//! Games between two seats: turns, offers, clocks and outcomes, and the matches and arenas that they make up.

mod arena;
mod assignment;
mod game;
mod offer;
mod outcome;
mod ranking;
mod rounds;
mod seats;
mod timing;

pub(crate) use arena::{Arena, Entrant};
pub(crate) use assignment::Assignment;
pub(crate) use game::{Aid, Game, GameId, Stamp};
pub(crate) use offer::{Offer, Series};
pub(crate) use outcome::{Finished, Outcome, Victory, Voided};
pub(crate) use ranking::{Placed, Ranking, in_places};
pub(crate) use rounds::Round;
pub(crate) use seats::{BySide, Duel, Mode, Player, Purpose, Rush, Side, Solo, Stakes, Terms};
pub(crate) use timing::{Due, Turn};
