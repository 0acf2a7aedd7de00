//! Hints, explanations, reviews, counts, puzzles and lessons, as facts for the view to word.

mod count;
mod hint;
mod lesson;
pub(crate) mod puzzle;
mod review;
mod survey;
#[cfg(test)]
mod tests;
mod win;

pub(crate) use crate::games::{Course, Lesson, Style};
pub(crate) use count::{Count, Ways};
pub(crate) use hint::{HINT_STEPS, Hint};
pub(crate) use review::{Accuracy, Mistake, Review, never_stood_to_win};
pub(crate) use survey::Survey;
pub(crate) use win::{Refutation, Win};
