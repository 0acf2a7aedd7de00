//! Suggestions for a slash command's game or move, while it is being typed.

use itertools::Itertools;

use crate::{
    rules::{Move, Position, Presets},
    view,
};

const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

/// Each is a label and a value.
pub(super) type Choices = Vec<(String, String)>;

/// What has been typed, if it is a game already, and then the presets that it could become.
pub(super) fn games(typed: &str, presets: &Presets) -> Choices {
    let typed = typed.trim().to_lowercase();
    let own = presets
        .parse(&typed)
        .ok()
        .map(|game| (view::choice_title(&game, presets), game.to_string()));
    let named = presets
        .iter()
        .filter(|preset| {
            preset
                .names()
                .chain([preset.title.as_str()])
                .any(|name| name.to_lowercase().contains(&typed))
        })
        .map(|preset| (preset.title.clone(), preset.name.clone()));
    let random = "random".contains(&typed).then(|| ("Random rows".to_owned(), "random".to_owned()));
    let fits = |(label, value): &(String, String)| label.len().max(value.len()) <= LONGEST_CHOICE;
    let all = own.into_iter().chain(named).chain(random).filter(fits);
    all.unique_by(|(label, _)| label.clone()).take(MOST_CHOICES).collect()
}

/// The legal moves in which each number that has been typed begins a number.
pub(super) fn moves(typed: &str, position: &Position) -> Choices {
    let digits =
        typed.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let digits = digits.take(2).collect_vec();
    // `take 2 from row 1` has them the other way round.
    let amount_leads =
        typed.trim_start().to_lowercase().starts_with("take") || typed.contains("from");
    let is_meant = |play: &Move| {
        let numbers = play.row().into_iter().chain([play.amount()]);
        let begin = |numbers: Vec<u16>| {
            digits.iter().zip(numbers).all(|(typed, number)| number.to_string().starts_with(typed))
        };
        begin(if amount_leads { numbers.rev().collect() } else { numbers.collect() })
    };
    let meant = position.legal_moves().filter(is_meant).take(MOST_CHOICES);
    meant.map(|play| (view::move_label(position, play), play.to_string())).collect()
}
