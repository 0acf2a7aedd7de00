//! x
mod chat;
mod coach;
mod command;
mod ids;
mod referee;
pub mod rules;
mod settings;
pub mod solver;
mod standing;
mod time;
mod view;
