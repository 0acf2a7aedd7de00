//! x
mod coach;
mod ids;
mod referee;
pub mod rules;
mod settings;
pub mod solver;
mod standing;
mod time;
