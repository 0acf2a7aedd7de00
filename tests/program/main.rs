//! The real binary: on the command line, and against a stand-in Discord.
#![allow(clippy::unwrap_used)]

mod command_line;
mod connection;
mod contests;
mod data;
#[cfg(target_os = "linux")]
mod disk;
mod durability;
mod hosting;
#[cfg(target_os = "linux")]
mod image;
mod interactions;
mod messages;
mod network;
mod places;
mod postgres;
mod stage;
#[path = "../stand_in/mod.rs"]
mod stand_in;
#[cfg(unix)]
mod stopping;
#[cfg(unix)]
mod terminal;
