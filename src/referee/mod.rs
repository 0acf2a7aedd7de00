//! Games between two seats: turns, offers, clocks and outcomes, and the matches and arenas that they make up.

mod arena;
mod assignment;
mod finished;
mod game;
mod offer;
mod outcome;
mod poll;
mod ranking;
mod rounds;
mod seats;
mod side;
mod slot;
mod stamp;
mod timer;
mod timing;

pub(crate) use arena::{Arena, ArenaResult, Entrant, Score, Typist};
pub(crate) use assignment::{Assignment, Task};
pub(crate) use finished::Finished;
pub(crate) use game::{Aid, Game};
pub(crate) use offer::{Offer, Series};
pub(crate) use outcome::{Outcome, Victory, Voided};
pub(crate) use poll::{Ballot, Poll, Vote};
pub(crate) use ranking::{Placed, Ranking, in_places};
pub(crate) use seats::{
    Climb, Duel, Mode, Player, Purpose, Round, Rush, Solo, Stakes, Terms, WAIT_AFTER_DECLINE,
};
pub(crate) use side::{BySide, Side};
pub(crate) use slot::Slot;
pub(crate) use stamp::{ArenaId, AssignmentId, GameId, OfferId, PollId, Serial, Stamp};
pub(crate) use timer::{Absence, Timer};
pub(crate) use timing::{Due, IDLE_AFTER, Turn};
