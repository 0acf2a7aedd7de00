//! A Discord bot that plays, referees and teaches Nim games.
//!
//! As a library it offers the games ([`rules`]) and perfect play for them ([`solver`]).
//! [`main`] is the whole program.

// In the order of their layers: each imports only from those before it.
mod ids;

mod time;

mod words;

mod games;

pub mod rules;

pub mod solver;

mod settings;

mod referee;

mod coach;

mod explore;

mod standing;

mod command;

mod chat;

mod view;

mod store;

mod lobby;

mod monitor;

mod discord;

mod terminal;

mod cli;

pub use cli::main;
