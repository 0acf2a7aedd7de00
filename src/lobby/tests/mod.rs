//! The real lobby and store, in virtual time, with a channel that can be made to misbehave.

mod absences;
mod channels;
mod classroom;
mod contests;
mod daily;
mod delivery;
mod load;
mod month;
mod outage;
mod puzzles;
mod simulation;
mod tapping;
mod transcripts;
mod world;
