//! Games between two seats: turns, offers, clocks and outcomes, and the matches and arenas that they make up.

mod arena;
mod assignment;
mod finished;
mod game;
mod offer;
mod outcome;
mod ranking;
mod rounds;
mod seats;
mod side;
mod timing;

pub(crate) use arena::{Arena, ArenaResult, Entrant, Score};
pub(crate) use assignment::Assignment;
pub(crate) use finished::Finished;
pub(crate) use game::{Aid, Game, GameId, Stamp};
pub(crate) use offer::{Offer, Series};
pub(crate) use outcome::{Outcome, Victory, Voided};
pub(crate) use ranking::{Placed, Ranking, in_places};
pub(crate) use seats::{
    Duel, Mode, Player, Purpose, Round, Rush, Solo, Stakes, Terms, WAIT_AFTER_DECLINE,
};
pub(crate) use side::{BySide, Side};
pub(crate) use timing::{Due, Turn};
