//! Hints, explanations, reviews, counts, puzzles and lessons, as facts for the view to word.

mod count;
mod hint;
mod idea;
mod lesson;
pub(crate) mod puzzle;
mod review;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use count::{Count, TooLarge, Ways};
pub(crate) use hint::{HINT_STEPS, Hint};
pub(crate) use idea::{Columns, Idea, KeyNumbers, KeyTotals, Refutation, Singles, Values, Win};
pub(crate) use lesson::{Course, Lesson, Style};
pub(crate) use review::{Accuracy, Mistake, Review};
pub(crate) use survey::Survey;
