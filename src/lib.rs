//! A Discord bot that plays, referees and teaches Nim games.
//!
//! As a library it offers the games ([`rules`]) and perfect play for them ([`solver`]).
//! The default feature `bot` adds `main`, which is the whole program.

// The games also know how to draw and teach themselves, which only the bot asks of them.
#![cfg_attr(not(feature = "bot"), allow(dead_code, unused_imports))]

// In the order of their layers: each imports only from those before it.
mod ids;

mod time;

mod words;

mod games;

pub mod rules;

pub mod solver;

#[cfg(feature = "bot")]
mod settings;

#[cfg(feature = "bot")]
mod referee;

#[cfg(feature = "bot")]
mod coach;

#[cfg(feature = "bot")]
mod explore;

#[cfg(feature = "bot")]
mod standing;

#[cfg(feature = "bot")]
mod command;

#[cfg(feature = "bot")]
mod chat;

#[cfg(feature = "bot")]
mod view;

#[cfg(feature = "bot")]
mod store;

#[cfg(feature = "bot")]
mod lobby;

#[cfg(feature = "bot")]
mod monitor;

#[cfg(feature = "bot")]
mod discord;

#[cfg(feature = "bot")]
mod terminal;

#[cfg(feature = "bot")]
mod cli;

#[cfg(feature = "bot")]
pub use cli::main;
