//! The real lobby and store, in virtual time, with a channel that can be made to misbehave.

mod delivery;
mod load;
mod outage;
mod simulation;
mod transcripts;
mod world;
