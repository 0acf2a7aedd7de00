//! The real lobby and store, in virtual time, with a channel that can be made to misbehave.

mod contests;
mod delivery;
mod load;
mod outage;
mod simulation;
mod transcripts;
mod world;
